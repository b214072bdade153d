import type { Experiment } from "../../batch/experiment.ts";
import { output, paintFor, print } from "../terminal.ts";

/** Prints the text of a `summary.csv`: as it is, or laid out for reading. */
export async function printSummary(
  csv: string,
  { experiment, format }: { experiment: Experiment; format: "text" | "csv" },
): Promise<void> {
  if (format === "csv") return output(csv);
  const { parseSummary } = await import("../../batch/summary_rows.ts");
  const { summaryView } = await import("./summary_view.ts");
  const rows = parseSummary(csv, { experiment });
  print(summaryView(experiment, { rows, paint: paintFor(Deno.stdout) }));
}
