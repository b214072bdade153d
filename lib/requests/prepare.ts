import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { checkRecord } from "../engine/rules.ts";
import { MAX_SEED } from "../engine/stream.ts";
import { quote, suggestion } from "../engine/text.ts";
import { checkWhole } from "../engine/numbers.ts";
import { Catalog } from "../games/catalog.ts";
import { isDefinition } from "../plugins/check_definition.ts";
import type { GamePlugin, Plugin, ProgramPlugin } from "../plugins/definition.ts";
import { loadPlugins, type Plugins } from "../plugins/load.ts";

/** A game's name, or its definition. */
export type GameRef = string | GamePlugin | ProgramPlugin;

/** Definitions and the paths or URLs of modules, or plug-ins that have been loaded. */
export type PluginSources = readonly (string | URL | Plugin)[] | Plugins;

/** What a request has beside its options. */
export interface Request {
  /** The rules that differ from the defaults. */
  readonly rules?: GivenRules;
  readonly plugins?: PluginSources;
  readonly signal?: AbortSignal;
}

/** A game, and the plug-ins that it is played with. */
export interface Loaded {
  readonly game: Game;
  readonly plugins: Plugins;
}

/** Loads the plug-ins and finds the game. A defined game that no module exports is added. */
export async function loadGame(
  ref: GameRef,
  sources: PluginSources = [],
): Promise<Loaded> {
  const name = gameNameOf(ref);
  if ("catalog" in sources) return { game: sources.catalog.game(name), plugins: sources };
  const isDefined = isDefinition(ref) && !sources.includes(ref);
  const plugins = await loadPlugins(sources, { game: isDefined ? ref : undefined });
  return { game: plugins.catalog.game(name), plugins };
}

/** Loads the plug-ins of a request that names no game. */
export async function loadSources(sources: PluginSources = []): Promise<Plugins> {
  return "catalog" in sources ? sources : await loadPlugins(sources);
}

/** The name of a game, however the caller refers to it. */
export function gameNameOf(ref: GameRef): string {
  return isDefinition(ref) ? ref.name : ref;
}

/** The error for a kind of locks that is asked of a user's program. */
export function ownLocksError({ name }: Game): InputError {
  return new InputError((names) =>
    `${names.of("locks")} is for the built-in games. ${name} is a program, and takes its own locks.`
  );
}

/** Returns a legal seed. */
export function checkSeed(seed: unknown): number {
  return checkWhole(seed, { name: "The seed", min: 0, max: MAX_SEED });
}

/** Refuses an option that a function does not have, as the command line refuses such a flag. */
export function checkOptions(options: object, known: readonly string[]): void {
  checkRecord(options, "The options");
  const { plugins = [], signal } = options as Record<string, unknown>;
  if (!Array.isArray(plugins) && !(Object(plugins).catalog instanceof Catalog)) {
    throw new InputError(`The option plugins must be a list, not ${quote(plugins)}.`);
  }
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new InputError(`The option signal must be an AbortSignal, not ${quote(signal)}.`);
  }
  const stranger = Object.keys(options).find((key) => !known.includes(key));
  if (stranger === undefined) return;
  throw new InputError(`There is no option ${quote(stranger)}. ${suggestion(stranger, known)}`);
}
