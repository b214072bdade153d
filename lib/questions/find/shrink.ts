import type { Axis, VariedValue } from "../../experiments/experiment.ts";
import { resolveRules } from "../../engine/rules.ts";
import type { Ranges } from "../../options/sweeps.ts";
import type { Play, Subject } from "../question.ts";
import { type Point, rangesOf, RuleSpace } from "../rule_space.ts";
import { type Found, type Scan, scan } from "./scan.ts";

// Smaller rules are tried on this many times the seeds that a first match took, and no fewer.
const SEEDS_FACTOR = 10;
const MIN_SEEDS = 1_000;

const MAX_PASSES = 8;

/** The scan for the shortest matches under the smallest rules, if there is any match. */
export async function shrunk(
  whole: Scan,
  { subject, vary, play }: { subject: Subject; vary: readonly Axis[]; play: Play },
): Promise<Scan | undefined> {
  const first = { ...whole, count: 1, order: undefined };
  const { found: [match], seeds } = await scan(first, play);
  if (match === undefined) return undefined;
  const values = vary.length > 0
    ? Object.fromEntries(vary.map((axis) => [axis.rule, upTo(axis, match)]))
    : spansBelow(subject);
  const space = new RuleSpace(subject, rangesOf(values, { ...subject, given: {} }));
  const runs = Math.min(whole.runs, Math.max(MIN_SEEDS, SEEDS_FACTOR * seeds));
  const point = await shrinkPoint(space.ranges.map(({ count }) => count - 1), async (point) => {
    if (!space.isLegal(point)) return false;
    return (await scan({ ...first, runs, combinations: [space.at(point)] }, play)).found.length > 0;
  });
  return {
    ...whole,
    measures: { ...whole.measures, tick: "whole" },
    combinations: [space.at(point)],
    runs,
    order: whole.order ?? { measure: "tick", sign: 1 },
  };
}

/** A varied rule's numbers up to that of a match. A name has no smaller one. */
function upTo({ rule, values }: Axis, { rules: { [rule]: most } }: Found): VariedValue[] {
  return typeof most === "number" ? values.filter((at) => +at <= most) : [most];
}

/** For every rule that is a number, the values from its least, or from 0, to its present one. */
function spansBelow({ game, given }: Subject): Ranges {
  const spans = Object.entries(resolveRules(game, given)).flatMap(([rule, to]) => {
    const spec = game.rules[rule];
    const from = "min" in spec ? Math.max(0, spec.min) : Infinity;
    return typeof to === "number" && from < to ? [[rule, { from, to }]] : [];
  });
  return Object.fromEntries(spans);
}

/**
 * Lowers each position of a point that `holds` in turn, by bisection, for as long as any can be
 * lowered, as a property test shrinks its example. A lower point that holds may still exist.
 */
export async function shrinkPoint(
  start: Point,
  holds: (point: Point) => Promise<boolean>,
): Promise<Point> {
  let point = start;
  let before: Point | undefined;
  for (let pass = 0; pass < MAX_PASSES && point !== before; pass++) {
    before = point;
    for (let i = 0; i < point.length; i++) {
      // The least value goes first, as a rule that does not matter then takes one try.
      for (let failed = -1; failed + 1 < point[i];) {
        const position = failed < 0 ? 0 : Math.floor((failed + point[i]) / 2);
        if (await holds(point.with(i, position))) point = point.with(i, position);
        else failed = position;
      }
    }
  }
  return point;
}
