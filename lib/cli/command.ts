import type { Game } from "../engine/game.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Plugins } from "../plugins/load.ts";
import type { Arguments, Flags, Tokens } from "./arguments.ts";

/** One command of the command line. */
export interface Command {
  /** What follows `lockstep` on the usage line. */
  readonly usage: string;
  /** The paragraph under the usage line. */
  readonly description: string;
  readonly flags: Flags;
  /** Flags that users may expect here, each with the message that refuses it. */
  readonly refusals?: Readonly<Record<string, string>>;
  /** Whole command lines, less `lockstep`. */
  readonly examples: readonly string[];
  /** Adds a GAME that the flags imply, so that only its rules are flags. */
  withImpliedGame?(tokens: Tokens, plugins: Plugins): Promise<Tokens>;
  /** The games whose rules it takes as flags, given the words that are not flags. */
  games(catalog: Catalog, words: readonly string[]): readonly Game[];
  /** Does the work and returns the exit status. */
  run(args: Arguments, plugins: Plugins): Promise<number>;
}

/** The flags that every command has. */
export const COMMON_FLAGS: Flags = {
  plugin: {
    value: "FILE",
    help: "load a module of bots, strategies, measures or games; may be repeated",
    isRepeatable: true,
  },
  help: { help: "show this help" },
  version: { help: "show the version" },
};

/** The games of a command whose first word is GAME: that one, or all if it is missing. */
export function namedGames(catalog: Catalog, [name]: readonly string[]): readonly Game[] {
  return name === undefined ? catalog.games : [catalog.game(name)];
}
