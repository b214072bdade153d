import { requireNumeric } from "../../batch/design.ts";
import { InputError } from "../../engine/errors.ts";
import type { MeasureKind, MeasureKinds } from "../../engine/data.ts";
import { quote } from "../../engine/text.ts";
import type { Score } from "./search.ts";

/** A wanted mean: a value, or any from one number to another. */
export type TargetValue = number | { readonly from: number; readonly to: number };

/** What `tune` is to look for: exactly one of these. */
export interface GoalRequest {
  readonly target?: Readonly<Record<string, TargetValue | undefined>>;
  readonly maximize?: string;
  readonly minimize?: string;
}

/** A measure's mean, and how far its 95% interval reaches. */
export interface Mean {
  readonly value: number;
  readonly margin: number;
}

/**
 * The means that count as meeting a target.
 *
 * @internal
 */
export interface Target {
  /** The measure's name. */
  readonly measure: string;
  /** The wanted mean. */
  readonly value: number;
  /** How far from it a mean may be. */
  readonly tolerance: number;
}

// Runs that all agree show nothing until there are this many.
const MIN_PRECISE_RUNS = 30;

// A margin is precise at this part of the tolerance, and a mean good enough within this part.
const PRECISE = 1 / 4, GOOD_ENOUGH = 1 / 2;

/** What makes one combination of rules better than another. */
export class Goal {
  /** The measures that it is about. */
  readonly measures: MeasureKinds;
  /** None, if a measure is to be as large or as small as can be. */
  readonly targets: readonly Target[];
  readonly #sign: number;

  constructor({ target = {}, maximize, minimize }: GoalRequest, measures: MeasureKinds) {
    const named = Object.entries({
      "--target": Object.keys(target).filter((name) => target[name] !== undefined),
      "--maximize": maximize === undefined ? [] : [maximize],
      "--minimize": minimize === undefined ? [] : [minimize],
    }).filter(([, names]) => names.length > 0);
    if (named.length !== 1) {
      throw new InputError(
        `tune ${named.length === 0 ? "needs" : "takes only"} one of --target MEASURE=VALUE, ` +
          "--maximize MEASURE and --minimize MEASURE.",
      );
    }
    const [[flag, names]] = named;
    for (const name of names) requireNumeric(name, { flag, measures });
    this.measures = Object.fromEntries(names.map((name) => [name, measures[name]]));
    this.targets = flag === "--target"
      ? names.map((measure) => targetOf(target[measure]!, { measure, kind: measures[measure] }))
      : [];
    this.#sign = maximize === undefined ? 1 : -1;
  }

  /** Scores the means of its measures over that many runs. One that no run has is the worst. */
  score(means: readonly (Mean | undefined)[], runs: number): Score {
    if (!means.every((mean) => mean !== undefined)) {
      return { loss: Infinity, margin: Infinity, isPrecise: false, isGoodEnough: false };
    }
    const isPrecise = this.runsForPrecision(means, runs) <= runs;
    if (this.targets.length === 0) {
      const [{ value, margin }] = means;
      return { loss: this.#sign * value, margin, isPrecise, isGoodEnough: false };
    }
    const misses = this.targets.map(({ value, tolerance }, i) =>
      (means[i].value - value) / tolerance
    );
    const margins = this.targets.map(({ tolerance }, i) => means[i].margin / tolerance);
    const isGoodEnough = runs >= MIN_PRECISE_RUNS &&
      misses.every((miss, i) => Math.abs(miss) + margins[i] <= GOOD_ENOUGH);
    return { loss: length(misses), margin: length(margins), isPrecise, isGoodEnough };
  }

  /** The runs after which more would add only idle digits, judging by these means of `runs`. */
  runsForPrecision(means: readonly (Mean | undefined)[], runs: number): number {
    const needs = Object.values(this.measures).map((kind, i) => {
      if (means[i] === undefined) return Infinity;
      const { value, margin } = means[i];
      const tolerance = this.targets[i]?.tolerance ?? usualTolerance(value, kind);
      return Math.ceil(runs * (margin / (PRECISE * tolerance)) ** 2);
    });
    return Math.max(MIN_PRECISE_RUNS, ...needs);
  }
}

function targetOf(
  wanted: TargetValue,
  { measure, kind }: { measure: string; kind: MeasureKind },
): Target {
  const { from, to } = typeof wanted === "number" ? { from: wanted, to: wanted } : Object(wanted);
  if (!Number.isFinite(from) || !Number.isFinite(to) || to < from) {
    throw new InputError(
      `The target of ${measure} must be a number or a rising range, not ${quote(wanted)}.`,
    );
  }
  if (kind === "binary" && (from < 0 || to > 1)) {
    throw new InputError(
      `${measure} is a share, so its target is from 0 to 1, not ${from < 0 ? from : to}.`,
    );
  }
  const value = from / 2 + to / 2;
  return { measure, value, tolerance: to / 2 - from / 2 || usualTolerance(value, kind) };
}

/** One point of a share, and else 1% of the value. */
function usualTolerance(value: number, kind: MeasureKind): number {
  return kind === "binary" || value === 0 ? 0.01 : Math.abs(value) / 100;
}

// Unlike Math.hypot, a square root is rounded alike everywhere.
function length(vector: readonly number[]): number {
  return Math.sqrt(vector.reduce((sum, part) => sum + part * part, 0));
}
