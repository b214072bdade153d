import { checkSeeds } from "../../experiments/design.ts";
import { numberOf, type SummaryRow } from "../../experiments/summary.ts";
import type { Combination } from "../../experiments/sweep.ts";
import type { MeasureKinds } from "../../engine/data.ts";
import { InputError, WorkError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { roundUp } from "../../engine/numbers.ts";
import { counted } from "../../engine/text.ts";
import type { Ranges } from "../../options/sweeps.ts";
import { estimate } from "../../statistics/estimate.ts";
import { methodStream } from "../halton.ts";
import type { Question, Subject } from "../question.ts";
import { type Range, rangesOf, RuleSpace } from "../rule_space.ts";
import { searchSteps } from "../steps.ts";
import { type Evidence, Goal, type GoalRequest, type Target } from "./goal.ts";
import { search } from "./search.ts";
import { type Trial, Trials } from "./trials.ts";
import { verdictOn } from "./verdict.ts";

/** The most runs that `tune` searches with, unless the user says otherwise. */
export const TUNE_BUDGET = 1_000_000;

// By default the pick is measured with at least this many runs, and at most a tenth of the budget.
const MIN_RUNS = 100;

/** What `tune` is asked. */
export interface TuneRequest extends GoalRequest {
  readonly vary?: Ranges;
  readonly budget?: number;
  /** The runs that measure the pick. */
  readonly runs?: number;
}

/**
 * A row of a batch's summary.
 *
 * @internal
 */
export type MeasureSummary = Omit<SummaryRow, "combination" | `diff${string}`>;

/**
 * The answer of `tune`.
 *
 * @internal
 */
export interface TuneResult<Picked = Combination> {
  /** The pick: a value for each varied rule. */
  readonly rules: Picked;
  /** The pick's figures, on seeds that the search never saw. */
  readonly summary: readonly MeasureSummary[];
  /** The first of those seeds. */
  readonly firstSeed: number;
  /** How many they are. */
  readonly runs: number;
  /** Each target: `met` if the whole interval is within it, `missed` if none is, or else `unsure`. */
  readonly targets: readonly (Target & { readonly verdict: "met" | "unsure" | "missed" })[];
  /** The rules whose pick is at an end of their range, though they could go further. */
  readonly atEnd: readonly string[];
  /** The runs that the search took. */
  readonly searched: number;
  /** Whether all the rules that were tried did alike, so that the pick is any of them. */
  readonly isFlat: boolean;
}

/** Asks for the rules that come nearest to some targets, or make a measure largest or smallest. */
export function tuneQuestion(subject: Subject, request: TuneRequest): Question<TuneResult> {
  const { vary, budget = TUNE_BUDGET } = request;
  const ranges = rangesOf(vary, { ...subject, realSteps: searchSteps });
  if (ranges.length === 0) {
    throw new InputError((names) => `tune needs rules to search: give ${names.of("vary")}.`);
  }
  const space = new RuleSpace(subject, ranges);
  const goal = new Goal(request, space.measures);
  const { runs: mostRuns = Math.max(MIN_RUNS, Math.floor(budget / 10)) } = request;
  const { firstSeed } = checkSeeds({ ...subject, runs: budget + mostRuns }, 1);

  const trials = new Trials(firstSeed, { space, goal });
  const evidenceOf = ({ tallies }: Trial): Evidence => {
    return { tallies, runs: trials.runs, spans: trials.spans };
  };
  const resultOf = ({ point }: Trial, summary: readonly MeasureSummary[]): TuneResult => ({
    rules: space.at(point),
    summary,
    // The search cannot have played more seeds than its budget.
    firstSeed: firstSeed + budget,
    runs: mostRuns,
    targets: goal.targets.map((target, i) => ({
      ...target,
      verdict: verdictOn(summary[i], target),
    })),
    atEnd: ranges.filter((range, i) => isAtEnd(range, { position: point[i], ...subject }))
      .map(({ rule }) => rule),
    searched: trials.played,
    isFlat: false,
  });

  return {
    measures: goal.measures,
    mostRuns: budget + mostRuns,
    async answer(play): Promise<TuneResult> {
      const { point, isFlat } = await search(ranges, {
        start: space.start,
        budget,
        random: methodStream(firstSeed),
        isLegal: (point) => space.isLegal(point),
        async evaluate(points, runs) {
          const played = await trials.extend(points, { runs, play });
          return played.map((trial) => goal.score(evidenceOf(trial)));
        },
      });
      const [seen] = await trials.extend([point], { runs: trials.runs, play });
      const needed = Math.max(MIN_RUNS, trials.runs, goal.runsForPrecision(evidenceOf(seen)));
      const runs = request.runs ?? Math.min(mostRuns, roundUp(needed));
      const [fresh] = await new Trials(firstSeed + budget, { space, goal })
        .extend([point], { runs, play });
      const lacking = fresh.tallies.findIndex(({ runs }) => runs === 0);
      if (lacking < 0) return { ...resultOf(fresh, summaryOf(fresh, goal.measures)), runs, isFlat };
      throw new WorkError((names) =>
        `${Object.keys(goal.measures)[lacking]} had no value in the ${counted(runs, "run")} that ` +
        `measured the pick, ${names.rules(space.at(point))}. In the search it had ` +
        `${counted(seen.tallies[lacking].runs, "value")} there, ` +
        `in ${counted(trials.runs, "run")}. ` +
        `A larger ${names.of("budget")} or more ${names.of("runs")} may find some.`
      );
    },
    soFar(): TuneResult | undefined {
      const [best] = trials.latest.map((trial) => ({ trial, ...goal.score(evidenceOf(trial)) }))
        .filter(({ loss }) => loss < Infinity).sort((a, b) => a.loss - b.loss);
      if (best === undefined) return undefined;
      // The best of many is partly lucky, so the runs that picked it give it no interval.
      const summary = summaryOf(best.trial, goal.measures)
        .map((row) => ({ ...row, ciLow: undefined, ciHigh: undefined }));
      return resultOf(best.trial, summary);
    },
  };
}

function isAtEnd(
  { rule, count, at }: Range,
  { position, game }: { position: number; game: Game },
): boolean {
  const spec = game.rules[rule];
  if (!("min" in spec) || count === 1) return false;
  return position === 0 ? at(0) !== spec.min : position === count - 1 && at(position) !== spec.max;
}

function summaryOf({ tallies }: Trial, measures: MeasureKinds): MeasureSummary[] {
  return Object.entries(measures).map(([measure, kind], i) => {
    const { runs, min, max } = tallies[i];
    const { mean, sd, low, high } = estimate(tallies[i], kind);
    const figures = { sd: numberOf(sd), ciLow: numberOf(low), ciHigh: numberOf(high) };
    return { measure, runs, mean: Number(mean), ...figures, min, max };
  });
}
