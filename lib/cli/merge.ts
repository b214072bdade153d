import { refuseAnswers } from "../batch/answers.ts";
import { filesOf } from "../batch/folder/layout.ts";
import { mergeFolders } from "../batch/folder/merge.ts";
import { InputError } from "../engine/errors.ts";
import { FORCE } from "../options/shared.ts";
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
    out: { value: "DIR", help: "the folder to write" },
    force: FORCE,
    format: { value: "text|csv", help: "how the summary is printed (default text)" },
  },
  examples: ["merge shards/* --out results", "merge first more --out all"],
  games: () => [],
  run,
};

async function run(args: Arguments): Promise<number> {
  const out = args.text("out"), format = formatOf(args);
  if (args.words.length === 0 || out === undefined) {
    throw new InputError(
      "merge needs the folders to join, and --out: merge shards/* --out results",
    );
  }
  refuseAnswers(out, "merge");
  const existing = args.has("force") ? "replace" : "refuse";
  await interruptible(async (signal) => {
    try {
      const { experiment, summary } = await mergeFolders(args.words, { out, existing, signal });
      await printSummary(summary, { experiment, format });
      notice(`Wrote ${filesOf(out, experiment).join(", ")}`);
    } catch (error) {
      if (error instanceof Interrupted) error.add(" To merge again, give the same command.");
      throw error;
    }
  });
  return 0;
}
