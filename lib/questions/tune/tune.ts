import { checkSeeds } from "../../batch/design.ts";
import { MAX_RUNS } from "../../batch/experiment.ts";
import { estimate } from "../../statistics/estimate.ts";
import type { SummaryRow } from "../../batch/summary_rows.ts";
import type { Combination } from "../../batch/sweep.ts";
import { joinTotals, tallyColumn, type Totals } from "../../statistics/tally.ts";
import { InputError, WorkError } from "../../engine/errors.ts";
import type { MeasureKind } from "../../engine/data.ts";
import type { Game } from "../../engine/game.ts";
import { checkWhole } from "../../engine/numbers.ts";
import { methodStream } from "../halton.ts";
import type { Play, Question, Subject } from "../question.ts";
import { type Point, type Range, rangesOf, RuleSpace, type Varied } from "../rule_space.ts";
import { Goal, type GoalRequest, type Mean, type Target } from "./goal.ts";
import { search } from "./search.ts";

/** The most runs that `tune` searches with, unless the user says otherwise. */
export const TUNE_BUDGET = 1_000_000;

/** The range of `--budget`. */
export const BUDGET_RANGE = { min: 100, max: MAX_RUNS / 2 };

/** The range of the runs that measure the pick. */
export const RUNS_RANGE = { min: 2, max: MAX_RUNS / 2 };

// By default the pick is measured with at least this many runs, and at most a tenth of the budget.
const MIN_RUNS = 100;

/** What `tune` is asked. */
export interface TuneRequest extends GoalRequest {
  readonly vary: readonly Varied[];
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
  /** Each target. It is `unsure` if the interval reaches it but is wider, or the mean is outside. */
  readonly targets: readonly (Target & { readonly verdict: "met" | "unsure" | "missed" })[];
  /** The rules whose pick is at an end of their range, though they could go further. */
  readonly atEnd: readonly string[];
  /** The runs that the search took. */
  readonly searched: number;
}

/** Asks for the rules that come nearest to some targets, or make a measure largest or smallest. */
export function tuneQuestion(subject: Subject, request: TuneRequest): Question<TuneResult> {
  const { vary, budget = TUNE_BUDGET } = request;
  if (vary.length === 0) throw new InputError("tune needs rules to search: --vary RULE=VALUES.");
  const space = new RuleSpace(subject, rangesOf(vary, subject)), { ranges, start } = space;
  const goal = new Goal(request, space.measures);
  checkWhole(budget, { name: "--budget", ...BUDGET_RANGE });
  const { runs: mostRuns = Math.max(MIN_RUNS, Math.floor(budget / 10)) } = request;
  checkWhole(mostRuns, { name: "--runs", ...RUNS_RANGE });
  const { firstSeed } = checkSeeds({ ...subject, runs: budget + mostRuns }, 1);

  return {
    measures: goal.measures,
    mostRuns: budget + mostRuns,
    async answer(play): Promise<TuneResult> {
      const context = { play, space, goal };
      const trials = new Trials(firstSeed, context);
      const pick = await search(ranges, {
        start,
        budget,
        random: methodStream(firstSeed),
        isLegal: (point) => space.isLegal(point),
        async evaluate(points, runs) {
          const summaries = await trials.extend(points, runs);
          return summaries.map((summary) => goal.score(summary.map(meanOf), runs));
        },
      });
      const [seen] = await trials.extend([pick], trials.runs);
      const needed = goal.runsForPrecision(seen.map(meanOf), trials.runs);
      const runs = request.runs ?? Math.min(mostRuns, Math.max(MIN_RUNS, roundUp(needed)));
      // The search cannot have played more seeds than its budget.
      const [summary] = await new Trials(firstSeed + budget, context).extend([pick], runs);
      if (!summary.every((row) => row !== undefined)) {
        const name = Object.keys(goal.measures)[summary.indexOf(undefined)];
        throw new WorkError(`${name} has no value in any run, even under the best rules found.`);
      }
      const targets = goal.targets.map((target, i) => judged(target, summary[i]));
      const seeds = { firstSeed: firstSeed + budget, runs };
      const atEnd = ranges.filter((range, i) => isAtEnd(range, { position: pick[i], ...subject }))
        .map(({ rule }) => rule);
      return { rules: space.at(pick), summary, ...seeds, targets, atEnd, searched: trials.played };
    },
  };
}

