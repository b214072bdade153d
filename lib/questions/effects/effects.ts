import { checkSeeds, requireNumeric } from "../../experiments/design.ts";
import { MAX_RUNS } from "../../experiments/experiment.ts";
import type { Combination } from "../../experiments/sweep.ts";
import { InputError, WorkError } from "../../engine/errors.ts";
import { nameOf } from "../../engine/names.ts";
import { checkWhole, roundUp } from "../../engine/numbers.ts";
import { counted, grouped } from "../../engine/text.ts";
import type { Ranges } from "../../options/sweeps.ts";
import { haltonPoints, methodStream } from "../halton.ts";
import type { Question, Subject } from "../question.ts";
import { type Point, pointAt, rangesOf, RuleSpace } from "../rule_space.ts";
import { MIN_SAMPLES, Sampler } from "./sampler.ts";
import { type Indices, samplePoints, SobolSums } from "./sobol.ts";

/** The runs that `effects` plays, unless the user says otherwise. */
export const EFFECTS_BUDGET = 200_000;

// With more of the samples left out, the measure has no mean over much of the ranges.
const MOST_LEFT_OUT = 0.25;

// A mean all but surely gets a value from the runs that give this many on average.
const EXPECTED_VALUES = 8;

// The samples that are checked before any is played.
const CHECKED_SAMPLES = 10_000;

/** What `effects` is asked. */
export interface EffectsRequest {
  readonly vary?: Ranges;
  readonly measure?: string;
  readonly budget?: number;
}

/**
 * How much of the variance of a measure's mean one rule accounts for, with 95% intervals.
 *
 * @internal
 */
export interface Effect {
  /** The rule's key. */
  readonly rule: string;
  /** Its share by itself: Sobol's first-order index. */
  readonly first: number;
  /** The low end of that. */
  readonly firstLow: number;
  /** The high end of that. */
  readonly firstHigh: number;
  /** Its share by itself and together with other rules: Sobol's total index. */
  readonly total: number;
  /** The low end of that. */
  readonly totalLow: number;
  /** The high end of that. */
  readonly totalHigh: number;
}

/**
 * The answer of `effects`.
 *
 * @internal
 */
export interface EffectsResult {
  /** The varied rules, the largest total index first. */
  readonly effects: readonly Effect[];
  /** Luck's share of the variance of single runs. The indices share out the rest. */
  readonly luck: number;
  /** The runs that were played. */
  readonly runs: number;
  /** The share of the samples that were left out, as the measure was missing from them. */
  readonly leftOut: number;
  /** If all the runs that had a value agreed: that value, and how many they were. */
  readonly constant?: { readonly value: number; readonly runs: number };
}

/** Asks how much each varied rule matters to a measure. */
export function effectsQuestion(
  subject: Subject,
  { vary, measure, budget = EFFECTS_BUDGET }: EffectsRequest,
): Question<EffectsResult> {
  const ranges = rangesOf(vary, subject);
  if (ranges.length === 0) {
    throw new InputError((names) => `effects needs rules to rank: give ${names.of("vary")}.`);
  }
  if (measure === undefined) {
    throw new InputError((names) => `effects needs a ${names.of("measure")} to explain.`);
  }
  const space = new RuleSpace(subject, ranges);
  requireNumeric(measure, { option: nameOf("measure"), measures: space.measures });
  const points = ranges.length + 2;
  // A sample plays each of its points twice.
  checkWhole(budget, { name: nameOf("budget"), min: 2 * points * MIN_SAMPLES, max: MAX_RUNS });
  // More samples tell more than more runs of each do, but new rules take longer than a new seed.
  const halfRuns = Math.max(1, Math.floor(Math.sqrt(budget / (2 * points) / 2_000)));
  // A round may play only one half of the seeds that it takes.
  const { firstSeed } = checkSeeds({ ...subject, runs: Math.min(2 * budget, MAX_RUNS) }, 1);

  const halton = haltonPoints(2 * ranges.length, methodStream(firstSeed));
  const pointsOf = (sample: number): Point[] => {
    const place = halton(sample);
    const [a, b] = [0, 1].map((side) => pointAt(place.filter((_, i) => i % 2 === side), ranges));
    return samplePoints(a, b);
  };
  if (subject.game.validateRules !== undefined) {
    const checked = Math.min(Math.floor(budget / (2 * points * halfRuns)), CHECKED_SAMPLES);
    for (let sample = 0; sample < checked; sample++) {
      const illegal = pointsOf(sample).find((point) => !space.isLegal(point));
      if (illegal !== undefined) space.resolve(illegal);
    }
  }

  const measures = { [measure]: space.measures[measure] };
  const rulesOf = (sample: number): Combination[] => pointsOf(sample).map((at) => space.at(at));
  const sums = new SobolSums(ranges.length);
  const sampler = new Sampler(sums, { measures, firstSeed, budget, halfRuns, rulesOf });
  const result = (): EffectsResult => {
    const { runs, settled, seen } = sampler;
    const effects = ranges.map(({ rule }, i) => effectOf(rule, sums.indices(i)))
      .sort((a, b) => b.total - a.total);
    const constant = seen.min === seen.max ? { value: seen.min, runs: seen.runs } : undefined;
    return { effects, luck: sums.luck, runs, leftOut: sums.leftOut / settled, constant };
  };
  return {
    measures,
    mostRuns: budget,
    async answer(play): Promise<EffectsResult> {
      await sampler.playAll(play);
      if (sampler.settled >= MIN_SAMPLES && sums.leftOut <= MOST_LEFT_OUT * sampler.settled) {
        return result();
      }
      throw missingError(sampler, { measure, budget, points });
    },
    soFar: () => sums.samples > 0 ? result() : undefined,
  };
}

function effectOf(rule: string, { first, total }: Indices): Effect {
  return {
    rule,
    first: first.value,
    firstLow: first.low,
    firstHigh: first.high,
    total: total.value,
    totalLow: total.low,
    totalHigh: total.high,
  };
}

/** Says what it would take to rank the rules by a measure that too many runs lack. */
function missingError(
  { runs, seen, lacking }: Sampler,
  { measure, budget, points }: { measure: string; budget: number; points: number },
): WorkError {
  const halfCost = EXPECTED_VALUES * runs / Math.max(1, seen.runs);
  const needed = Math.max(4 * budget, 2 * points * MIN_SAMPLES * halfCost);
  const enough = grouped(Math.min(MAX_RUNS, roundUp(needed)));
  return new WorkError((names) =>
    `${measure} has a value in ${grouped(seen.runs)} of ${counted(runs, "run")}, too few to rank ` +
    `the rules: the runs with ${names.rules(lacking!)}, for one, gave it no mean. ` +
    `It would take a ${names.of("budget")} of ${enough} or more, ` +
    `or a ${names.of("vary")} that keeps to where it has a value.`
  );
}
