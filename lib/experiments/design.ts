import type { Arithmetic } from "../engine/arithmetic.ts";
import { InputError } from "../engine/errors.ts";
import type { MeasureKinds } from "../engine/data.ts";
import type { Game } from "../engine/game.ts";
import { flagOf, formatRule, spell, type Words } from "../engine/names.ts";
import type { GivenRules, Rules } from "../engine/rule_spec.ts";
import { checkRule, isDefault, resolveRules, ruleOf, takesFile } from "../engine/rules.ts";
import { MAX_SEED } from "../engine/stream.ts";
import { counted, defuse, grouped, listed, printable, quote, suggestion } from "../engine/text.ts";
import { DEFAULT_START_MS } from "../engine/clock.ts";
import type { PluginStamp } from "./plugin_stamp.ts";
import {
  type Axis,
  type Baseline,
  countCombinations,
  type Experiment,
  MAX_COMBINATIONS,
  MAX_RUNS,
  type Shard,
  type Table,
} from "./experiment.ts";
import { Sweep } from "./sweep.ts";
import { numericMeasures } from "./tables.ts";

/** The runs of each combination, unless the user says otherwise. */
export const DEFAULT_RUNS = 10_000;

/** What an error calls one of the measures that a request names. */
export const MEASURE_OPTION: Words = (names) => names.either("A name in measures", "--measure");

/** What an experiment is to be. Each part is legal by itself, but they may not go together. */
export interface Outline {
  readonly given?: GivenRules;
  readonly vary?: readonly Axis[];
  readonly baseline?: Baseline;
  readonly runs?: number;
  readonly firstSeed?: number;
  readonly rows?: Table;
  readonly startMs?: number;
  /** The measures to keep in the summary; without any, all are kept. */
  readonly measures?: readonly string[];
  readonly plugins?: readonly PluginStamp[];
  readonly arithmetic?: Arithmetic;
  readonly shard?: Shard;
}

/** Checks all that is asked of a batch, every combination included, before any work. */
export function design(game: Game, request: Outline): Experiment {
  const { given = {}, baseline, rows = "runs", startMs = DEFAULT_START_MS } = request;
  const vary = checkAxes(game, { vary: request.vary ?? [], given });
  limitCombinations(countCombinations(vary));
  if (baseline !== undefined) checkBaseline(baseline, vary);
  const sweep = new Sweep({ vary });
  const seeds = checkSeeds(request, sweep.count);
  const first = resolveRules(game, given, sweep.at(0));
  const measures = measuresOf(game, { sweep, first });

  const fixed = Object.entries(first).filter(([key]) => vary.every(({ rule }) => rule !== key));
  const { rules = [], defaults = [] } = Object.groupBy(
    fixed,
    ([key, value]) => isDefault(value, ruleOf(game, key)) ? "defaults" : "rules",
  );
  return {
    game: game.name,
    rules: Object.fromEntries(rules),
    defaults: Object.fromEntries(defaults),
    vary,
    baseline,
    ...seeds,
    rows,
    start: rows === "events" ? new Date(startMs).toISOString() : undefined,
    columns: game.columns,
    measures,
    summarized: chooseMeasures(measures, request.measures ?? []),
    plugins: request.plugins ?? [],
    arithmetic: request.arithmetic,
    shard: request.shard,
  };
}

/** Refuses a sweep of more combinations than the limit. */
export function limitCombinations(count: number | bigint): void {
  if (count <= MAX_COMBINATIONS) return;
  const limit = grouped(MAX_COMBINATIONS);
  throw new InputError((names) =>
    `${names.of("vary")} makes ${grouped(count)} combinations, but the limit is ${limit}.`
  );
}

/** Refuses to vary a rule that is a file. */
export function requireVariable(game: Game, key: string): void {
  if (!takesFile(ruleOf(game, key).spec)) return;
  throw new InputError((names) =>
    `${names.of(key)} is a file and cannot be varied. Run a batch for each.`
  );
}

