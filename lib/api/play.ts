import type { Plugin } from "../plugins/definition.ts";
import type { Played } from "./played.ts";
import type { GameRef, MeasuresOf, RulesOf } from "./types.ts";

/**
 * A seed, and how to play it.
 *
 * @internal
 */
export interface PlayOptions<G extends GameRef> {
  /** From 0 to 2^53 - 1. */
  seed: number;
  /** The rules that differ from the defaults. */
  rules?: RulesOf<G>;
  /** Definitions, or the paths or URLs of modules that export them. Workers need modules. */
  plugins?: readonly (Plugin | string | URL)[];
  /**
   * `"lockstep"` gives each actor a worker, for the results of the default, `"none"`. The others are
   * threads that share memory: `"seeded"` as the seed schedules them, `"free"` as the system does.
   */
  threads?: "none" | "lockstep" | "seeded" | "free";
  /** How those threads share memory. The default is the game's one right way. */
  locks?: string;
  /** The first steps of seeded threads, as {@linkcode explore} gives them. */
  schedule?: string;
  /** `"ticks"` also gives the measures at every tick. */
  rows?: "events" | "ticks";
  /** Also gives the haunt's classic logs. */
  classic?: boolean;
  /** The first timestamp of the classic logs and of the files, in ISO 8601, or `"now"`. */
  start?: string;
  /** A folder to write the run's files to. */
  out?: string;
  /** Replaces what is in `out`. */
  force?: boolean;
  /** Stops the play, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Plays one seed to its end. A run that uses a plug-in is checked for slips at every tick, and is
 * then played again, so for many seeds {@linkcode batch} is quicker.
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
