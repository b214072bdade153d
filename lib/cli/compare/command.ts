import { InputError } from "../../engine/errors.ts";
import { flagsOf, type Options } from "../../options/option.ts";
import { COMPARE_OPTIONS } from "../../options/results.ts";
import { compareBatches, pageOf } from "../../requests/compare.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { interruptible } from "../interrupt.ts";
import { FORMAT_FLAG, formatOf } from "../standard_flags.ts";
import { notice, output, outputCsv, paintFor, print } from "../terminal.ts";
import { textView, wordsView } from "./text_view.ts";

/** Sets two stored batches side by side. */
export const command: Command = {
  usage: "compare DIR_A DIR_B [FLAGS]",
  description: "Compares two saved batches, to show whether a change to the rules or the code " +
    "changed the results.",
  details: [
    "DIR_A and DIR_B are folders that batch --out wrote. compare lists the rules and the " +
    "code that differ. For each measure it prints both means, and the difference (B minus " +
    "A) with its 95% confidence interval.",
    "Where the batches share seeds, the differences are paired by seed. compare plays no " +
    "runs, so it needs no plug-in.",
  ],
  manual: ["compare.md"],
  flags: { ...flagsOf(COMPARE_OPTIONS as Options), format: FORMAT_FLAG },
  examples: [
    "compare before after",
    "compare before after --measure solved --format csv",
    "compare before after --out edit.html",
  ],
  games: () => [],
  run,
};

async function run(args: Arguments): Promise<number> {
  args.limitWords(2);
  const [a, b] = args.words;
  if (b === undefined) {
    throw new InputError("compare needs two folders that batch --out wrote: compare before after");
  }
  const format = formatOf(args);
  const { out, ...request } = args.options(COMPARE_OPTIONS);
  const file = out === "-" ? undefined : out;
  await interruptible(async (signal) => {
    const compared = await compareBatches([a, b], { ...request, out: file, signal });
    if (out === "-") output(await pageOf(compared));
    else if (format === "text") print(textView(compared, paintFor(Deno.stdout)));
    else {
      outputCsv(compared.csv);
      notice(wordsView(compared).join("\n"));
    }
    if (file !== undefined) notice(`Wrote ${file}`);
  });
  return 0;
}
