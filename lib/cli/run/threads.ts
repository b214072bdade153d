// The part of `run` for threads that share memory.
import { WorkError } from "../../engine/errors.ts";
import type { Match } from "../../engine/match.ts";
import { closing } from "../../drivers/closing.ts";
import { type Audience, drive, type DriveOptions } from "../../drivers/drive.ts";
import { describeDeadlock, describeRaces } from "../../threads/faults.ts";
import { FreeThreads } from "../../drivers/free/scheduler.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import { loadThreads, threadedMatch, threadRunOf } from "../../threads/threaded_game.ts";
import { notice } from "../terminal.ts";
import { crowdingFlags } from "../thread_flags.ts";

/** Plays a match on the threads that its conditions name. `follow` gives its audience. */
export async function driveThreads(
  match: Match,
  { follow, ...options }: Pick<DriveOptions, "seed" | "plugins" | "signal"> & {
    follow(match: Match): Audience;
  },
): Promise<ThreadRun> {
  const free = match.conditions.threads === "free" ? new FreeThreads() : undefined;
  using _free = closing(free, options.signal);
  const threaded = await threadedMatch(match, { scheduler: free?.scheduler });
  await free?.start(match, { seed: options.seed, plugins: options.plugins?.urls });
  const { state } = await drive(threaded, { ...options, ...follow(threaded), threads: "none" });
  return threadRunOf(state)!;
}

/** Says how runs that reached their end came off. A race or a deadlock is a `WorkError`. */
export async function giveVerdict(runs: ReadonlyMap<Match, ThreadRun>): Promise<void> {
  const faults: string[] = [];
  for (const [{ game, rules, conditions: { threads, locks } }, run] of runs) {
    const offer = await loadThreads(game);
    const prefix = runs.size > 1 ? `${game.name}: ` : "";
    if (run.deadlock !== undefined || run.raceCount > 0) {
      faults.push(prefix + (run.deadlock ? describeDeadlock(run) : describeRaces(run)).join("\n"));
    } else if (locks !== offer.lockKinds[0]) {
      const what = locks === "none" ? "The race broke nothing" : "There was no deadlock";
      const retry = threads === "free" ? "run it again" : "try another seed";
      const flags = crowdingFlags(offer, rules);
      notice(
        `${prefix}${what} this time. That was luck: ${retry}${flags && `, or with ${flags}`}.`,
      );
    }
  }
  if (faults.length === 0) return;
  throw new WorkError([...faults, "The log is whole, and shows what they did."].join("\n"));
}
