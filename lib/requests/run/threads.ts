// The part of a run for threads that share memory.
import { closing } from "../../drivers/closing.ts";
import { type Audience, drive, driveChecked, type DriveOptions } from "../../drivers/drive.ts";
import { FreeThreads } from "../../drivers/free/scheduler.ts";
import type { Game } from "../../engine/game.ts";
import { Match } from "../../engine/match.ts";
import { nameOf } from "../../engine/names.ts";
import type { Rules } from "../../engine/rule_spec.ts";
import { checkChoice } from "../../engine/rules.ts";
import type { RunRequest } from "../../options/run.ts";
import {
  DeadlockError,
  describeDeadlock,
  describeFailedRun,
  describeRaces,
} from "../../threads/faults.ts";
import { luckOf } from "../../threads/luck.ts";
import { type ThreadRun, threadRunOf } from "../../threads/thread_run.ts";
import { checkThreads, loadThreads, threadedMatch } from "../../threads/threaded_game.ts";
import { ownLocksError } from "../prepare.ts";
import type { Fault, Outcome } from "./outcome.ts";

/** How threads are played. `follow` gives the audience of the match as they play it. */
type ThreadPlaying = Pick<DriveOptions, "seed" | "plugins" | "signal"> & {
  follow(match: Match): Audience;
};

/** A game under its rules and the threads that were asked for, if those can play it. */
export async function matchOnThreads(
  game: Game,
  { rules, threads, locks: asked, schedule, seed = 0 }: RunRequest & { rules: Rules },
): Promise<Match> {
  const locks = await checkLocks(asked, game);
  const match = new Match(game, rules, { threads, locks, schedule });
  await checkThreads(match, seed);
  return match;
}

/** The kind of locks that was asked for, or else the right one. A user's program has no kinds. */
export async function checkLocks(
  locks: string | undefined,
  game: Game,
): Promise<string | undefined> {
  if (game.program !== undefined && locks === undefined) return undefined;
  if (game.program !== undefined) throw ownLocksError(game);
  const { lockKinds } = await loadThreads(game);
  return checkChoice(locks ?? lockKinds[0], { name: nameOf("locks"), values: lockKinds });
}

/** Plays a match on the threads that its conditions name, and says how that came off. */
export async function playOnThreads(match: Match, playing: ThreadPlaying): Promise<Outcome> {
  const { threaded, run, cutShortBy } = await driveThreads(match, playing);
  const fault = faultOf(run);
  const luck = fault === undefined ? await luckOf(match, run) : undefined;
  return { measure: () => threaded.measure(run.world), fault, luck, cutShortBy };
}

/** Plays a match on the threads that its conditions name, as far as they get. */
export async function driveThreads(
  match: Match,
  { follow, ...options }: ThreadPlaying,
): Promise<{ threaded: Match; run: ThreadRun; cutShortBy?: DeadlockError }> {
  const free = match.conditions.threads === "free" ? new FreeThreads() : undefined;
  using _free = closing(free, options.signal);
  const threaded = await threadedMatch(match, { scheduler: free });
  await free?.start(match, { seed: options.seed, plugins: options.plugins?.urls });
  try {
    const { plugins } = options;
    const driving = { ...options, ...follow(threaded), threads: "none" } as const;
    // The rules of a user's program are played nowhere else, so this run is the one to check.
    const isChecked = match.game.program !== undefined && free === undefined && plugins;
    const { state } = await (isChecked
      ? driveChecked(threaded, { ...driving, plugins })
      : drive(threaded, driving));
    return { threaded, run: threadRunOf(state)! };
  } catch (error) {
    // An abort halts the workers at once, and so can fail a tick before the driver has noticed it.
    options.signal?.throwIfAborted();
    if (!(error instanceof DeadlockError)) throw error;
    return { threaded, run: error.run, cutShortBy: error };
  }
}

function faultOf(run: ThreadRun): Fault | undefined {
  if (run.deadlock !== undefined) {
    return { verdict: "deadlock", tick: run.world.tick, message: describeDeadlock(run).join("\n") };
  }
  if (run.failure !== undefined) {
    return { verdict: "failed", tick: run.world.tick, message: describeFailedRun(run) };
  }
  if (run.raceCount === 0) return undefined;
  return { verdict: "race", tick: run.races[0].tick, message: describeRaces(run).join("\n") };
}
