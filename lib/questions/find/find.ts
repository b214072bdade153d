import { checkSeeds, design, requireNumeric } from "../../batch/design.ts";
import type { Axis } from "../../batch/experiment.ts";
import { type Combination, Sweep } from "../../batch/sweep.ts";
import { InputError } from "../../engine/errors.ts";
import type { MeasureKinds, Measures } from "../../engine/data.ts";
import { quote } from "../../engine/text.ts";
import { checkWhole } from "../../engine/numbers.ts";
import type { Play, Question, Subject } from "../question.ts";
import { rangesOf, Space, type Varied } from "../space.ts";
import { parseCondition } from "./condition.ts";
import { type Found, type Scan, scan } from "./scan.ts";
import { shrinkPoint } from "./shrink.ts";

/** The runs that `find` looks through, over all combinations, unless the user says otherwise. */
export const FIND_RUNS = 1_000_000;

/** The range of `--count`. The matches are kept in memory. */
export const COUNT_RANGE = { min: 1, max: 10_000 };

// Smaller rules are tried on this many times the seeds that a first match took, and no fewer.
const SHRINK_FACTOR = 10, MIN_SHRINK_SEEDS = 1_000;

/** What `find` is asked. */
export interface FindRequest {
  readonly vary: readonly Axis[];
  readonly where?: readonly string[];
  readonly min?: string;
  readonly max?: string;
  readonly count?: number;
  readonly runs?: number;
  readonly shrink?: boolean;
}

/**
 * The answer of `find`.
 *
 * @internal
 */
export interface FindResult<Varied = Combination, Measured = Measures> {
  /** The keys of the rules that were varied or shrunk. */
  readonly varied: readonly string[];
  /** The matching runs, each with those rules. */
  readonly found: readonly { seed: number; rules: Varied; measures: Measured }[];
  /** The runs that were looked through; after shrinking, those under the smallest rules. */
  readonly tried: number;
}

/** Asks for runs that meet some conditions. */
export function findQuestion(subject: Subject, request: FindRequest): Question<FindResult> {
  const { game } = subject, { where = [], count = 1, shrink = false } = request;
  const { vary, measures } = design(game, { ...subject, vary: request.vary, runs: 1 });
  const sweep = new Sweep({ vary }), rules = subject.resolve(sweep.at(0));
  if (!Array.isArray(where)) throw new InputError(`where must be a list, not ${quote(where)}.`);
  const order = orderOf(request, measures);
  if (where.length === 0 && order === undefined) {
    throw new InputError("find needs --where CONDITION, --min MEASURE or --max MEASURE.");
  }
  if (where.length === 0 && shrink) throw new InputError("--shrink needs a --where to keep true.");
  const { runs = Math.ceil(FIND_RUNS / sweep.count) } = request;
  const whole: Scan = {
    rules,
    measures,
    combinations: Array.from({ length: sweep.count }, (_, i) => sweep.at(i)),
    ...checkSeeds({ ...subject, runs }, sweep.count),
    conditions: where.map((text) => parseCondition(text, { game, measures, rules })),
    count: checkWhole(count, { name: "--count", ...COUNT_RANGE }),
    order,
  };
  return {
    measures,
    mostRuns: runs * sweep.count,
    async answer(play): Promise<FindResult> {
      const last = shrink ? await shrunk(whole, { subject, vary, play }) : whole;
      const { found, seeds } = last ? await scan(last, play) : { found: [], seeds: runs };
      // A scan that stops early cuts short the check of plug-ins, which a last task then gets.
      const again = found.slice(0, 1).map(({ rules, seed }) => ({
        rules,
        firstSeed: seed,
        count: 1,
      }));
      for await (const _ of play(again, measures));
      const { combinations } = last ?? whole;
      return {
        varied: Object.keys(combinations[0]),
        found: found.map((run) => rowOf(run, measures)),
        tried: seeds * combinations.length,
      };
    },
  };
}

function orderOf({ min, max }: FindRequest, measures: MeasureKinds): Scan["order"] {
  if (min !== undefined && max !== undefined) {
    throw new InputError("Give --min or --max, not both.");
  }
  const measure = min ?? max;
  if (measure === undefined) return undefined;
  requireNumeric(measure, { flag: min === undefined ? "--max" : "--min", measures });
  return { measure, sign: min === undefined ? -1 : 1 };
}

/** The scan for the shortest matches under the smallest rules, if there is any match. */
async function shrunk(
  whole: Scan,
  { subject, vary, play }: { subject: Subject; vary: readonly Axis[]; play: Play },
): Promise<Scan | undefined> {
  const first = { ...whole, count: 1, order: undefined };
  const { found: [match], seeds } = await scan(first, play);
  if (match === undefined) return undefined;
  const values = vary.length > 0 ? vary.map((axis) => upTo(axis, match)) : spansBelow(subject);
  const space = new Space(subject, rangesOf(values, { ...subject, given: {} }));
  const runs = Math.min(whole.runs, Math.max(MIN_SHRINK_SEEDS, SHRINK_FACTOR * seeds));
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
function upTo({ rule, values }: Axis, { rules: { [rule]: most } }: Found): Varied {
  return { rule, values: typeof most === "number" ? values.filter((at) => +at <= most) : [most] };
}

/** For every rule that is a number, the values from its least, or from 0, to its present one. */
function spansBelow({ game, resolve }: Subject): Varied[] {
  return Object.entries(resolve({})).flatMap(([rule, to]) => {
    const spec = game.rules[rule], from = "min" in spec ? Math.max(0, spec.min) : Infinity;
    return typeof to === "number" && from < to ? [{ rule, values: { from, to } }] : [];
  });
}

function rowOf({ seed, rules, measures }: Found, kinds: MeasureKinds): FindResult["found"][0] {
  const present = Object.entries(measures)
    .filter(([name, value]) => Object.hasOwn(kinds, name) && value !== undefined);
  return { seed, rules, measures: Object.fromEntries(present) as Measures };
}
