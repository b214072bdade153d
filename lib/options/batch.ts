// The options of a batch.
import { DEFAULT_RUNS } from "../experiments/design.ts";
import {
  type Experiment,
  MAX_RUNS,
  MAX_SHARDS,
  type Shard,
  type Table,
} from "../experiments/experiment.ts";
import { isNarrowed, TABLES } from "../experiments/tables.ts";
import { InputError } from "../engine/errors.ts";
import { type Names, spell } from "../engine/names.ts";
import { checkWhole, parseWhole } from "../engine/numbers.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { grouped, quote } from "../engine/text.ts";
import { DEFAULT_START_MS } from "../engine/clock.ts";
import { type Call, callOf, commandParts, hiddenPaths } from "./command_line.ts";
import {
  choiceOption,
  namesOption,
  type Option,
  type Options,
  switchOption,
  textOption,
  wholeOption,
} from "./option.ts";
import { FORCE, SEEDS_OPTIONS, type SeedsRequest } from "./shared.ts";
import { BASELINE, type Lists, VARY_LISTS } from "./sweeps.ts";

/** What can be asked of a batch. */
export interface BatchRequest extends SeedsRequest {
  readonly vary?: Lists;
  readonly baseline?: GivenRules;
  readonly runs?: number;
  readonly measures?: readonly string[];
  readonly rows?: Table | "summary";
  readonly start?: string;
  readonly shard?: Shard;
  readonly from?: string;
  readonly out?: string;
  readonly resume?: boolean;
  readonly force?: boolean;
}

const SHARD: Option<Shard> = {
  value: "I/N",
  help: "play only shard I of N; merge joins the shards",
  read([word]) {
    const parts = word.split("/");
    if (parts.length !== 2) {
      throw new InputError(`--shard takes I/N, like 2/8, not ${quote(word)}.`);
    }
    const count = parseWhole(parts[1], { name: "The N of --shard I/N", min: 1, max: MAX_SHARDS });
    const index = parseWhole(parts[0], { name: `The I of --shard I/${count}`, min: 1, max: count });
    return { index, count };
  },
  write: ({ index, count }) => [`${index}/${count}`],
  check(value, name) {
    const partOf = (key: string) => (names: Names): string => `${spell(name, names)}.${key}`;
    const count = checkWhole(Object(value).count, {
      name: partOf("count"),
      min: 1,
      max: MAX_SHARDS,
    });
    checkWhole(Object(value).index, { name: partOf("index"), min: 1, max: count });
  },
};

const { firstSeed, ...HOW } = SEEDS_OPTIONS;

/** The options of a batch, in the order of its help and of its printed commands. */
export const BATCH_OPTIONS: Options<BatchRequest> = {
  vary: VARY_LISTS,
  baseline: BASELINE,
  runs: wholeOption(
    `number of seeds for each combination of rules (default ${grouped(DEFAULT_RUNS)})`,
    {
      min: 1,
      max: MAX_RUNS,
    },
  ),
  firstSeed,
  measures: {
    ...namesOption({
      value: "NAME",
      help: "summarize only this measure; repeatable",
      isRepeatable: true,
    }),
    flag: "measure",
  },
  rows: choiceOption({
    value: "LEVEL",
    help: "what a row of the output is: summary (default), runs, ticks or events",
  }, [
    "summary",
    ...TABLES,
  ]),
  start: textOption({
    value: "TIME",
    help: "first timestamp of each run's events (default 2000-01-01T00:00:00Z)",
  }),
  ...HOW,
  shard: SHARD,
  from: textOption({
    value: "DIR",
    help: "repeat the batch saved in DIR, or in a batch.json; other flags override its " +
      "settings",
  }),
  out: textOption({
    value: "DIR",
    help: "save batch.json, summary.csv, runs.csv and the table that --rows names",
  }),
  resume: switchOption("continue the batch in the --out folder, or start it if there is none"),
  force: FORCE,
};

/** The request for an experiment. It leaves out most of what is so by default. */
export function requestFor(experiment: Experiment): BatchRequest & { rules: GivenRules } {
  const { rules, vary, baseline, runs, firstSeed, rows, start, shard, summarized } = experiment;
  return {
    rules,
    vary: Object.fromEntries(vary.map(({ rule, values }) => [rule, values])),
    baseline: baseline && { [baseline.rule]: baseline.value },
    runs,
    firstSeed: firstSeed > 0 ? firstSeed : undefined,
    measures: isNarrowed(experiment) ? summarized : undefined,
    rows: rows === "runs" ? undefined : rows,
    start: start && Date.parse(start) !== DEFAULT_START_MS ? start : undefined,
    shard,
  };
}

/** The call that asks for a batch. */
export function batchCall(request: BatchRequest & { rules: GivenRules }): Call {
  return callOf("batch", { options: BATCH_OPTIONS, request });
}

/** A call about a stored experiment's game, as a shell takes it. */
export function storedCommandParts(call: Call, { game, defaults, plugins }: Experiment): string[] {
  return commandParts(call, { game: { name: game, defaults }, paths: hiddenPaths(plugins) });
}
