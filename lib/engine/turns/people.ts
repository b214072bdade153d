// People in the seats of a game with turns. The rule `bots` names them as `human`, and a log's
// condition `humans` lists their seats, from 1, so that no command but `play` takes that name.
import { InputError } from "../errors.ts";
import type { Game } from "../game.ts";
import { Match } from "../match.ts";
import { entriesIn, withoutPlayer, withPlayer } from "../players.ts";
import type { Rules } from "../rule_spec.ts";
import type { Simulation } from "../simulation.ts";
import { quote } from "../text.ts";
import { isSame } from "./moves.ts";
import { HUMAN } from "./with_turns.ts";

/** The game in which `human` is a person, even if a plug-in has a bot of that name. */
export function withPeople(game: Game): Game {
  return {
    ...withPlayer(withoutPlayer(game, HUMAN), { name: HUMAN }),
    conditionKeys: ["humans"],
    prepareRules(rules, context) {
      const prepared = game.prepareRules?.(rules, context) ?? rules;
      const humans = humansAmong(namesOfSeats({ game, rules, actors: game.actors!(prepared) }));
      const { humans: given = humans } = context.conditions;
      if (isSame(given, humans)) return prepared;
      throw new InputError(`humans is ${quote(given)}, but the bots make it ${quote(humans)}.`);
    },
  };
}

/** The match of a game `withPeople`, whose log will say where they sat. */
export function matchWithPeople(game: Game, rules: Rules): Match {
  return new Match(game, rules, { humans: humansAmong(namesOfSeats(new Match(game, rules))) });
}

/** Who sits in each seat: `human`, or a bot with its settings. */
export function namesOfSeats(
  { game, rules, actors }: Pick<Match, "game" | "rules" | "actors">,
): string[] {
  const entries = entriesIn(rules, game);
  return Array.from({ length: actors }, (_, seat) => entries[seat % entries.length]);
}

function humansAmong(names: readonly string[]): number[] {
  return names.flatMap((name, seat) => name === HUMAN ? seat + 1 : []);
}

/** A person's turn. */
export interface PersonsTurn {
  readonly seat: number;
  readonly moves: readonly unknown[];
}

/** The turn that a run waits for, if it is a person's. */
export function personsTurn({ match, state, isOver }: Simulation): PersonsTurn | undefined {
  const { game: { turns }, prepared, conditions: { humans } } = match;
  if (isOver || !Array.isArray(humans)) return undefined;
  const seat = turns!.toMove(state, prepared);
  if (!humans.some((human) => human - 1 === seat)) return undefined;
  return { seat, moves: turns!.legalMoves(state, prepared) };
}

/** The choices of a tick in which one seat makes a move. */
export function choicesFor(
  match: Match,
  { seat, move }: { seat: number; move: unknown },
): unknown[] {
  return new Array<unknown>(match.actors).fill(null).with(seat, move);
}
