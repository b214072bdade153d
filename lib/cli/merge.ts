import { flagsOf, type Options } from "../options/option.ts";
import { MERGE_OPTIONS } from "../options/results.ts";
import { mergeBatches } from "../requests/merge.ts";
import type { Arguments } from "./arguments.ts";
import { printSummary } from "./batch/print_summary.ts";
import type { Command } from "./command.ts";
import { Interrupted, interruptible } from "./interrupt.ts";
import { formatOf } from "./standard_flags.ts";
import { notice } from "./terminal.ts";

/** Joins the shards of a batch, or batches of adjacent seeds. */
export const command: Command = {
  usage: "merge DIR... --out DIR [FLAGS]",
  description: "Joins several saved batches into one.",
  details: [
    "The folders are either the shards that batch --shard wrote, or batches of the same " +
    "experiment with adjacent ranges of seeds. They can be given in any order. The result " +
    "has the same bytes as a single batch of all the runs. merge plays no runs, so it " +
    "needs no plug-in.",
  ],
  manual: ["cluster.md"],
  flags: {
    ...flagsOf(MERGE_OPTIONS as Options),
    format: { value: "text|csv", help: "format of the printed summary (default text)" },
  },
  examples: ["merge shards/* --out results", "merge first more --out all"],
  games: () => [],
  run,
};

async function run(args: Arguments): Promise<number> {
  const format = formatOf(args);
  const request = args.options(MERGE_OPTIONS);
  await interruptible(async (signal) => {
    try {
      const { experiment, summary, written } = await mergeBatches(args.words, {
        ...request,
        signal,
      });
      await printSummary(summary, { experiment, format });
      notice(`Wrote ${written.join(", ")}`);
    } catch (error) {
      if (error instanceof Interrupted) error.add(" To merge again, give the same command.");
      throw error;
    }
  });
  return 0;
}
