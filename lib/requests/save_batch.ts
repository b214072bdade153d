import { refuseAnswers } from "../batch/answers.ts";
import { countRuns, type Experiment } from "../experiments/experiment.ts";
import { filesOf, readFinishedRecord, storedTable } from "../batch/folder/layout.ts";
import { meaningsToRecord } from "../batch/folder/meanings.ts";
import type { Existing } from "../batch/folder/start.ts";
import { OUTDATED_SUMMARY, readSummary } from "../batch/folder/stored_summary.ts";
import { FolderWriter } from "../batch/folder/writer.ts";
import type { PlayOptions } from "../batch/play.ts";
import type { playExperiment } from "../batch/play_experiment.ts";
import { playProbes } from "../batch/probes.ts";
import type { Summary } from "../experiments/summary.ts";
import { DriftError, ExplainedError, InputError } from "../engine/errors.ts";
import { counted, grouped, quote } from "../engine/text.ts";

/** Plays a batch into a folder, or as much of it as the folder still lacks. */
export async function saveBatch(
  { experiment, how, out, existing }: {
    experiment: Experiment;
    how: PlayOptions;
    out: string;
    existing: Existing;
  },
  { play, warn }: { play: typeof playExperiment; warn(message: string): void },
): Promise<{ summary: Summary; written: string[] }> {
  const { plugins, signal } = how;
  refuseAnswers(out, "batch");
  const meanings = await meaningsToRecord(plugins.catalog.game(experiment.game), experiment);
  const probe = (): Promise<string | undefined> => playProbes(experiment, how);
  using writer = await FolderWriter.open(out, { experiment, meanings, existing, probe, signal });
  if (writer === undefined) {
    const record = await readFinishedRecord(out);
    const runs = storedTable(record, { folder: out, name: "runs" });
    const summary = await readSummary(out, { record, runs, signal });
    if (summary.isOutdated) warn(OUTDATED_SUMMARY);
    return { summary, written: [] };
  }
  try {
    const summary = await writer.fill((wanted) => play(experiment, { ...wanted, ...how }), signal);
    return { summary, written: filesOf(out, experiment) };
  } catch (error) {
    if (error instanceof DriftError) error.add(`\nNo run in ${quote(out)} is kept.`);
    else if (error instanceof ExplainedError && !(error instanceof InputError)) {
      const share = `${grouped(writer.saved)} of ${counted(countRuns(experiment), "run")}`;
      error.add((names) => {
        const instead = existing === "replace" ? ` in place of ${names.of("force")}` : "";
        return `\n${quote(out)} keeps ${share}. To go on, give the same ` +
          `${names.either("options", "command")} with ${names.of("resume")}${instead}.`;
      });
    }
    throw error;
  }
}
