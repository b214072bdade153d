import { checkSeeds, requireNumeric } from "../../batch/design.ts";
import { MAX_RUNS } from "../../batch/experiment.ts";
import type { Task } from "../../batch/task.ts";
import { InputError, WorkError } from "../../engine/errors.ts";
import { counted } from "../../engine/text.ts";
import { checkWhole } from "../../engine/numbers.ts";
import { haltonPoints, methodStream } from "../halton.ts";
import type { Play, Question, Subject } from "../question.ts";
import { type Point, pointAt, rangesOf, RuleSpace, type Varied } from "../rule_space.ts";
import { type Halves, samplePoints, SobolSums } from "./sobol.ts";

/** The runs that `effects` plays, unless the user says otherwise. */
export const EFFECTS_BUDGET = 200_000;

// Below this many samples the intervals are not to be trusted.
const MIN_SAMPLES = 30;

// A sample is left out if the measure is missing from one of its means, and those that remain lean
// to the rules under which it has a value. A few do little harm; past the most, there is no answer.
const FEW_LEFT_OUT = 0.1, MOST_LEFT_OUT = 0.25;

// The samples that are checked before any is played.
const CHECKED_SAMPLES = 10_000;

/** What `effects` is asked. */
export interface EffectsRequest {
  readonly vary: readonly Varied[];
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
}

/** The range of `--budget` for that many rules. A sample plays each of its points twice. */
export function budgetRange(rules: number): { min: number; max: number } {
  return { min: 2 * (rules + 2) * MIN_SAMPLES, max: MAX_RUNS };
}

/** Asks how much each varied rule matters to a measure. */
export function effectsQuestion(
  subject: Subject,
  { vary, measure, budget = EFFECTS_BUDGET }: EffectsRequest,
): Question<EffectsResult> {
  if (vary.length === 0) throw new InputError("effects needs rules to rank: --vary RULE=VALUES.");
  if (measure === undefined) throw new InputError("effects needs --measure NAME.");
  const space = new RuleSpace(subject, rangesOf(vary, subject)), { ranges } = space;
  requireNumeric(measure, { flag: "--measure", measures: space.measures });
  checkWhole(budget, { name: "--budget", ...budgetRange(ranges.length) });
  const points = ranges.length + 2;
  // More samples tell more than more runs of each do, but new rules take longer than a new seed.
  const firstHalf = Math.max(1, Math.floor(Math.sqrt(budget / (2 * points) / 2_000)));
  const { firstSeed } = checkSeeds({ ...subject, runs: Math.floor(budget / points) }, 1);
  const samplesIn = (runs: number, half: number): number => Math.floor(runs / (2 * points * half));

  const halton = haltonPoints(2 * ranges.length, methodStream(firstSeed));
  const pointsOf = (sample: number): Point[] => {
    const place = halton(sample);
    const [a, b] = [0, 1].map((side) => pointAt(place.filter((_, i) => i % 2 === side), ranges));
    return samplePoints(a, b);
  };
  if (subject.game.validateRules !== undefined) {
    const checked = Math.min(samplesIn(budget, firstHalf), CHECKED_SAMPLES);
    for (let sample = 0; sample < checked; sample++) {
      const illegal = pointsOf(sample).find((point) => !space.isLegal(point));
      if (illegal !== undefined) subject.resolve(space.at(illegal));
    }
  }
  function* tasks(samples: number, half: number): Generator<Task> {
    for (let sample = 0; sample < samples; sample++) {
      const seeds = { firstSeed: firstSeed + sample * 2 * half, count: 2 * half };
      for (const point of pointsOf(sample)) yield { rules: space.at(point), ...seeds };
    }
  }

  const measures = { [measure]: space.measures[measure] };
  return { measures, mostRuns: budget, answer: (play) => rank(play, { half: firstHalf, runs: 0 }) };

  /** Answers with `half` runs for each mean, and what `runs` have left of the budget. */
  async function rank(
    play: Play,
    { half, runs }: { half: number; runs: number },
  ): Promise<EffectsResult> {
    const sums = new SobolSums(ranges.length), values = new Float64Array(points * 2 * half);
    let filled = 0, played = 0, leftOut = 0, needsMoreRuns = false;
    for await (const part of play(tasks(samplesIn(budget - runs, half), half), measures)) {
      values.set(part.columns[measure!].values, filled);
      filled = (filled + part.count) % values.length;
      if (filled > 0) continue;
      runs += values.length;
      const means = halvesOf(values, half);
      if (!means.flat().some(Number.isNaN)) sums.add(means);
      leftOut = 1 - sums.samples / ++played;
      needsMoreRuns = played === MIN_SAMPLES && leftOut > FEW_LEFT_OUT &&
        samplesIn(budget - runs, 2 * half) >= 4 * MIN_SAMPLES;
      if (needsMoreRuns) break;
    }
    if (needsMoreRuns) return rank(play, { half: 2 * half, runs });
    if (sums.samples < MIN_SAMPLES || leftOut > MOST_LEFT_OUT) {
      throw new WorkError(
        `${measure} is missing from too many of ${counted(runs, "run")} to rank the rules. ` +
          "Narrow --vary to where it has a value, or raise --budget.",
      );
    }
    const effects = ranges.map(({ rule }, i) => ({ rule, ...sums.indices(i) }))
      .sort((a, b) => b.total - a.total);
    return { effects, luck: sums.luck(half), runs, leftOut };
  }
}

/** Each point's two means, from a sample's runs. A mean is over the runs that have a value. */
function halvesOf(values: Float64Array, half: number): Halves[] {
  const mean = (from: number): number => {
    let sum = 0, count = 0;
    for (let run = from; run < from + half; run++) {
      if (Number.isNaN(values[run])) continue;
      sum += values[run];
      count++;
    }
    return sum / count;
  };
  return Array.from(
    { length: values.length / (2 * half) },
    (_, point) => [mean(2 * point * half), mean((2 * point + 1) * half)],
  );
}
