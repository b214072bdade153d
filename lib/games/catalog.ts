import { InputError } from "../engine/errors.ts";
import type { AnyGameSpec, Game } from "../engine/game.ts";
import { pluginHint } from "../engine/rules.ts";
import { quote, suggestion } from "../engine/text.ts";
import { withTurns } from "../engine/turns/with_turns.ts";
import * as builtIn from "./built_in.ts";

/** The games that `run` plays when none is named. Its bytes are promised, so no game joins them. */
export const DEFAULT_GAMES: readonly string[] = ["continents", "collect", "haunt"];

const BUILT_IN = [...new Set([...DEFAULT_GAMES, ...Object.keys(builtIn)])]
  .map((name) => completeGame((builtIn as Record<string, AnyGameSpec>)[name]));

/** The games that can be played, by name. */
export class Catalog {
  readonly games: readonly Game[];
  /** Loads its plug-ins with the engine's own arithmetic, for a log that was played with that. */
  readonly withEngineArithmetic: () => Promise<Catalog>;

  constructor(games: readonly Game[] = BUILT_IN, withEngineArithmetic?: () => Promise<Catalog>) {
    this.games = games;
    this.withEngineArithmetic = withEngineArithmetic ?? (() => Promise.resolve(this));
  }

  /** The games that `run` plays when none is named, in that order. */
  get defaults(): Game[] {
    return DEFAULT_GAMES.map((name) => this.game(name));
  }

  /** The game of that name, or an error that lists the known ones. */
  game(name: string): Game {
    const game = this.games.find((game) => game.name === name);
    if (game !== undefined) return game;
    const known = suggestion(String(name), this.games.map((game) => game.name));
    throw new InputError((names) =>
      `There is no game ${quote(name)}. ${known} ${pluginHint(names)}`
    );
  }

  /** The catalog with a game added, or put in the place of the one that has its name. */
  with(game: Game): Catalog {
    const at = this.games.findIndex(({ name }) => name === game.name);
    return new Catalog(at < 0 ? [...this.games, game] : this.games.with(at, game));
  }
}

/** Fills in the defaults of a game's contract. */
export function completeGame(spec: AnyGameSpec): Game {
  const { number = 0, summary = "", columns = [], measures } = spec;
  return {
    ...spec.turns === undefined ? spec : withTurns(spec),
    number,
    summary,
    columns,
    measures: typeof measures === "function" ? measures : () => measures,
  };
}
