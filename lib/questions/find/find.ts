import { checkSeeds, design, requireNumeric } from "../../experiments/design.ts";
import { type Combination, Sweep } from "../../experiments/sweep.ts";
import { InputError } from "../../engine/errors.ts";
import type { MeasureKinds, Measures } from "../../engine/data.ts";
import { nameOf } from "../../engine/names.ts";
import { resolveRules } from "../../engine/rules.ts";
import { listed } from "../../engine/text.ts";
import { axesOf, type Lists } from "../../options/sweeps.ts";
import type { Question, Subject } from "../question.ts";
import { parseCondition } from "./condition.ts";
import { type Found, type Scan, scan } from "./scan.ts";
import { shrunk } from "./shrink.ts";

/** The runs that `find` looks through, over all combinations, unless the user says otherwise. */
export const FIND_RUNS = 1_000_000;

/** What `find` is asked. */
export interface FindRequest {
  readonly vary?: Lists;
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
  const { game } = subject;
  const { where = [], count = 1, shrink = false } = request;
  const { vary, measures } = design(game, { ...subject, vary: axesOf(request.vary), runs: 1 });
  const sweep = new Sweep({ vary });
  const rules = resolveRules(game, subject.given, sweep.at(0));
  const order = orderOf(request, measures);
  if (where.length === 0 && order === undefined) {
    throw new InputError((names) =>
      `find needs ${listed(["where", "min", "max"].map(names.of), "or")}.`
    );
  }
  if (where.length === 0 && shrink) {
    throw new InputError((names) =>
      `${names.of("shrink")} needs a ${names.of("where")} to keep true.`
    );
  }
  const { runs = Math.ceil(FIND_RUNS / sweep.count) } = request;
  const whole: Scan = {
    rules,
    measures,
    combinations: Array.from({ length: sweep.count }, (_, i) => sweep.at(i)),
    ...checkSeeds({ ...subject, runs }, sweep.count),
    conditions: where.map((text) => parseCondition(text, { game, measures, rules })),
    count,
    order,
  };
  return {
    measures,
    mostRuns: runs * sweep.count,
    async answer(play): Promise<FindResult> {
      const last = shrink ? await shrunk(whole, { subject, vary, play }) : whole;
      const { found, seeds } = last ? await scan(last, play) : { found: [], seeds: runs };
      if (found.length > 0) {
        // A scan that stops early skips the check that plug-ins repeat, so the match gets its own.
        const [{ rules, seed }] = found;
        for await (const _ of play([{ rules, firstSeed: seed, count: 1 }], measures));
      }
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
    throw new InputError((names) => `Give ${names.of("min")} or ${names.of("max")}, not both.`);
  }
  const measure = min ?? max;
  if (measure === undefined) return undefined;
  requireNumeric(measure, { option: nameOf(min === undefined ? "max" : "min"), measures });
  return { measure, sign: min === undefined ? -1 : 1 };
}

function rowOf({ seed, rules, measures }: Found, kinds: MeasureKinds): FindResult["found"][0] {
  const present = Object.entries(measures)
    .filter(([name, value]) => Object.hasOwn(kinds, name) && value !== undefined);
  return { seed, rules, measures: Object.fromEntries(present) as Measures };
}
