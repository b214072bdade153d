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
  usage: "merge DIR... --out DIR",
  description:
    "Joins the folders that batch --shard wrote, or batches that differ only in having " +
    "adjacent seeds, into the very bytes of one batch over them all. It takes them in any order, " +
    "and needs no plug-in.",
  flags: {
    ...flagsOf(MERGE_OPTIONS as Options),
    format: { value: "text|csv", help: "how the summary is printed (default text)" },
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
