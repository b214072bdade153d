import { InputError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { AbortPoller } from "../../io/abort_poller.ts";
import { exists, realPathOf } from "../../io/paths.ts";
import { requireWrite } from "../../io/permissions.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import type { Summary } from "../../experiments/summary.ts";
import { type StoredTable, storedTable } from "./layout.ts";
import { blocksOf, type ByteRange } from "../../io/bytes.ts";
import { arrangeParts } from "./parts.ts";
import { verifyFolder } from "./verify.ts";
import { type Existing, FolderWriter } from "./writer.ts";
import { RunReader } from "./run_reader.ts";
import { headerOf, tablesOf } from "../../experiments/tables.ts";

/** Where folders are merged to. */
interface MergeOptions {
  readonly out: string;
  readonly existing: Exclude<Existing, "resume">;
  readonly signal?: AbortSignal;
}

/** Rows of a table, which belong with that combination's in the merged one. */
interface Rows extends ByteRange {
  readonly combination: number;
}

/**
 * Joins the shards of a batch, or batches of adjacent seeds, into the bytes of one batch over them
 * all. They may be given in any order, and no plug-in is loaded.
 */
export async function mergeFolders(
  folders: readonly string[],
  { out, existing, signal }: MergeOptions,
): Promise<{ experiment: Experiment; summary: Summary }> {
  requireWrite(out);
  const { experiment, parts } = await arrangeParts(folders);
  const target = exists(out) && realPathOf(out);
  if (folders.some((folder) => realPathOf(folder) === target)) {
    throw new InputError((names) =>
      `${names.of("out")} ${quote(out)} is being merged. Give a folder of its own.`
    );
  }
  for (const { folder, record } of parts) await verifyFolder(folder, { record, signal });
  const { meanings } = parts[0].record;
  using writer = (await FolderWriter.open(out, { experiment, meanings, existing, signal }))!;
  const poller = new AbortPoller(signal);
  for (const name of tablesOf(experiment)) {
    const ranges: Rows[] = [];
    for (const { folder, record } of parts) {
      ranges.push(...await rowsOf(storedTable(record, { folder, name }), poller));
    }
    // The parts are in the order of their seeds, which the sort keeps within a combination.
    for (const range of ranges.sort((a, b) => a.combination - b.combination)) {
      for await (const block of blocksOf(range, poller)) writer.write(name, block);
    }
  }
  return { experiment, summary: await writer.finish({ signal }) };
}

/** Cuts a table wherever another part's rows may have to come in between. */
async function rowsOf(table: StoredTable, poller: AbortPoller): Promise<Rows[]> {
  const { experiment, name, path, length } = table;
  if (experiment.shard !== undefined || experiment.vary.length === 0) {
    return [{ combination: 0, path, from: headerOf(experiment, name).length, to: length }];
  }
  using reader = new RunReader(table);
  const ranges: Rows[] = [];
  for (const { combination } of reader.tasks()) {
    const from = reader.place.offset;
    await reader.forEach(() => {}, poller);
    ranges.push({ combination, path, from, to: reader.place.offset });
  }
  return ranges;
}
