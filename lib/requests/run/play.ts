// Plays a run that has been planned.
import { type Audience, driveChecked } from "../../drivers/drive.ts";
import type { Match } from "../../engine/match.ts";
import type { RunFiles } from "./files.ts";
import type { Outcome } from "./outcome.ts";
import { type RunPlan, sharesMemory } from "./plan.ts";

/** How a match is played, and who follows it. */
export interface Playing {
  readonly seed: number;
  readonly signal?: AbortSignal;
  /** Whether a plug-in's run is played again only once. */
  readonly isQuick?: boolean;
  /** Gives the audience of the match as it is played, which threads add measures to. */
  follow(match: Match): Audience;
  /** What `reserveFiles` gave. */
  readonly files?: RunFiles;
}

/** Locks the files under `out`, and refuses to replace any without `force`. */
export async function reserveFiles(plan: RunPlan): Promise<RunFiles | undefined> {
  const { out } = plan;
  if (out === undefined) return undefined;
  const { RunFiles } = await import("./files.ts");
  return new RunFiles({ ...plan, out });
}

/** Plays one of a plan's matches, and writes its files. */
export async function playMatch(
  match: Match,
  { plan, files, ...playing }: Playing & { plan: RunPlan },
): Promise<Outcome> {
  const play = (follow: Playing["follow"]): Promise<Outcome> =>
    driveMatch(match, { ...playing, plan, follow });
  return await (files?.record(match, { ...playing, play }) ?? play(playing.follow));
}

async function driveMatch(
  match: Match,
  { plan: { threads, plugins }, follow, ...how }: Playing & { plan: RunPlan },
): Promise<Outcome> {
  if (sharesMemory(threads)) {
    const { playOnThreads } = await import("./threads.ts");
    return await playOnThreads(match, { ...how, plugins, follow });
  }
  const simulation = await driveChecked(match, { ...how, ...follow(match), plugins, threads });
  return { measure: () => simulation.measure() };
}
