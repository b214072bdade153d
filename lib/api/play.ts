import { Match } from "../engine/match.ts";
import { collectInto, type GameEvent } from "../engine/reducer.ts";
import { checkChoice, resolveRules } from "../engine/rules.ts";
import type { Plugin } from "../plugins/definition.ts";
import { requireModules } from "../plugins/load.ts";
import { checkOptions, checkSeed, loadGame } from "../requests/prepare.ts";
import type { GameRef, MeasuresOf, RulesOf } from "./types.ts";

// A close check costs about ten runs. A loop over seeds pays for one, and then for quick checks.
let lastPassed: readonly unknown[] = [];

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
 * @param game A built-in game's name, or what {@linkcode defineGame} returned.
 * @param options The seed, and how to play it.
 * @returns The final measures, and every row of the event log.
 */
export async function play<const G extends GameRef>(
  game: G,
  options: {
    /** From 0 to 2^53 - 1. */
    seed: number;
    /** The rules that differ from the defaults. */
    rules?: RulesOf<G>;
    /** Definitions, or the paths or URLs of modules that export them. Workers need modules. */
    plugins?: readonly (Plugin | string | URL)[];
    /** `"lockstep"` gives each actor a worker; the default is `"none"`. The results are equal. */
    threads?: "none" | "lockstep";
    /** Stops the play, which then rejects with the signal's reason. */
    signal?: AbortSignal;
  },
): Promise<{ measures: MeasuresOf<G>; events: GameEvent[] }> {
  checkOptions(options, ["seed", "rules", "plugins", "threads", "signal"]);
  const { threads = "none", signal } = options, seed = checkSeed(options.seed);
  checkChoice(threads, { name: "threads", values: ["none", "lockstep"] });
  const loaded = await loadGame(game, options.plugins);
  if (threads === "lockstep") requireModules(loaded.plugins, `threads: "lockstep"`);
  const match = new Match(loaded.game, resolveRules(loaded.game, options.rules));
  const events: GameEvent[] = [];
  const sink = collectInto(events, { game: loaded.game.name, seed });
  // Loaded only now, as every plug-in imports this module, on every thread.
  const { driveChecked } = await import("../drivers/drive.ts");
  const sources = [game, ...options.plugins ?? []];
  const simulation = await driveChecked(match, {
    seed,
    threads,
    plugins: loaded.plugins,
    sink,
    signal,
    isQuick: sources.length === lastPassed.length &&
      sources.every((one, i) => one === lastPassed[i]),
  });
  lastPassed = sources;
  return { measures: simulation.measure() as MeasuresOf<G>, events };
}
