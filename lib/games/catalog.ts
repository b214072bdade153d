import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { quote, suggestion } from "../engine/text.ts";
import type { Bot } from "./collect/bot.ts";
import { BOTS } from "./collect/bots.ts";
import { createCollect } from "./collect/game.ts";
import { continents } from "./continents/game.ts";
import { createHaunt } from "./haunt/game.ts";
import { STRATEGIES } from "./haunt/strategies.ts";
import type { Strategy } from "./haunt/strategy.ts";

/** What plug-ins add to the built-in bots, strategies and games. */
export interface Additions {
  readonly bots?: readonly Bot[];
  readonly strategies?: readonly Strategy[];
  readonly games?: readonly Game[];
}

/** The games that can be played, by name. */
export class Catalog {
  /** The built-in games, in the order in which `run` plays them. */
  readonly builtIn: readonly Game[];
  /** The built-in games, then the added ones. */
  readonly games: readonly Game[];

  constructor({ bots = [], strategies = [], games = [] }: Additions = {}) {
    this.builtIn = [
      continents,
      createCollect([...BOTS, ...bots]),
      createHaunt([...STRATEGIES, ...strategies]),
    ];
    this.games = [...this.builtIn, ...games];
  }

  /** The game of that name, or an error that lists the known ones. */
  game(name: string): Game {
    const game = this.games.find((game) => game.name === name);
    if (game !== undefined) return game;
    const known = suggestion(String(name), this.games.map((game) => game.name));
    throw new InputError(
      `There is no game ${
        quote(name)
      }. ${known} If a plug-in defines it, add --plugin FILE (in code, plugins).`,
    );
  }
}
