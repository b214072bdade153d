// The search, as the bot that every game with turns gets.
import { InputError, PluginError } from "../errors.ts";
import type { Game } from "../game.ts";
import { isIdleParameter, isPlaying, type PlayerSpec, withPlayer } from "../players.ts";
import type { Rules } from "../rule_spec.ts";
import { MAX_DRAW, type Random } from "../stream.ts";
import { copierOf } from "./copier.ts";
import { ForwardModel, whyNoLookAhead } from "./forward_model.ts";
import { BotTurn } from "./look_ahead.ts";
import { search } from "./mcts.ts";
import type { GuardedTurns, TurnMethods } from "./methods.ts";

/** The bot's name. */
export const MCTS = "mcts";

const PARAMETERS = {
  rollouts: {
    kind: "whole",
    default: 1_000,
    min: 1,
    max: 1_000_000,
    help: "number of games that the mcts bot simulates before each move",
  },
  depth: {
    kind: "whole",
    default: 1_000,
    min: 1,
    max: 1_000_000,
    help: "maximum moves in one simulated game of the mcts bot",
  },
} as const;

// A check of an imagined state costs as much as several short rollouts.
const ROLLOUTS_A_CHECK = 32;

const MCTS_BOT: PlayerSpec & { choose: typeof choose } = {
  name: MCTS,
  parameters: PARAMETERS,
  choose,
};

/** The game with the bot `mcts`, if it has turns and no bot of that name. */
export function withMcts(game: Game): Game {
  if (game.turns === undefined || game.playerKind!.known.some(({ name }) => name === MCTS)) {
    return game;
  }
  return {
    ...withPlayer(game, MCTS_BOT),
    validateRules(rules) {
      game.validateRules?.(rules);
      const objection = isPlaying(MCTS, { game, rules }) && objectionTo(game, rules);
      if (objection) throw new InputError(`The bot ${MCTS} must try moves, but ${objection}`);
    },
  };
}

/**
 * Whether the rules of a log name a plug-in's `mcts`, where the game has this one. A run of this
 * one always records its depth, as a rule or as a setting.
 */
export function namesOtherMcts(game: Game, rules: Rules): boolean {
  const key = `${MCTS}.depth`;
  return game.rules[key] === PARAMETERS.depth && !(key in rules) &&
    !isIdleParameter(key, { game, rules });
}

function objectionTo(game: Game, rules: Rules): string | undefined {
  const { win_1: win, score_1: score } = game.measures(rules);
  if ((win ?? score ?? "text") !== "text") return whyNoLookAhead(game);
  return `${game.name} does not say who won. Give it a measure for each seat, named win_1, ` +
    "win_2... or else score_1, score_2...";
}

function choose(turn: BotTurn, random: Random, parameters: Rules<typeof PARAMETERS>): unknown {
  if (turn.moves.length === 1) return turn.moves[0];
  const knowledge = BotTurn.knowledgeOf(turn);
  const { rollouts, depth } = parameters;
  // The search has streams of its own, so that it can be made again to explain a fault.
  const seed = random.draw(MAX_DRAW) * MAX_DRAW + random.draw(MAX_DRAW);
  const searchWith = (methods?: TurnMethods): unknown => {
    const checkEvery = methods === undefined ? 1 : ROLLOUTS_A_CHECK;
    const copyView = knowledge.hasShared ? undefined : copierOf(knowledge.view);
    const model = new ForwardModel(knowledge, { methods, copyView });
    return search(model, { rollouts, depth, seed, checkEvery });
  };
  try {
    const { inBulk }: GuardedTurns = knowledge.game.turns!;
    return inBulk === undefined ? searchWith() : inBulk(searchWith);
  } catch (error) {
    if (error instanceof PluginError) error.add(` (while ${MCTS} was trying moves)`);
    throw error;
  }
}
