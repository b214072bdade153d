// A game with turns, put in terms of actors who choose.
import type { State } from "../data.ts";
import { PluginError } from "../errors.ts";
import type { AnyGameSpec } from "../game.ts";
import { copyData } from "../plain_data.ts";
import type { PlayerSpec, Turn } from "../players.ts";
import type { Random } from "../stream.ts";
import { quote } from "../text.ts";
import { type Knowledge, knowledgeOf } from "./forward_model.ts";
import { BotTurn } from "./look_ahead.ts";
import { isSame, moveEvent } from "./moves.ts";

/** A bot, as this module calls it. */
interface TurnBot extends PlayerSpec {
  choose(turn: Turn, random: Random): unknown;
}

const RANDOM_BOT: TurnBot = { name: "random", choose: ({ moves }, random) => random.pick(moves) };

/** What stands for a person among the bots, in `play`. */
export const HUMAN = "human";

/** The rule that every game with turns gets. */
const BOTS_RULE = {
  kind: "choice",
  default: "random",
  values: ["random"],
  joined: true,
  open: true,
  help: "the players' bots; a list joined by + is repeated to fill the seats",
  hints: { [HUMAN]: "A person takes a seat with the command: lockstep play GAME" },
} as const;

/** The game with a bot in each seat, of whom the one to move chooses. A move is an event. */
export function withTurns(spec: AnyGameSpec): AnyGameSpec {
  const game = { ...spec, actors: spec.actors ?? (() => 2) };
  const { toMove, legalMoves, view = (state: State): unknown => state } = game.turns!;
  return {
    ...game,
    rules: { ...game.rules, bots: BOTS_RULE },
    playerKind: { noun: "bot", rule: "bots", known: [RANDOM_BOT], answers: { choose() {} } },
    isInPlay: (state, seat, rules) => toMove(state, rules) === seat,
    choose(state, { rules, actor: seat, random, players }) {
      const bot = players[seat % players.length] as TurnBot;
      const moves = legalMoves(state, rules);
      // Copies, so that nothing leads a bot back to the state.
      const turn = { view: copyData(view(state, { rules, seat })), moves: copyData(moves), seat };
      const learn = (): Knowledge => knowledgeOf(state, { game, rules, seat });
      const move = bot.choose(new BotTurn(turn, { random, learn }), random);
      const legal = moves.find((other) => isSame(move, other));
      if (legal !== undefined) return copyData(legal);
      const problem = `chose ${quote(move)}, but the legal moves are ${quote(moves)}`;
      throw new PluginError(`The ${bot.label} ${problem}`);
    },
    apply(state, context) {
      const { rules, choices, random, emit } = context;
      const seat = choices.findIndex((choice) => choice !== null);
      let move = choices[seat];
      if (seat < 0) {
        const seats = `its seats are 0 to ${choices.length - 1}`;
        throw new PluginError(`The game ${quote(game.name)} has nobody to move: ${seats}`);
      }
      // A choice is a copy, but a game will look for the very card that it listed.
      if (typeof move === "object") {
        const moves = legalMoves({ ...state, tick: state.tick - 1 }, rules);
        move = moves.find((legal) => isSame(move, legal));
      }
      emit?.(moveEvent(seat, move));
      game.apply(state, { rules, choices, random, emit, seat, move });
    },
  };
}
