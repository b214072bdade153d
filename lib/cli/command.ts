import type { Game } from "../engine/game.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Flags } from "../options/option.ts";
import { COMMON_FLAGS } from "../options/shared.ts";
import type { Plugins } from "../plugins/load.ts";
import type { Arguments } from "./arguments.ts";

/** One command of the command line. */
export interface Command {
  /** What follows `lockstep` on the usage line. */
  readonly usage: string;
  /** What it is for, in a sentence or two. */
  readonly description: string;
  /** The paragraphs of its help that follow the examples. */
  readonly details: readonly string[];
  /** The pages of the manual that describe it, from docs/. */
  readonly manual: readonly string[];
  readonly flags: Flags;
  /** Flags that users may expect here, each with the message that refuses it. */
  readonly refusals?: Readonly<Record<string, string>>;
  /** Whole command lines, less `lockstep`. */
  readonly examples: readonly string[];
  /** The GAME that the flags imply, where none is named. */
  readonly implying?: {
    readonly flag: string;
    gameOf(value: string, plugins: Plugins): Promise<string>;
  };
  /** The games whose rules it takes as flags, given the words that are not flags. */
  games(catalog: Catalog, words: readonly string[]): readonly Game[];
  /** Does the work and returns the exit status. */
  run(args: Arguments, plugins: Plugins): Promise<number>;
}

/** All the flags of a command. Only one that takes rules has `--set`. */
export function allFlags({ flags }: Command, games: readonly Game[]): Flags {
  const { set, ...others } = COMMON_FLAGS;
  return { ...flags, ...games.length > 0 && { set }, ...others };
}

/** The games of a command whose first word is GAME: that one, or all if it is missing. */
export function namedGames(catalog: Catalog, [name]: readonly string[]): readonly Game[] {
  return name === undefined ? catalog.games : [catalog.game(name)];
}
