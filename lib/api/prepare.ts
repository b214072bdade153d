import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { checkRecord } from "../engine/rules.ts";
import { MAX_SEED } from "../engine/stream.ts";
import { quote, suggestion } from "../engine/text.ts";
import { checkWhole } from "../engine/numbers.ts";
import { isDefinition } from "../plugins/check_definition.ts";
import type { Plugin } from "../plugins/definition.ts";
import { loadPlugins, type Plugins } from "../plugins/load.ts";
import type { GameRef } from "./types.ts";

/** A game, and the plug-ins that it is played with. */
export interface Loaded {
  readonly game: Game;
  readonly plugins: Plugins;
}

/** Loads the plug-ins and finds the game. A defined game that no module exports is added. */
export async function loadGame(
  ref: GameRef,
  sources: readonly (string | URL | Plugin)[] = [],
): Promise<Loaded> {
  const name = nameOf(ref), isDefined = isDefinition(ref) && !sources.includes(ref);
  const plugins = await loadPlugins(sources, { game: isDefined ? ref : undefined });
  return { game: plugins.catalog.game(name), plugins };
}

/** The name of a game, however the caller refers to it. */
export function nameOf(ref: GameRef): string {
  return isDefinition(ref) ? ref.name : ref;
}

/** Returns a legal seed. */
export function checkSeed(seed: unknown): number {
  return checkWhole(seed, { name: "The seed", min: 0, max: MAX_SEED });
}

/** Refuses an option that a function does not have, as the command line refuses such a flag. */
export function checkOptions(options: object, known: readonly string[]): void {
  checkRecord(options, "The options");
  const { plugins = [], signal } = options as Record<string, unknown>;
  if (!Array.isArray(plugins)) {
    throw new InputError(`The option plugins must be a list, not ${quote(plugins)}.`);
  }
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new InputError(`The option signal must be an AbortSignal, not ${quote(signal)}.`);
  }
  const stranger = Object.keys(options).find((key) => !known.includes(key));
  if (stranger === undefined) return;
  throw new InputError(`There is no option ${quote(stranger)}. ${suggestion(stranger, known)}`);
}
