import type { Table } from "../../experiments/experiment.ts";
import { headerOf } from "../../experiments/tables.ts";
import { quote } from "../../engine/text.ts";
import { BATCH_OPTIONS } from "../../options/batch.ts";
import { flagsOf, type Options } from "../../options/option.ts";
import type { Plugins } from "../../plugins/load.ts";
import { type BatchPlan, finishBatch, planBatch, warnOfChanges } from "../../requests/batch.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, namedGames } from "../command.ts";
import { Interrupted } from "../interrupt.ts";
import { RowLayout } from "../row_layout.ts";
import { FORMAT_FLAG, formatOf } from "../standard_flags.ts";
import { notice, output, roomForOutput } from "../terminal.ts";
import { noticeNoWorkers, withTypedRequest } from "../typed_request.ts";
import { MissingMeasures, noticeMissing } from "./missing_measures.ts";
import { printSummary } from "./print_summary.ts";
import { watchExperiment } from "./watch.ts";

/** Plays many seeds. */
export const command: Command = {
  usage: "batch GAME [RULES] [FLAGS]",
  description: "Plays a game with many seeds, and prints the mean of each measure with its 95% " +
    "confidence interval. With --vary, the batch is a parameter sweep.",
  details: [
    "Every combination of the varied rules is played with the same seeds. A batch uses all " +
    "the cores, and its results do not depend on how many there are.",
    "With --out, the results are saved in a folder that report, compare and merge can read. " +
    "If the batch is interrupted, give the same command with --resume.",
  ],
  manual: ["experiments.md"],
  flags: { ...flagsOf(BATCH_OPTIONS as Options), format: FORMAT_FLAG },
  refusals: {
    seed: "batch plays many seeds: give the first as --first-seed N. " +
      "(The batches from seeds 1 and 2 share all their runs but one.)",
  },
  examples: [
    "batch haunt --runs 1000",
    "batch haunt --vary hunters=1..8 --vary fear=5..15:5 --measure solved",
    "batch haunt --vary hunters=2,4 --baseline hunters=2",
    "batch haunt --threads seeded --locks unordered --measure deadlocked",
    "batch collect --runs 1e6 --out results --resume",
    "batch --from results --first-seed 1e6 --out more",
  ],
  implying: { flag: "from", gameOf },
  games: namedGames,
  run,
};

async function gameOf(path: string, plugins: Plugins): Promise<string> {
  const { readExperiment } = await import("../../requests/from.ts");
  return (await readExperiment(path, plugins)).game;
}

async function run(args: Arguments, plugins: Plugins): Promise<number> {
  const format = formatOf(args);
  const typing = { name: "batch", options: BATCH_OPTIONS, args, plugins };
  await withTypedRequest(typing, async ({ game, request }, signal) => {
    const plan = await planBatch(game, { request: { ...request, signal } });
    const { rows = "summary", out } = request;
    noticeNoWorkers(request);
    try {
      if (out === undefined && rows !== "summary") await showRows(plan, { rows, format });
      else await showSummary(plan, format);
    } catch (error) {
      if (error instanceof Interrupted && out === undefined) {
        error.add(" With --out DIR, a batch can be resumed.");
      }
      throw error;
    }
  });
  return 0;
}

async function showSummary(plan: BatchPlan, format: "text" | "csv"): Promise<void> {
  const { experiment, out } = plan;
  const { summary, written } = await finishBatch(plan, { play: watchExperiment, warn: notice });
  if (out !== undefined && written.length === 0) notice(`${quote(out)} is finished already.`);
  await printSummary(summary, { experiment, format });
  if (written.length > 0) notice(`Wrote ${written.join(", ")}`);
}

async function showRows(
  plan: BatchPlan,
  { rows, format }: { rows: Table; format: "text" | "csv" },
): Promise<void> {
  const { experiment, how } = plan;
  await warnOfChanges(plan, notice);
  const isTerminal = Deno.stdout.isTerminal();
  const decoder = new TextDecoder();
  const layout = format === "text" || isTerminal ? new RowLayout(format) : undefined;
  let header = headerOf(experiment, rows);
  // Rows that scroll by are their own progress, and would tear a bar apart.
  const options = { ...how, tables: [rows], hasBar: !isTerminal };
  const missing = new MissingMeasures();
  for await (const piece of watchExperiment(experiment, options)) {
    const { tables } = piece;
    missing.add(piece);
    output(layout?.add(header + decoder.decode(tables[rows])) ?? header);
    if (layout === undefined) output(tables[rows]!);
    header = "";
    await roomForOutput(how.signal);
  }
  output(layout === undefined ? header : layout.add(header) + layout.rest());
  noticeMissing(missing.names);
}
