import { requireNumeric } from "../../experiments/design.ts";
import { InputError } from "../../engine/errors.ts";
import type { MeasureKind, MeasureKinds } from "../../engine/data.ts";
import { nameOf } from "../../engine/names.ts";
import { listed, quote } from "../../engine/text.ts";
import type { Span } from "../../options/sweeps.ts";
import { reachFor, sampleOf } from "../../statistics/estimate.ts";
import { unitNear } from "../../statistics/interval.ts";
import type { Tally } from "../../statistics/tally.ts";
import type { Score } from "./search.ts";

/** A wanted mean: a value, or any from one number to another. */
export type TargetValue = number | Span;

/** What `tune` is to look for: exactly one of these. */
export interface GoalRequest {
  readonly target?: Readonly<Record<string, TargetValue | undefined>>;
  readonly maximize?: string;
  readonly minimize?: string;
}

/** What a search has seen of a point. */
export interface Evidence {
  /** One for each of the goal's measures. */
  readonly tallies: readonly Tally[];
  /** The runs that were played, with a value or without. */
  readonly runs: number;
  /** For each measure, the furthest apart that two runs of any one point have been. */
  readonly spans: readonly number[];
}

/** A measure's mean over `count` values, and how far luck may have moved it. */
interface Mean {
  readonly value: number;
  readonly margin: number;
  readonly count: number;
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

// A search relies on no mean of fewer values than these.
const MIN_VALUES = 30;

// A margin is precise at this part of the tolerance, and a mean good enough within this part.
const PRECISE = 1 / 4;
const GOOD_ENOUGH = 1 / 2;

// Values that all agree may well hide this many others, by the rule of three.
const UNSEEN_VALUES = 3;

/** What makes one combination of rules better than another. */
export class Goal {
  /** The measures that it is about. */
  readonly measures: MeasureKinds;
  /** None, if a measure is to be as large or as small as can be. */
  readonly targets: readonly Target[];
  readonly #sign: number;

  constructor({ target = {}, maximize, minimize }: GoalRequest, measures: MeasureKinds) {
    const named = Object.entries({
      target: Object.keys(target).filter((name) => target[name] !== undefined),
      maximize: maximize === undefined ? [] : [maximize],
      minimize: minimize === undefined ? [] : [minimize],
    }).filter(([, names]) => names.length > 0);
    if (named.length !== 1) {
      throw new InputError((names) =>
        `tune ${named.length === 0 ? "needs" : "takes only"} one of ` +
        `${listed(["target", "maximize", "minimize"].map(names.of))}.`
      );
    }
    const [[key, names]] = named;
    for (const name of names) requireNumeric(name, { option: nameOf(key), measures });
    this.measures = Object.fromEntries(names.map((name) => [name, measures[name]]));
    this.targets = key === "target"
      ? names.map((measure) => targetOf(target[measure]!, { measure, kind: measures[measure] }))
      : [];
    this.#sign = maximize === undefined ? 1 : -1;
  }

  /** Scores a point. One that lacks a value for some measure is the worst. */
  score(evidence: Evidence): Score {
    const means = this.#meansOf(evidence);
    if (means === undefined) {
      return { loss: Infinity, margin: Infinity, isPrecise: false, isGoodEnough: false };
    }
    const isPrecise = this.runsForPrecision(evidence) <= evidence.runs;
    if (this.targets.length === 0) {
      const [{ value, margin }] = means;
      return { loss: this.#sign * value, margin, isPrecise, isGoodEnough: false };
    }
    const misses = this.targets.map(({ value, tolerance }, i) =>
      Math.abs(means[i].value - value) / tolerance
    );
    const margins = this.targets.map(({ tolerance }, i) => means[i].margin / tolerance);
    const isGoodEnough = means.every(({ count }, i) =>
      count >= MIN_VALUES && misses[i] + margins[i] <= GOOD_ENOUGH
    );
    return { loss: length(misses), margin: length(margins), isPrecise, isGoodEnough };
  }

  /** The runs after which more would add only idle digits. */
  runsForPrecision(evidence: Evidence): number {
    const means = this.#meansOf(evidence);
    if (means === undefined) return Infinity;
    const growths = Object.values(this.measures).map((kind, i) => {
      const { value, margin, count } = means[i];
      const tolerance = this.targets[i]?.tolerance ?? extremeTolerance(value, kind);
      return Math.max(MIN_VALUES / count, margin && (margin / (PRECISE * tolerance)) ** 2);
    });
    return Math.ceil(evidence.runs * Math.max(...growths));
  }

  // These margins only steer the search. The pick is judged by its intervals on fresh seeds.
  #meansOf({ tallies, spans }: Evidence): Mean[] | undefined {
    if (tallies.some(({ runs }) => runs === 0)) return undefined;
    return Object.values(this.measures).map((kind, i) => {
      const sample = sampleOf(tallies[i]);
      const { mean, count } = sample;
      const reach = reachFor(sample, kind);
      if (reach !== undefined) {
        return { value: mean, margin: reach.below / 2 + reach.above / 2, count };
      }
      return {
        value: mean,
        margin: count > 1 ? UNSEEN_VALUES * spans[i] / count : Infinity,
        count,
      };
    });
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

/** How near an extreme is near enough: 1% of it, and for a share a point or a tenth of its rarer side. */
function extremeTolerance(value: number, kind: MeasureKind): number {
  if (kind !== "binary") return Math.abs(value) / 100;
  return Math.min(0.01, value / 10, (1 - value) / 10);
}

// Unlike Math.hypot, a square root is rounded alike everywhere.
function length(vector: readonly number[]): number {
  const unit = unitNear(Math.max(...vector));
  return unit * Math.sqrt(vector.reduce((sum, part) => sum + (part / unit) ** 2, 0));
}
