import type { Experiment } from "../../experiments/experiment.ts";
import type { Summary } from "../../experiments/summary.ts";
import { noticeMissing } from "./missing_measures.ts";
import { output, paintFor, print } from "../terminal.ts";

/** Prints a summary: as CSV, or laid out for reading. */
export async function printSummary(
  { csv, rows }: Summary,
  { experiment, format }: { experiment: Experiment; format: "text" | "csv" },
): Promise<void> {
  if (format === "csv") {
    output(csv);
    const present = new Set(rows.map(({ measure }) => measure));
    return noticeMissing(experiment.summarized.filter((name) => !present.has(name)));
  }
  const { summaryView } = await import("./summary_view.ts");
  print(summaryView(experiment, { rows, paint: paintFor(Deno.stdout) }));
}
