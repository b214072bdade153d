import { IN_CODE } from "../engine/names.ts";
import { checkRecord } from "../engine/rules.ts";
import type { Plugin } from "../plugins/definition.ts";
import type { SearchProgress } from "../requests/explore/explore.ts";
import type { Finding } from "../requests/explore/finding.ts";
import type { GameRef, RulesOf } from "./types.ts";

/**
 * Searches the thread interleavings of a program, or of one seed of a game. It stops when it finds
 * a fault, has covered the state space, or reaches a limit. Only the verdict `"safe"` means that
 * there is no fault, and only for those rules and that seed.
 *
 * @example
 * ```ts
 * import { explore, play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const asked = { seed: 1, rules: { hunters: 2 }, locks: "unordered" };
 * const { verdict, fault } = await explore("haunt", asked);
 * assert.equal(verdict, "deadlock");
 *
 * const again = await play("haunt", { ...asked, threads: "seeded", schedule: fault!.schedule });
 * assert.equal(again.fault?.verdict, "deadlock");
 * ```
 *
 * @param game The name of a game that has threads, or what {@linkcode defineProgram} returned.
 * @param options The seed, the locks, and how far to search.
 * @returns The verdict, what was covered, and for a fault its schedule and its steps in words.
 */
export async function explore<const G extends GameRef>(
  game: G,
  options: {
    /** From 0 to 2^53 - 1. A game needs one, and a program does not. */
    seed?: number;
    /** The rules that differ from the defaults. */
    rules?: RulesOf<G>;
    /** The locking scheme. The default is the game's correct one. */
    locks?: string;
    /** The most turns that each thread takes; the default is no limit. */
    turns?: number;
    /** The most states that a search may hold; the default is 5,000,000. */
    maxStates?: number;
    /** Also searches for starvation: a loop in which a waiting thread never proceeds. */
    starvation?: boolean;
    /** Plug-ins: definitions, or the paths or URLs of modules that export them. */
    plugins?: readonly (Plugin | string | URL)[];
    /** A folder to write the log of a run with the fault to, if there is one. */
    out?: string;
    /** Overwrites an existing log. */
    force?: boolean;
    /** Stops the search, which then rejects with the signal's reason. */
    signal?: AbortSignal;
    /** A progress callback. It is called at the start, and then about 20 times a second. */
    onProgress?(progress: SearchProgress): void;
  } = {},
): Promise<Finding> {
  checkRecord(options, "The options");
  const { onProgress, ...request } = options;
  const { exploreGame } = await import("../requests/explore/explore.ts");
  return await exploreGame(game, { request, names: IN_CODE, onProgress });
}
