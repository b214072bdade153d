import type { Experiment } from "../../batch/experiment.ts";
import { paintFor } from "../terminal.ts";
import { send } from "./send.ts";

/** Prints the text of a `summary.csv`: as it is, or laid out for reading. */
export async function printSummary(
  csv: string,
  options: { experiment: Experiment; format: "text" | "csv"; signal?: AbortSignal },
): Promise<void> {
  const { experiment, format, signal } = options;
  if (format === "csv") return await send(csv, signal);
  const { parseSummary } = await import("../../batch/summary_rows.ts");
  const { summaryView } = await import("./summary_view.ts");
  const rows = parseSummary(csv, { experiment });
  const lines = summaryView(experiment, { rows, paint: paintFor(Deno.stdout) });
  await send(`${lines.join("\n")}\n`, signal);
}
