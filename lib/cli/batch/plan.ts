import { design } from "../../batch/design.ts";
import {
  type Experiment,
  MAX_RUNS,
  MAX_SHARDS,
  type Shard,
  type Table,
} from "../../batch/experiment.ts";
import type { Existing } from "../../batch/folder/writer.ts";
import { JOBS_RANGE, workersFor } from "../../batch/play.ts";
import { TABLES } from "../../batch/tables.ts";
import { InputError } from "../../engine/errors.ts";
import { listed, quote } from "../../engine/text.ts";
import { parseWhole } from "../../engine/numbers.ts";
import type { Plugins } from "../../plugins/load.ts";
import type { Arguments } from "../arguments.ts";
import { readRules } from "../rule_flags.ts";
import { formatOf, SEED_RANGE, startOf } from "../standard_flags.ts";
import { gameOfFlags } from "../thread_flags.ts";
import { parseAxis, parseBaseline } from "./sweep_flags.ts";

/** What `batch` was asked to do, checked. */
export interface BatchPlan {
  readonly experiment: Experiment;
  readonly rows: Table | "summary";
  readonly format: "text" | "csv";
  readonly plugins: Plugins;
  /** With none, the main thread plays. */
  readonly workers: number;
  readonly out?: string;
  readonly existing: Existing;
  /** The experiment that `--from` names. */
  readonly earlier?: Experiment;
}

/** Reads the flags of `batch`, and refuses all that is wrong with them before any work. */
export async function planBatch(args: Arguments, plugins: Plugins): Promise<BatchPlan> {
  args.limitWords(1);
  const from = args.has("from") ? await import("./from.ts") : undefined;
  const earlier = from?.readEarlier(args, plugins);
  const { catalog } = plugins, name = earlier?.game ?? args.words[0], out = args.text("out");
  if (name === undefined) {
    const names = listed(catalog.games.map((game) => game.name), "or");
    throw new InputError(`batch needs a game: ${names}.`);
  }
  if (args.has("resume") && out === undefined) {
    throw new InputError("--resume needs --out DIR, the folder of the batch to finish.");
  }
  if (args.has("resume") && args.has("force")) {
    throw new InputError("--resume keeps earlier work and --force replaces it. Give only one.");
  }
  const game = await gameOfFlags(catalog.game(name), args, earlier?.rules);
  const baseline = args.text("baseline"), shard = args.text("shard");
  const rows = args.choice("rows", ["summary", ...TABLES]) ?? "summary";
  const format = formatOf(args), workers = workersFor(args.whole("jobs", JOBS_RANGE));
  const typed = {
    vary: args.all("vary").map((text) => parseAxis(text, game)),
    baseline: baseline === undefined ? undefined : parseBaseline(baseline, game),
    runs: args.whole("runs", { min: 1, max: MAX_RUNS }),
    firstSeed: args.whole("first-seed", SEED_RANGE),
    rows: rows === "summary" ? "runs" as const : rows,
    startMs: startOf(args),
    measures: args.all("measure").flatMap((names) => names.toLowerCase().split(",")),
    plugins: plugins.stamps,
    shard: shard === undefined ? undefined : parseShard(shard),
    ...await readRules(game, args),
  };
  const request = from?.overEarlier(typed, { earlier: earlier!, game, args }) ?? typed;
  const experiment = design(game, request);
  const existing = args.has("resume") ? "resume" : args.has("force") ? "replace" : "refuse";
  return { experiment, rows, format, plugins, workers, out, existing, earlier };
}

function parseShard(text: string): Shard {
  const parts = text.split("/");
  if (parts.length !== 2) throw new InputError(`--shard takes I/N, like 2/8, not ${quote(text)}.`);
  const count = parseWhole(parts[1], { name: "The N of --shard I/N", min: 1, max: MAX_SHARDS });
  const index = parseWhole(parts[0], { name: `The I of --shard I/${count}`, min: 1, max: count });
  return { index, count };
}
