import { crc32 } from "node:zlib";
import { DriftError } from "../../engine/errors.ts";
import { PARTIAL, pathIn } from "../../io/paths.ts";
import { ResultFile, writeResults } from "../../io/result_file.ts";
import { lockResult } from "../../io/result_file_lock.ts";
import { unlessAborted } from "../../io/unless_aborted.ts";
import { countRuns, type Experiment, isPaired, type Table } from "../../experiments/experiment.ts";
import { lengthOf } from "../../io/bytes.ts";
import { coarseChecksumsOf } from "./coarse_checksum.ts";
import { storedTable, tablePath } from "./layout.ts";
import { findStart, inspectFolder, type StartOptions } from "./start.ts";
import type { ExperimentOptions } from "../play_experiment.ts";
import { type BatchRecord, type Checkpoint, formatRecord, RECORD_FILE } from "./record.ts";
import { recount } from "./recount.ts";
import { type Summary, summaryOf } from "../../experiments/summary.ts";
import { type ByTable, headerOf, tablesOf } from "../../experiments/tables.ts";
import type { SweepTotals } from "../../statistics/tally.ts";
import type { Piece } from "../../experiments/task.ts";

export type { Existing } from "./start.ts";

const CHECKPOINT_MS = 1_000;

// How long a stop waits for a slow disk, before it settles for the checkpoint before.
const LAST_CHECKPOINT_MS = 400;

/** A batch that is to be written, with what its measures mean. */
type WriterOptions = StartOptions & Pick<BatchRecord, "meanings">;

/**
 * Writes a batch folder so that it can be resumed after any crash. Rows are appended to
 * `*.partial` files. A checkpoint syncs them, and then replaces `batch.json.partial`, which says
 * how much of them counts. Giving that file its own name is the last step of all.
 */
export class FolderWriter implements Disposable {
  readonly #folder: string;
  readonly #experiment: Experiment;
  readonly #meanings: BatchRecord["meanings"];
  readonly #recordPath: string;
  readonly #resources: DisposableStack;
  readonly #tables = new Map<Table, ResultFile>();
  /** The CRC-32 of all that each table holds. */
  readonly #checksums: ByTable<number> = {};
  /** The end of the latest whole run. */
  #written: Checkpoint;
  /** The one that `batch.json.partial` has. */
  #saved: Checkpoint;
  #saving?: Promise<void>;
  #failure?: { reason: unknown };

  /**
   * Locks a folder for a batch. There is no writer if it holds this very batch, finished. `probe`
   * plays the experiment's probe runs, where it does not have them yet.
   */
  static async open(
    folder: string,
    { probe, ...options }: WriterOptions & { probe?(): Promise<string | undefined> },
  ): Promise<FolderWriter | undefined> {
    using resources = new DisposableStack();
    resources.use(lockResult(pathIn(folder, "batch")));
    // A model may be slow, and no refusal that can do without its runs should wait for them.
    await inspectFolder(folder, options);
    const probesSha256 = await probe?.();
    const experiment = { ...options.experiment, ...probesSha256 && { probesSha256 } };
    const start = await findStart(folder, { ...options, experiment });
    if (start === "finished") return undefined;
    return new FolderWriter(folder, { ...options, experiment, start, resources });
  }