/** Refuses varied rules that are also set, or are varied over illegal values. */
export function checkAxes(
  game: Game,
  { vary, given }: { vary: readonly Axis[]; given: GivenRules },
): Axis[] {
  return vary.map(({ rule, values }) => {
    const refuse = (problem: string): InputError =>
      new InputError((names) => `${names.of(rule)} ${problem}`);
    requireVariable(game, rule);
    if (given[rule] !== undefined) throw refuse("is both set and varied. Give only one of them.");
    if (!Array.isArray(values) || values.length === 0) {
      throw refuse(`needs a list of values to vary over, not ${quote(values)}.`);
    }
    limitCombinations(values.length);
    const seen = new Set<Axis["values"][number]>();
    for (const value of values) {
      if (seen.has(value)) throw refuse(`is varied over ${formatRule(value)} twice.`);
      checkRule(value, ruleOf(game, rule));
      if (typeof value === "string") checkLabel(value, { values, refuse });
      seen.add(value);
    }
    return { rule, values: [...seen] };
  });
}

/** A varied value is a cell of each table, by which its rows are found when the table is read. */
function checkLabel(
  text: string,
  { values, refuse }: { values: Axis["values"]; refuse(problem: string): InputError },
): void {
  if (text !== printable(text).trim().toWellFormed()) {
    throw refuse(
      `cannot be varied over ${quote(text)}. Each value labels rows, so it must be one line of ` +
        "printable text, with no space at either end.",
    );
  }
  if (defuse(text) !== text && values.includes(defuse(text))) {
    throw refuse(
      `is varied over ${quote(text)} and ${quote(defuse(text))}, which CSV writes alike.`,
    );
  }
}

function checkBaseline({ rule, value }: Baseline, vary: readonly Axis[]): void {
  const values = vary.find((axis) => axis.rule === rule)?.values;
  if (values?.includes(value)) return;
  throw new InputError((names) => {
    const name = names.either(rule, flagOf(rule));
    const start = `${names.of("baseline")} names ${name}`;
    if (values === undefined) {
      return `${start}, which is not varied. Add it to ${names.of("vary")}.`;
    }
    const known = values.length > 10 ? "" : `: ${listed(values.map(formatRule), "or")}`;
    return `${start}=${printable(formatRule(value))}, which must be one of its values in ` +
      `${names.of("vary")}${known}.`;
  });
}

/** Refuses more runs than the limit, and seeds past the last. */
export function checkSeeds(
  { runs = DEFAULT_RUNS, firstSeed = 0 }: Pick<Outline, "runs" | "firstSeed">,
  combinations: number,
): { firstSeed: number; runs: number } {
  if (runs * combinations > MAX_RUNS) {
    throw new InputError(
      `${counted(runs, "run")} of ${counted(combinations, "combination")} are more than the ` +
        `limit of ${grouped(MAX_RUNS)} runs in all.`,
    );
  }
  if (runs - 1 > MAX_SEED - firstSeed) {
    throw new InputError((names) =>
      `${counted(runs, "run")} from ${names.option("firstSeed", firstSeed)} ` +
      `go past the last seed, ${MAX_SEED} (2^53 - 1).`
    );
  }
  return { firstSeed, runs };
}

function measuresOf(
  game: Game,
  { sweep, first }: { sweep: Sweep; first: Rules },
): MeasureKinds {
  let widest: MeasureKinds = {};
  const all = {};
  for (let combination = 0; combination < sweep.count; combination++) {
    const rules = { ...first, ...sweep.at(combination) };
    game.validateRules?.(rules);
    const kinds = game.measures(rules);
    if (Object.keys(kinds).length > Object.keys(widest).length) widest = kinds;
    Object.assign(all, kinds);
  }
  return { ...widest, ...all };
}

function chooseMeasures(measures: MeasureKinds, named: readonly string[]): string[] {
  for (const name of named) requireNumeric(name, { option: MEASURE_OPTION, measures });
  return numericMeasures(measures).filter((name) => named.length === 0 || named.includes(name));
}

/** Refuses a name that is not one of a measure that has a mean. */
export function requireNumeric(
  name: string,
  { option, measures }: { option: Words; measures: MeasureKinds },
): void {
  const numeric = numericMeasures(measures);
  if (numeric.includes(name)) return;
  const cause = Object.hasOwn(measures, name) ? ": it is text, which has no mean" : "";
  const hint = numeric.length > 0 ? ` ${suggestion(String(name), numeric)}` : "";
  throw new InputError((names) =>
    `${spell(option, names)} cannot be ${quote(name)}${cause}.${hint}`
  );
}
