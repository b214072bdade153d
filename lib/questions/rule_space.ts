import { checkAxes } from "../experiments/design.ts";
import type { VariedValue } from "../experiments/experiment.ts";
import type { Combination } from "../experiments/sweep.ts";
import { InputError } from "../engine/errors.ts";
import type { MeasureKinds } from "../engine/data.ts";
import type { Rules } from "../engine/rule_spec.ts";
import { resolveRules, withCheckedTables } from "../engine/rules.ts";
import { quote } from "../engine/text.ts";
import { axesOf, type Ranges } from "../options/sweeps.ts";
import { haltonPoints, methodStream } from "./halton.ts";
import type { Subject } from "./question.ts";
import { evenSteps, wholeSteps } from "./steps.ts";

/** How many values a rule takes, and whether neighbours are alike. */
export interface Dimension {
  readonly count: number;
  readonly isOrdered: boolean;
}

/** A varied rule's values by position, numbers rising. They are never all in memory. */
export interface Range extends Dimension {
  readonly rule: string;
  at(position: number): VariedValue;
}

/** The position of a value in each dimension. */
export type Point = readonly number[];

// How many points are asked for their measures, and whether they are legal.
const SURVEYED_POINTS = 1_000;

/** The point at that place in the unit cube. */
export function pointAt(place: readonly number[], dimensions: readonly Dimension[]): Point {
  return dimensions.map(({ count }, i) => Math.min(count - 1, Math.floor(place[i] * count)));
}

/** Checks varied rules, however many combinations they make. A real range moves in `realSteps`. */
export function rangesOf(
  ranges: Ranges | undefined,
  { game, given, realSteps = evenSteps }: Subject & { realSteps?: typeof evenSteps },
): Range[] {
  const vary = axesOf(ranges);
  const listed = vary.map(({ rule, values }) => {
    const { from, to } = Object(values);
    const isSpan = Object.keys(Object(values)).sort().join() === "from,to";
    return { rule, values: isSpan ? [...new Set([from, to])] : values as VariedValue[] };
  });
  return checkAxes(game, { vary: listed, given }).map(({ rule, values }, i): Range => {
    const isOrdered = typeof values[0] === "number";
    if (Array.isArray(vary[i].values)) {
      const list = isOrdered ? values.toSorted((a, b) => Number(a) - Number(b)) : values;
      return { rule, count: list.length, isOrdered, at: (position) => list[position] };
    }
    const [from, to = from] = values as number[];
    if (!isOrdered || to < from) {
      throw new InputError((names) =>
        `A range of ${names.of(rule)} goes from a number up to another, not from ` +
        `${quote(from)} to ${quote(to)}.`
      );
    }
    const isReal = game.rules[rule].kind === "real" && to > from;
    return { rule, isOrdered, ...(isReal ? realSteps : wholeSteps)(from, to) };
  });
}

/** Every combination of some ranges, which may be far too many to list. */
export class RuleSpace {
  readonly ranges: readonly Range[];
  /** A legal point. */
  readonly start: Point;
  /** The measures that any point seems to have. */
  readonly measures: MeasureKinds = {};
  readonly #subject: Subject;
  /** The resolved rules of the start. */
  readonly #rules: Rules;

  constructor(subject: Subject, ranges: readonly Range[]) {
    this.#subject = { ...subject, given: withCheckedTables(subject.game, subject.given) };
    this.ranges = ranges;
    const halton = haltonPoints(ranges.length, methodStream(0));
    const places = Array.from({ length: SURVEYED_POINTS }, (_, i) => halton(i));
    const points = [...places, ranges.map(() => 0), ranges.map(() => 1)]
      .map((place) => pointAt(place, ranges));
    this.start = points.find((point) => succeeds(() => this.resolve(point))) ??
      points[0];
    this.#rules = this.resolve(this.start);
    for (const point of points.filter((point) => this.isLegal(point))) {
      Object.assign(this.measures, subject.game.measures({ ...this.#rules, ...this.at(point) }));
    }
  }

  /** The varied rules at a point. */
  at(point: Point): Combination {
    return Object.fromEntries(this.ranges.map(({ rule, at }, i) => [rule, at(point[i])]));
  }

  /** All the rules at a point, or an error that says why the game refuses them. */
  resolve(point: Point): Rules {
    return resolveRules(this.#subject.game, this.#subject.given, this.at(point));
  }

  /** Whether the game takes a point's rules together. */
  isLegal(point: Point): boolean {
    return succeeds(() =>
      this.#subject.game.validateRules?.({ ...this.#rules, ...this.at(point) })
    );
  }
}

function succeeds(check: () => void): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
