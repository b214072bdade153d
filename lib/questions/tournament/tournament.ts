import { checkSeeds } from "../../experiments/design.ts";
import { numericMeasures } from "../../experiments/tables.ts";
import type { Task } from "../../experiments/task.ts";
import type { MeasureKinds } from "../../engine/data.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { Match } from "../../engine/match.ts";
import { flagOf, nameOf } from "../../engine/names.ts";
import type { ChoiceRule } from "../../engine/rule_spec.ts";
import { checkChoice, resolveRules, withCheckedTables } from "../../engine/rules.ts";
import { quote } from "../../engine/text.ts";
import { resultsWanted, type SeatMeasures, seatMeasures } from "../../engine/turns/results.ts";
import type { Question, Subject } from "../question.ts";
import type { Showing } from "./results.ts";
import { Standings, type TournamentResult } from "./standings.ts";

/** The seeds of a tournament, unless the user says otherwise. */
export const TOURNAMENT_RUNS = 1_000;

const MAX_BOTS = 100;

// Every pairing plays this many seeds before any plays the next, which bounds what is held.
const BLOCK_SEEDS = 1_024;

/** What `tournament` is asked. */
export interface TournamentRequest {
  readonly bots?: readonly string[];
  readonly runs?: number;
}

/** Two bots by their positions, dealt to the seats in this order. */
interface Dealing extends Task {
  readonly bots: readonly [number, number];
}

/** The key of the rule that deals a game's bots to its seats, if it has one. */
export function dealingRule({ playerKind, rules }: Game): string | undefined {
  return playerKind && (rules[playerKind.rule] as ChoiceRule).joined ? playerKind.rule : undefined;
}

/** Each seat's measure of a win, and of its score, where the game has one for every seat. */
function requireResults({ game, actors, measureKinds }: Match): SeatMeasures {
  const names = seatMeasures(numericMeasures(measureKinds), actors);
  if (actors >= 2 && names !== undefined) return names;
  throw new InputError(
    actors < 2
      ? `A tournament needs at least two seats, but these rules give ${game.name} ${actors}.`
      : `A tournament needs a result for each seat, but ${game.name} lacks ` +
        `${resultsWanted(actors)}.`,
  );
}

/** Asks which of some bots beats which. */
export function tournamentQuestion(
  subject: Subject,
  { bots, runs = TOURNAMENT_RUNS }: TournamentRequest,
): Question<TournamentResult> {
  const { game } = subject;
  const rule = checkBots(bots, subject);
  const names = bots!;
  const pairs = names.flatMap((_, a) => names.slice(0, a).map((_, b) => [b, a] as const));
  const dealings = pairs.flatMap(([a, b]) => [[a, b], [b, a]] as const)
    .map(([a, b]) => ({ bots: [a, b] as const, rules: { [rule]: `${names[a]}+${names[b]}` } }));
  const given = withCheckedTables(game, subject.given);
  const [rules] = dealings.map((dealing) => resolveRules(game, given, dealing.rules));
  const match = new Match(game, rules);
  const { wins, scores } = requireResults(match);
  const kindsOf = (names: readonly string[]): MeasureKinds =>
    Object.fromEntries(names.map((name) => [name, match.measureKinds[name]]));
  const { firstSeed } = checkSeeds({ ...subject, runs }, dealings.length);
  function* tasks(): Generator<Dealing> {
    for (let done = 0; done < runs; done += BLOCK_SEEDS) {
      const seeds = { firstSeed: firstSeed + done, count: Math.min(BLOCK_SEEDS, runs - done) };
      for (const dealing of dealings) yield { ...dealing, ...seeds };
    }
  }

  return {
    measures: kindsOf(wins.length > 0 ? wins : scores),
    mostRuns: runs * dealings.length,
    async answer(play): Promise<TournamentResult> {
      const standings = new Standings(names);
      for await (const part of play(tasks(), kindsOf([...wins, ...scores]))) {
        for (let run = 0; run < part.count; run++) {
          const valuesOf = (names: readonly string[]): number[] =>
            names.map((name) => part.columns[name].values[run] || 0);
          const showings = showingsOf({ wins: valuesOf(wins), scores: valuesOf(scores) });
          standings.add(showings, { bots: part.bots, seed: part.firstSeed + run });
        }
      }
      return standings.result();
    },
  };
}

/** Returns the key of the rule that deals the bots. */
function checkBots(bots: readonly string[] | undefined, { game, given }: Subject): string {
  const rule = dealingRule(game);
  if (rule === undefined) {
    const key = game.playerKind?.rule;
    throw new InputError((names) => {
      const problem = `${game.name} has no bots that play against each other.`;
      if (key === undefined) return problem;
      const flags = `batch --vary ${flagOf(key)}=A,B --baseline ${flagOf(key)}=A`;
      const way = names.either(`summarize, with ${key} in vary and baseline`, flags);
      return `${problem} To compare its players, use ${way}.`;
    });
  }
  if (given[rule] !== undefined) {
    throw new InputError(`A tournament deals the bots itself, so the rule ${rule} cannot be set.`);
  }
  if (bots === undefined || bots.length < 2 || bots.length > MAX_BOTS) {
    const got = bots === undefined ? "" : `, not ${quote(bots)}`;
    throw new InputError((names) => {
      const example = names.either('bots: ["a", "b", "c"]', "--bots a,b,c");
      return `tournament needs 2 to ${MAX_BOTS} bots, as in ${example}${got}.`;
    });
  }
  const spec = { ...game.rules[rule] as ChoiceRule, name: nameOf("bots"), joined: false };
  for (const bot of bots) checkChoice(bot, spec);
  return rule;
}

/** How a run went for the bot of the odd seats and for that of the even ones. */
function showingsOf({ wins, scores }: Record<keyof SeatMeasures, number[]>): Showing[] {
  const ofSide = (values: readonly number[], side: number): number[] =>
    values.filter((_, seat) => seat % 2 === side);
  const leadIn = (values: readonly number[]): number =>
    Math.sign(Math.max(...ofSide(values, 0)) - Math.max(...ofSide(values, 1)));
  // A game names no winner if seats tie for the best score, though they may all be one bot's.
  const best = Math.max(...scores);
  const isTie = wins.every((win) => win === 0) && scores.filter((at) => at === best).length > 1;
  const lead = leadIn(wins.length === 0 || isTie ? scores : wins);
  return [lead, -lead].map((outcome, side) => {
    return { outcome, scores: wins.length === 0 ? ofSide(scores, side) : undefined };
  });
}