  private constructor(
    folder: string,
    options: WriterOptions & { start?: Checkpoint; resources: DisposableStack },
  ) {
    const { experiment, start, resources } = options;
    this.#folder = folder;
    this.#experiment = experiment;
    this.#meanings = options.meanings;
    this.#recordPath = pathIn(folder, RECORD_FILE);
    this.#written = this.#saved = start ?? this.#emptyCheckpoint();
    if (start === undefined) this.#writeRecord(this.#written);
    for (const name of tablesOf(experiment)) {
      const keptBytes = this.#written.bytes[name];
      const table = new ResultFile(tablePath(folder, name), { keptBytes, isUnderWay: true });
      this.#tables.set(name, resources.use(table));
      this.#checksums[name] = this.#written.crc32![name];
      if (table.length === 0) {
        this.write(name, new TextEncoder().encode(headerOf(experiment, name)));
      }
    }
    resources.adopt(setInterval(() => this.#saveInBackground(), CHECKPOINT_MS), clearInterval);
    this.#resources = resources.move();
  }

  /** The runs that would survive a crash now. */
  get saved(): number {
    return this.#saved.played;
  }

  /** Appends rows to a table. It throws, too, if a checkpoint has failed. */
  write(table: Table, bytes: Uint8Array): void {
    if (this.#failure !== undefined) throw this.#failure.reason;
    this.#tables.get(table)!.write(bytes);
    // Given no bytes, the crc32 of Node 20 may forget what came before.
    if (bytes.length > 0) this.#checksums[table] = crc32(bytes, this.#checksums[table]);
  }

  /** Has `play` play the runs after the first `skip`, writes them, and finishes the folder. */
  async fill(
    play: (wanted: Pick<ExperimentOptions, "tables" | "totals" | "skip">) => AsyncIterable<Piece>,
    signal?: AbortSignal,
  ): Promise<Summary> {
    const experiment = this.#experiment;
    const tables = tablesOf(experiment);
    let { played } = this.#written;
    // The workers' totals spare a reading of runs.csv, where they are all that the summary needs.
    const totals = played > 0 || isPaired(experiment) ? undefined : new Map();
    try {
      for await (const piece of play({ tables, totals, skip: played })) {
        for (const table of tables) this.write(table, piece.tables[table]!);
        played += piece.played;
        if (!piece.isMidRun) this.#written = this.#checkpointAt(played);
      }
      return await this.finish({ totals, signal });
    } catch (error) {
      // The rows of a plug-in that drifts are wrong, so none of them may be resumed from.
      if (error instanceof DriftError) await this.#saveNext(this.#emptyCheckpoint());
      else await this.#saveLast();
      throw error;
    }
  }

  /** Writes the summary, from `totals` or else from the rows, and makes the folder whole. */
  async finish(
    { totals, signal }: { totals?: SweepTotals; signal?: AbortSignal },
  ): Promise<Summary> {
    const experiment = this.#experiment;
    const folder = this.#folder;
    const played = countRuns(experiment);
    const checkpoint = this.#checkpointAt(played);
    const runs = storedTable({ experiment, ...checkpoint }, {
      folder,
      name: "runs",
      isPartial: true,
    });
    totals ??= await recount(runs, signal);
    const summary = await summaryOf(experiment, { totals });
    const checksums = { ...checkpoint.crc32, summary: crc32(summary.csv) };
    const coarse = await coarseChecksumsOf({ experiment, ...checkpoint }, { folder, signal });
    await unlessAborted(this.#saveNext({ ...checkpoint, crc32: checksums, coarse }), signal);
    writeResults({ [tablePath(folder, "summary")]: summary.csv });
    ResultFile.finishAll([...this.#tables.values()]);
    const keptBytes = lengthOf(this.#recordPath + PARTIAL);
    new ResultFile(this.#recordPath, { keptBytes, isUnderWay: true }).finish();
    return summary;
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }

  #emptyCheckpoint(): Checkpoint {
    const zeros = Object.fromEntries(tablesOf(this.#experiment).map((name) => [name, 0]));
    return { played: 0, bytes: zeros, crc32: zeros };
  }

  /** The checkpoint of tables that now end with the last rows of run number `played`. */
  #checkpointAt(played: number): Checkpoint {
    const bytes = Object.fromEntries([...this.#tables].map(([name, { length }]) => [name, length]));
    return { played, bytes, crc32: { ...this.#checksums } };
  }

  /** Saves what can be saved in a moment, when the work has been stopped. */
  async #saveLast(): Promise<void> {
    const late = Promise.withResolvers<void>();
    const timer = setTimeout(late.resolve, LAST_CHECKPOINT_MS);
    await Promise.race([this.#saveNext().catch(() => {}), late.promise]);
    clearTimeout(timer);
  }

  #saveInBackground(): void {
    if (this.#written === this.#saved) return;
    this.#saving ??= this.#save()
      .catch((reason) => void (this.#failure = { reason }))
      .finally(() => this.#saving = undefined);
  }

  async #saveNext(checkpoint = this.#written): Promise<void> {
    this.#written = checkpoint;
    await this.#saving;
    if (this.#failure !== undefined) throw this.#failure.reason;
    this.#saving = this.#save();
    await this.#saving;
  }

  async #save(): Promise<void> {
    const checkpoint = this.#written;
    await Promise.all([...this.#tables.values()].map((table) => table.sync()));
    // Once the lock is given up, the folder may be another process's.
    if (this.#resources.disposed) return;
    this.#writeRecord(checkpoint);
    this.#saved = checkpoint;
  }

  #writeRecord(checkpoint: Checkpoint): void {
    const record = { experiment: this.#experiment, meanings: this.#meanings, ...checkpoint };
    writeResults({ [this.#recordPath + PARTIAL]: formatRecord(record) });
  }
}
