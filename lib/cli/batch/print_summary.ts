import type { Experiment } from "../../batch/experiment.ts";
import { noticeMissing } from "./missing_measures.ts";
import { output, paintFor, print } from "../terminal.ts";

/** Prints the text of a `summary.csv`: as it is, or laid out for reading. */
export async function printSummary(
  csv: string,
  { experiment, format }: { experiment: Experiment; format: "text" | "csv" },
): Promise<void> {
  if (format === "csv") {
    output(csv);
    // No cell of a summary needs quotes, and a row's measure comes after its varied rules.
    const rows = csv.split("\n").slice(1);
    const present = new Set(rows.map((row) => row.split(",")[experiment.vary.length]));
    return noticeMissing(experiment.summarized.filter((name) => !present.has(name)));
  }
  const { parseSummary } = await import("../../batch/summary_rows.ts");
  const { summaryView } = await import("./summary_view.ts");
  const rows = parseSummary(csv, { experiment });
  print(summaryView(experiment, { rows, paint: paintFor(Deno.stdout) }));
}
