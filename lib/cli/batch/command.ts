import { DEFAULT_RUNS } from "../../batch/design.ts";
import type { Table } from "../../batch/experiment.ts";
import { summaryOf } from "../../batch/summary.ts";
import { headerOf } from "../../batch/tables.ts";
import type { SweepTotals } from "../../statistics/tally.ts";
import { grouped } from "../../engine/text.ts";
import type { Plugins } from "../../plugins/load.ts";
import { type Arguments, OWN, type Tokens } from "../arguments.ts";
import { type Command, namedGames } from "../command.ts";
import { Interrupted, interruptible } from "../interrupt.ts";
import { RowLayout } from "../row_layout.ts";
import { FORCE_FLAG, FORMAT_FLAG } from "../standard_flags.ts";
import { noticeNoWorkers, output, roomForOutput } from "../terminal.ts";
import { SEEDED_FLAGS } from "../thread_flags.ts";
import { MissingMeasures, noticeMissing } from "./missing_measures.ts";
import { type BatchPlan, planBatch } from "./plan.ts";
import { printSummary } from "./print_summary.ts";
import { watchExperiment } from "./watch.ts";

/** Plays many seeds. */
export const command: Command = {
  usage: "batch GAME [RULES] [FLAGS]",
  description: "Plays the same seeds for every combination of the varied rules, on every core, " +
    "and gives each measure's mean with its 95% interval.",
  flags: {
    runs: { value: "N", help: `seeds for each combination (default ${grouped(DEFAULT_RUNS)})` },
    "first-seed": { value: "N", help: "the first of those seeds (default 0)" },
    vary: {
      value: "RULE=VALUES",
      help: "a list (random,methodical) or a range (1..8, 0.1..0.7:0.1); may be repeated",
      isRepeatable: true,
    },
    baseline: {
      value: "RULE=VALUE",
      help: "compare a varied rule's other values with this one, seed by seed",
    },
    rows: { value: "LEVEL", help: "summary (default), runs, ticks or events" },
    measure: {
      value: "NAME",
      help: "keep only this measure in the summary; may be repeated",
      isRepeatable: true,
    },
    format: FORMAT_FLAG,
    jobs: { value: "N", help: "workers (default: one a core); never changes the results" },
    start: { value: "TIME", help: "each run's first timestamp (default 2000-01-01T00:00:00Z)" },
    out: { value: "DIR", help: "write batch.json, summary.csv, runs.csv and the table of --rows" },
    resume: { help: "finish the batch in DIR, or start it if it has not begun" },
    force: FORCE_FLAG,
    from: {
      value: "DIR",
      help: "play the batch of DIR, or of a batch.json, again; flags override",
    },
    shard: { value: "I/N", help: "play only part I of N, for merge to join" },
    ...SEEDED_FLAGS,
  },
  refusals: {
    seed: "batch plays many seeds: give the first as --first-seed N. " +
      "(The batches from seeds 1 and 2 share all their runs but one.)",
  },
  examples: [
    "batch haunt --vary hunters=1..8 --vary boredom=10..30:5 --measure solved",
    "batch haunt --vary strategy=random,methodical --baseline strategy=random",
    "batch haunt --threads seeded --locks unordered --vary hunters=1..6 --measure deadlocked",
    "batch collect --runs 1e6 --out results --resume",
    "batch --from results --first-seed 1e6 --out more",
  ],
  withImpliedGame,
  games: namedGames,
  run,
};

// Without a GAME, `--from` cannot be a rule, whatever the plug-ins call theirs.
async function withImpliedGame(tokens: Tokens, plugins: Plugins): Promise<Tokens> {
  const { words, typed } = tokens;
  const from = typed.find(({ name }) => name === `${OWN}from`) ??
    typed.find(({ name }) => name === "from");
  if (words.length > 0 || !from?.value) return tokens;
  const { readExperiment } = await import("./from.ts");
  return {
    words: [readExperiment(from.value, plugins).game],
    typed: typed.map((flag) => flag === from ? { ...flag, name: `${OWN}from` } : flag),
  };
}

async function run(args: Arguments, plugins: Plugins): Promise<number> {
  const plan = await planBatch(args, plugins), { out, rows, workers } = plan;
  if (workers === 0 && !args.has("jobs")) noticeNoWorkers();
  const work = async (signal: AbortSignal): Promise<void> => {
    if (plan.earlier !== undefined) {
      const { noticeChanges } = await import("./from.ts");
      await noticeChanges(plan.earlier, { path: args.text("from")!, plugins, workers, signal });
    }
    if (out !== undefined) {
      const { saveBatch } = await import("./save_folder.ts");
      return await saveBatch(plan, { out, signal });
    }
    try {
      await (rows === "summary" ? showSummary(plan, signal) : showRows(plan, { rows, signal }));
    } catch (error) {
      if (error instanceof Interrupted) error.message += " With --out DIR, a batch can be resumed.";
      throw error;
    }
  };
  await interruptible(work, { hasPluginHere: plugins.urls.length > 0 && workers === 0 });
  return 0;
}

async function showSummary(plan: BatchPlan, signal?: AbortSignal): Promise<void> {
  const { experiment, plugins, workers, format } = plan, totals: SweepTotals = new Map();
  for await (const _ of watchExperiment(experiment, { totals, plugins, workers, signal }));
  await printSummary((await summaryOf(experiment, { totals })).csv, { experiment, format });
}

async function showRows(
  { experiment, plugins, workers, format }: BatchPlan,
  { rows, signal }: { rows: Table; signal?: AbortSignal },
): Promise<void> {
  const isTerminal = Deno.stdout.isTerminal(), decoder = new TextDecoder();
  const layout = format === "text" || isTerminal ? new RowLayout(format) : undefined;
  let header = headerOf(experiment, rows);
  // Rows that scroll by are their own progress, and would tear a bar apart.
  const options = { tables: [rows], plugins, workers, signal, hasBar: !isTerminal };
  const missing = new MissingMeasures();
  for await (const piece of watchExperiment(experiment, options)) {
    const { tables } = piece;
    missing.add(piece);
    output(layout?.add(header + decoder.decode(tables[rows])) ?? header);
    if (layout === undefined) output(tables[rows]!);
    header = "";
    await roomForOutput(signal);
  }
  output(layout === undefined ? header : layout.add(header) + layout.rest());
  noticeMissing(missing.names);
}
