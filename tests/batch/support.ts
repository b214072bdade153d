// Plans and plays batches in the test's own process.
import type { Experiment, Table } from "../../lib/experiments/experiment.ts";
import { type Existing, FolderWriter } from "../../lib/batch/folder/writer.ts";
import { playExperiment } from "../../lib/batch/play_experiment.ts";
import { playProbes } from "../../lib/batch/probes.ts";
import { headerOf } from "../../lib/experiments/tables.ts";
import { command } from "../../lib/cli/batch/command.ts";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { planBatch } from "../../lib/requests/batch.ts";
import { readRequest } from "../../lib/cli/typed_request.ts";
import { BATCH_OPTIONS } from "../../lib/options/batch.ts";
import { argumentsOf, asTyped } from "../support/arguments.ts";
import { ROOT } from "../support/cli.ts";
import { namesIn } from "../support/folder.ts";

/** The plug-in of the game `probe`. */
export const PROBE = `${ROOT}tests/fixtures/batch/probe.ts`;

/** The plan of `lockstep batch LINE`, played on this thread unless it has `--jobs`. */
export async function planOf(line: string, plugin = PROBE) {
  const plugins = await loadPlugins(line.startsWith("probe") ? [plugin] : []);
  return await asTyped(async () => {
    const from = /^--from (\S+)/.exec(line)?.[1];
    const game = from === undefined ? "" : await command.implying!.gameOf(from, plugins);
    const args = argumentsOf(command, `${game} ${line}`, plugins.catalog);
    const typed = await readRequest({ name: "batch", options: BATCH_OPTIONS, args, plugins });
    const { experiment, how } = await planBatch(typed.game, typed).catch((error) => {
      throw typed.place(error);
    });
    const workers = args.has("jobs") ? how.workers : 0;
    return { experiment, rows: typed.request.rows, ...how, workers };
  });
}

/** The experiment of `lockstep batch LINE`. */
export async function experimentOf(line: string): Promise<Experiment> {
  return (await planOf(line)).experiment;
}

/** The table that `lockstep batch LINE` prints. */
export async function tableOf(line: string): Promise<string> {
  const plan = await planOf(line);
  const { experiment } = plan;
  const table = plan.rows as Table;
  let text = headerOf(experiment, table);
  for await (const { tables } of playExperiment(experiment, { ...plan, tables: [table] })) {
    text += new TextDecoder().decode(tables[table]);
  }
  return text;
}

export interface SaveOptions {
  existing?: Existing;
  plugin?: string;
  /** Fails once this many pieces have been written. */
  crashAfter?: number;
}

/** Plays `lockstep batch LINE` into a folder. */
export async function save(line: string, out: string, options: SaveOptions = {}): Promise<void> {
  const { existing = "refuse", crashAfter = Infinity } = options;
  const plan = await planOf(line, options.plugin);
  const probe = () => playProbes(plan.experiment, plan);
  using writer = await asTyped(() =>
    FolderWriter.open(out, { experiment: plan.experiment, existing, probe })
  );
  await writer?.fill(async function* (wanted) {
    let written = 0;
    for await (const piece of playExperiment(plan.experiment, { ...plan, ...wanted })) {
      yield piece;
      if (++written === crashAfter) throw new Error("crash");
    }
  });
}

/** A folder's files, as text by name. */
export function contentsOf(folder: string): Record<string, string> {
  const entries = namesIn(folder).map((name) => [name, Deno.readTextFileSync(`${folder}/${name}`)]);
  return Object.fromEntries(entries);
}

/** The runs that an unfinished batch has made safe. */
export function savedRuns(folder: string): number {
  try {
    return JSON.parse(Deno.readTextFileSync(`${folder}/batch.json.partial`)).played;
  } catch {
    return 0;
  }
}
