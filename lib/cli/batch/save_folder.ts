import { countRuns } from "../../batch/experiment.ts";
import { storedTable, tablePath } from "../../batch/folder/layout.ts";
import { meaningsToRecord } from "../../batch/folder/meanings.ts";
import { FolderWriter } from "../../batch/folder/writer.ts";
import { readFolderText, readRecord, RECORD_FILE } from "../../batch/folder/record.ts";
import { OUTDATED_SUMMARY, readSummary } from "../../batch/folder/stored_summary.ts";
import { playProbes } from "../../batch/probes.ts";
import { tablesOf } from "../../batch/tables.ts";
import { DriftError, WorkError } from "../../engine/errors.ts";
import { counted, grouped, quote } from "../../engine/text.ts";
import { pathIn } from "../../io/paths.ts";
import { Interrupted } from "../interrupt.ts";
import { notice } from "../terminal.ts";
import type { BatchPlan } from "./plan.ts";
import { printSummary } from "./print_summary.ts";
import { refuseAnswers } from "./refuse_answers.ts";
import { watchExperiment } from "./watch.ts";

/** Plays a batch into a folder, or as much of it as the folder still lacks. */
export async function saveBatch(
  plan: BatchPlan,
  { out, signal }: { out: string; signal?: AbortSignal },
): Promise<void> {
  const { experiment, existing, format, plugins, workers } = plan;
  await refuseAnswers(out, "batch");
  const meanings = await meaningsToRecord(plugins.catalog.game(experiment.game), experiment);
  const probe = (): Promise<string | undefined> =>
    playProbes(experiment, { plugins, workers, signal });
  using writer = await FolderWriter.open(out, { experiment, meanings, existing, probe, signal });
  const share = (runs: number): string =>
    `${grouped(runs)} of ${counted(countRuns(experiment), "run")}`;
  if (writer === undefined) notice(`${quote(out)} is finished already.`);
  else {
    if (writer.saved > 0) notice(`Resuming after ${share(writer.saved)}.`);
    try {
      await writer.fill(
        (wanted) => watchExperiment(experiment, { ...wanted, plugins, workers, signal }),
        signal,
      );
    } catch (error) {
      if (error instanceof DriftError) error.message += `\nNo run in ${quote(out)} is kept.`;
      else if (error instanceof Interrupted || error instanceof WorkError) {
        const way = existing === "replace" ? "--resume in place of --force" : "--resume";
        error.message += `\n${quote(out)} keeps ${share(writer.saved)}. ` +
          `To go on, give the same command with ${way}.`;
      }
      throw error;
    }
  }
  await showFolder(out, { format, isNew: writer !== undefined });
}

/** Prints the summary of a finished folder, and names its files if they are new. */
export async function showFolder(
  folder: string,
  { format, isNew }: { format: "text" | "csv"; isNew: boolean },
): Promise<void> {
  const recordPath = pathIn(folder, RECORD_FILE);
  const record = readRecord(recordPath);
  const { experiment } = record;
  const summary = tablePath(folder, "summary");
  const paths = [
    recordPath,
    summary,
    ...tablesOf(experiment).map((name) => tablePath(folder, name)),
  ];
  if (isNew) {
    await printSummary(readFolderText(summary), { experiment, format });
    notice(`Wrote ${paths.join(", ")}`);
    return;
  }
  const runs = storedTable(record, { folder, name: "runs" });
  const { csv, isOutdated } = await readSummary(folder, { record, runs });
  await printSummary(csv, { experiment, format });
  if (isOutdated) notice(OUTDATED_SUMMARY);
}