interface Context {
  readonly play: Play;
  readonly space: RuleSpace;
  readonly goal: Goal;
}

/** The totals of some points, which all have as many runs. */
class Trials {
  /** The runs of each point. */
  runs = 0;
  /** The runs of all points so far. */
  played = 0;
  #totals = new Map<Point, Totals[]>();
  readonly #firstSeed: number;
  readonly #context: Context;

  constructor(firstSeed: number, context: Context) {
    this.#firstSeed = firstSeed;
    this.#context = context;
  }

  /** Brings these points up to that many runs, and forgets all others. */
  async extend(points: readonly Point[], runs: number): Promise<(MeasureSummary | undefined)[][]> {
    const { play, space, goal: { measures, targets } } = this.#context;
    const names = Object.keys(measures), earlier = this.#totals;
    const tasks = points.map((point) => {
      const done = earlier.has(point) ? this.runs : 0, count = runs - done;
      // Shared seeds show best which mean is larger, but their luck would have every point miss a
      // target on the same side.
      const firstSeed = this.#firstSeed + (targets.length === 0 ? done : this.played);
      this.played += count;
      return { point, rules: space.at(point), firstSeed, count };
    });
    for await (const { point, columns } of play(tasks.filter(({ count }) => count > 0), measures)) {
      const added = names.map((name) => tallyColumn(columns[name].values));
      const joined = earlier.get(point)?.map((totals, i) => joinTotals(totals, added[i]));
      earlier.set(point, joined ?? added);
    }
    this.runs = runs;
    this.#totals = new Map(points.map((point) => [point, earlier.get(point)!]));
    return [...this.#totals.values()].map((totals) =>
      names.map((measure, i) => summaryOf(totals[i], { measure, kind: measures[measure] }))
    );
  }
}

function judged(target: Target, summary: MeasureSummary): TuneResult["targets"][0] {
  const { mean, ciLow = mean, ciHigh = mean } = summary, { value, tolerance } = target;
  // The ends of a range come back from its middle only to a rounding error.
  const reach = tolerance * (1 + 1e-9);
  const isMet = Math.abs(mean - value) <= reach && ciHigh - ciLow <= 2 * reach;
  if (isMet) return { ...target, verdict: "met" };
  const isNear = ciLow <= value + reach && ciHigh >= value - reach;
  return { ...target, verdict: isNear ? "unsure" : "missed" };
}

function isAtEnd(
  { rule, count, at }: Range,
  { position, game }: { position: number; game: Game },
): boolean {
  const spec = game.rules[rule];
  if (!("min" in spec) || count === 1) return false;
  return position === 0 ? at(0) !== spec.min : position === count - 1 && at(position) !== spec.max;
}

function summaryOf(
  totals: Totals,
  { measure, kind }: { measure: string; kind: MeasureKind },
): MeasureSummary | undefined {
  const { runs, min, max } = totals;
  if (runs === 0) return undefined;
  const figures = estimate(totals, kind);
  const [sd, ciLow, ciHigh] = [figures.sd, figures.low, figures.high]
    .map((figure) => figure === undefined ? undefined : Number(figure));
  return { measure, runs, mean: Number(figures.mean), sd, ciLow, ciHigh, min, max };
}

function meanOf(row: MeasureSummary | undefined): Mean | undefined {
  if (row === undefined) return undefined;
  const { mean, ciLow = -Infinity, ciHigh = Infinity } = row;
  return { value: mean, margin: (ciHigh - ciLow) / 2 };
}

/** The next number that is one digit and then zeros. */
function roundUp(count: number): number {
  const unit = 10 ** (String(Math.min(count, MAX_RUNS)).length - 1);
  return Math.ceil(count / unit) * unit;
}
