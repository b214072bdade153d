import type { Plugin } from "../plugins/definition.ts";
import type { Played } from "./played.ts";
import type { GameRef, MeasuresOf, RulesOf } from "./types.ts";

/**
 * The options of a single run.
 *
 * @internal
 */
export interface PlayOptions<G extends GameRef> {
  /** The seed, from 0 to 2^53 - 1. */
  seed: number;
  /** The rules that differ from the defaults. */
  rules?: RulesOf<G>;
  /** Plug-ins: definitions, or their modules' paths or URLs. Worker threads need modules. */
  plugins?: readonly (Plugin | string | URL)[];
  /**
   * How the actors run. `"none"` (the default) uses this thread, and `"lockstep"` gives the same
   * results on worker threads. The other two use threads that share memory: the seed schedules
   * `"seeded"` threads, and the operating system schedules `"free"` ones.
   */
  threads?: "none" | "lockstep" | "seeded" | "free";
  /** The locking scheme of seeded or free threads. The default is the game's correct one. */
  locks?: string;
  /** The first steps of seeded threads, as {@linkcode explore} returns them. */
  schedule?: string;
  /** `"ticks"` also returns the measures at every tick. */
  rows?: "events" | "ticks";
  /** Also returns the haunt's classic logs. */
  classic?: boolean;
  /** The first timestamp of the classic logs and of the files, in ISO 8601, or `"now"`. */
  start?: string;
  /** A folder to write the run's files to. */
  out?: string;
  /** Overwrites existing results in `out`. */
  force?: boolean;
  /** Stops the run, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Runs one seed to its end. A run that uses a plug-in is checked for mistakes and then run again,
 * so {@linkcode batch} is faster for many seeds.
 *
 * @example
 * ```ts
 * import { play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { measures, events } = await play("haunt", { seed: 42, rules: { hunters: 4 } });
 * assert.equal(measures.ghost, "myling");
 * assert.equal(events.at(-1)?.action, "end");
 * ```
 *
 * @example A race or a deadlock is a result, and not an error
 * ```ts
 * import { play } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { fault } = await play("continents", { seed: 1, threads: "seeded", locks: "none" });
 * assert.equal(fault?.verdict, "race");
 * ```
 *
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options The seed, and how to play it.
 * @returns The final measures, every row of the event log, and whatever else was asked for.
 */
export async function play<const G extends GameRef>(
  game: G,
  options: PlayOptions<G>,
): Promise<Played<MeasuresOf<G>>> {
  // Loaded only now, as every plug-in imports this module, on every thread.
  const { playSeed } = await import("./played.ts");
  // The game declares the types of its measures.
  return await playSeed(game, options) as Played<MeasuresOf<G>>;
}
