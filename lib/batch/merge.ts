import { InputError } from "../engine/errors.ts";
import { grouped, listed, quote } from "../engine/text.ts";
import { AbortPoller } from "../io/abort_poller.ts";
import { exists } from "../io/paths.ts";
import { requireWrite } from "../io/permissions.ts";
import { reading } from "../io/system_error.ts";
import { differenceOf } from "./difference.ts";
import type { Experiment, Shard, Table } from "./experiment.ts";
import { readFinishedRecord, tablePath } from "./folder.ts";
import { type Existing, FolderWriter } from "./folder_writer.ts";
import { type ByTable, headerOf, tablesOf } from "./tables.ts";

const COPY_BYTES = 2 ** 20, MAX_NAMED_SHARDS = 10;

/** A finished shard's folder. */
interface Part extends Shard {
  readonly folder: string;
  readonly bytes: ByTable<number>;
}

/** Where shards are merged to. */
export interface MergeOptions {
  readonly out: string;
  readonly existing: Existing;
  readonly signal?: AbortSignal;
}

/** Joins shards, given in any order, into the bytes of the unsharded batch. It loads no plug-in. */
export async function mergeShards(
  folders: readonly string[],
  { out, existing, signal }: MergeOptions,
): Promise<void> {
  requireWrite(out);
  const { experiment, parts } = gather(folders);
  const target = exists(out) && Deno.realPathSync(out);
  if (parts.some(({ folder }) => Deno.realPathSync(folder) === target)) {
    throw new InputError(`--out ${quote(out)} is one of the shards. Give a folder of its own.`);
  }
  using writer = new FolderWriter(out, experiment, { existing });
  const poller = new AbortPoller(signal), buffer = new Uint8Array(COPY_BYTES);
  for (const table of tablesOf(experiment)) {
    for (const { folder } of parts) {
      const path = tablePath(folder, table);
      using file = reading(path, () => Deno.openSync(path));
      file.seekSync(headerOf(experiment, table).length, Deno.SeekMode.Start);
      const read = (): number | null => reading(path, () => file.readSync(buffer));
      for (let count = read(); count !== null; count = read()) {
        writer.write(table, buffer.subarray(0, count));
        if (poller.isDue) await poller.pause();
      }
    }
  }
  await writer.finish({ signal });
}

/** The experiment that these shards make up, and the shards in order. */
function gather(folders: readonly string[]): { experiment: Experiment; parts: Part[] } {
  const parts = new Map<number, Part>();
  let first: { folder: string; experiment: Experiment; count: number } | undefined;
  for (const folder of folders) {
    const { experiment: { shard, ...experiment }, bytes } = readFinishedRecord(folder);
    if (shard === undefined) {
      throw new InputError(`${quote(folder)} is a whole batch, not a shard made with --shard.`);
    }
    const { index, count } = shard;
    first ??= { folder, experiment, count };
    const difference = count === first.count
      ? differenceOf(experiment, first.experiment)
      : `it is one of ${grouped(count)} shards, not of ${grouped(first.count)}`;
    if (difference !== undefined) {
      throw new InputError(
        `${quote(folder)} is not of the same batch as ${quote(first.folder)}: ${difference}.`,
      );
    }
    if (parts.has(index)) {
      const both = `${quote(parts.get(index)!.folder)} and ${quote(folder)}`;
      throw new InputError(`Shard ${index}/${count} is given twice, as ${both}.`);
    }
    const part = { index, count, folder, bytes };
    for (const table of tablesOf(experiment)) checkLength(part, table);
    parts.set(index, part);
  }
  const { experiment, count } = first!;
  const indexes = Array.from({ length: count }, (_, i) => i + 1);
  refuseMissing(indexes.filter((index) => !parts.has(index)).map((index) => `${index}/${count}`));
  return { experiment, parts: indexes.map((index) => parts.get(index)!) };
}

// A copy from another machine may have been cut short.
function checkLength({ folder, bytes }: Part, table: Table): void {
  const path = tablePath(folder, table), { size } = reading(path, () => Deno.statSync(path));
  if (size === bytes[table]) return;
  throw new InputError(
    `${quote(path)} has ${grouped(size)} bytes, but its batch wrote ${grouped(bytes[table]!)}. ` +
      "Copy it again, or play that shard again with --force.",
  );
}

function refuseMissing(missing: readonly string[]): void {
  if (missing.length === 0) return;
  if (missing.length === 1) throw new InputError(`Shard ${missing[0]} is missing.`);
  const unnamed = missing.length - MAX_NAMED_SHARDS;
  const more = unnamed > 0 ? [`${grouped(unnamed)} more`] : [];
  const names = listed([...missing.slice(0, MAX_NAMED_SHARDS), ...more]);
  throw new InputError(`Shards ${names} are missing.`);
}
