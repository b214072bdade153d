import { InputError, messageOf, WorkError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { exists, PARTIAL, pathIn } from "../io/paths.ts";
import { refuseToOverwrite, ResultFile } from "../io/result_file.ts";
import { lockResult } from "../io/result_file_lock.ts";
import { writing } from "../io/system_error.ts";
import { unlessAborted } from "../io/unless_aborted.ts";
import { differenceOf } from "./difference.ts";
import { countRuns, type Experiment, isPaired, type Table } from "./experiment.ts";
import { tablePath } from "./folder.ts";
import { GrowingTable } from "./growing_table.ts";
import type { Job, Piece } from "./job.ts";
import { type BatchRecord, formatRecord, type Mark, readRecord, RECORD_FILE } from "./record.ts";
import { recount } from "./recount.ts";
import { summarize } from "./summary.ts";
import { headerOf, TABLES, tablesOf } from "./tables.ts";
import { addTotals, type SweepTotals } from "./tally.ts";

const CHECKPOINT_MS = 1_000;

// How long a stop waits for a slow disk, before it settles for the checkpoint before.
const LAST_CHECKPOINT_MS = 400;

/** What to do about a batch that is in the folder already. */
export type Existing = "refuse" | "replace" | "resume";

/**
 * Writes a batch folder so that it can be resumed after any crash. Rows are appended to
 * `*.partial` files. A checkpoint syncs them, and then replaces `batch.json.partial`, which says
 * how much of them counts. Giving that file its own name is the last step of all.
 */
export class FolderWriter implements Disposable {
  /** Whether the folder held this very batch, finished. Then there is nothing to write. */
  readonly wasFinished: boolean;
  readonly #folder: string;
  readonly #experiment: Experiment;
  readonly #recordPath: string;
  readonly #resources = new DisposableStack();
  readonly #tables = new Map<Table, GrowingTable>();
  /** The end of the latest whole run. */
  #mark: Mark;
  #saved: Mark;
  #checkpoint?: Promise<void>;
  #failure?: { reason: unknown };

  constructor(folder: string, experiment: Experiment, { existing }: { existing: Existing }) {
    this.#folder = folder;
    this.#experiment = experiment;
    this.#recordPath = pathIn(folder, RECORD_FILE);
    using resources = new DisposableStack();
    resources.use(lockResult(pathIn(folder, "batch")));
    const earlier = existing === "replace" ? undefined : this.#inspect(existing);
    this.wasFinished = earlier !== undefined && !exists(this.#recordPath + PARTIAL);
    this.#mark = this.#saved = earlier ?? this.#clear();
    for (const name of this.wasFinished ? [] : tablesOf(experiment)) {
      const table = new GrowingTable(tablePath(folder, name), this.#mark.bytes[name]!);
      this.#tables.set(name, resources.use(table));
      if (table.length === 0) table.write(new TextEncoder().encode(headerOf(experiment, name)));
    }
    resources.adopt(setInterval(() => this.#saveInBackground(), CHECKPOINT_MS), clearInterval);
    this.#resources.use(resources.move());
  }

  /** The runs that would survive a crash now. */
  get saved(): number {
    return this.#saved.played;
  }

  /** Appends rows to a table. It throws, too, if a checkpoint has failed. */
  write(table: Table, bytes: Uint8Array): void {
    if (this.#failure !== undefined) throw this.#failure.reason;
    this.#tables.get(table)!.write(bytes);
  }

  /** Has `play` play the runs after the first `skip`, writes them, and finishes the folder. */
  async fill(
    play: (job: Job, skip: number) => AsyncIterable<Piece>,
    signal?: AbortSignal,
  ): Promise<void> {
    const experiment = this.#experiment, tables = tablesOf(experiment);
    let { played } = this.#mark;
    // The workers' totals spare a reading of runs.csv, where they are all that the summary needs.
    const totals = played > 0 || isPaired(experiment) ? undefined : new Map();
    try {
      for await (const piece of play({ experiment, tables, totals: totals && "plain" }, played)) {
        for (const table of tables) this.write(table, piece.tables[table]!);
        played += piece.played;
        if (!piece.isMidRun) this.#reach(played);
        if (totals && piece.totals) addTotals(totals, piece.totals);
      }
      await this.finish({ totals, signal });
    } catch (error) {
      await this.#saveLast();
      throw error;
    }
  }

  /** Writes the summary, from `totals` or else from the rows, and makes the folder whole. */
  async finish({ totals, signal }: { totals?: SweepTotals; signal?: AbortSignal }): Promise<void> {
    const experiment = this.#experiment, runsPath = tablePath(this.#folder, "runs") + PARTIAL;
    totals ??= await recount(runsPath, { experiment, signal });
    replaceFile(tablePath(this.#folder, "summary"), await summarize(experiment, totals));
    this.#reach(countRuns(experiment));
    await unlessAborted(this.#saveNext(), signal);
    for (const table of this.#tables.values()) table.finish();
    const path = this.#recordPath;
    writing(path, () => Deno.renameSync(path + PARTIAL, path));
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }

  /** The work of an earlier process that is to be kept. Work that would be lost is refused. */
  #inspect(existing: Existing): BatchRecord | undefined {
    const folder = quote(this.#folder), unfinished = this.#recordPath + PARTIAL;
    const isUnfinished = exists(unfinished);
    if (!isUnfinished && (existing === "refuse" || !exists(this.#recordPath))) {
      refuseToOverwrite([this.#recordPath, ...this.#tablePaths()]);
      return undefined;
    }
    const record = readRecord(isUnfinished ? unfinished : this.#recordPath);
    const difference = differenceOf(record.experiment, this.#experiment);
    if (difference !== undefined) {
      throw new InputError(
        `${folder} holds a different experiment: ${difference}. ` +
          "Give another --out, or --force to replace it.",
      );
    }
    if (isUnfinished && record.played === 0) return undefined;
    if (existing === "resume") return record;
    throw new InputError(
      `${folder} holds this batch, unfinished. Give --resume to go on, or --force to start again.`,
    );
  }

  // The record goes first: a crash in between then leaves a batch that has merely not begun.
  #clear(): Mark {
    const bytes = Object.fromEntries(tablesOf(this.#experiment).map((table) => [table, 0]));
    const mark = { played: 0, bytes }, tables = this.#tablePaths();
    this.#writeRecord(mark);
    const paths = [this.#recordPath, ...tables, ...tables.map((path) => path + PARTIAL)];
    for (const path of paths.filter(exists)) writing(path, () => Deno.removeSync(path));
    return mark;
  }

  #tablePaths(): string[] {
    return [...TABLES, "summary" as const].map((table) => tablePath(this.#folder, table));
  }

  /** Notes that the tables now end with the last rows of run number `played`. */
  #reach(played: number): void {
    const lengths = [...this.#tables].map(([name, { length }]) => [name, length]);
    this.#mark = { played, bytes: Object.fromEntries(lengths) };
  }

  /** Saves what can be saved in a moment, when the work has been stopped. */
  async #saveLast(): Promise<void> {
    const late = Promise.withResolvers<void>();
    const timer = setTimeout(late.resolve, LAST_CHECKPOINT_MS);
    await Promise.race([this.#saveNext().catch(() => {}), late.promise]);
    clearTimeout(timer);
  }

  #saveInBackground(): void {
    if (this.#mark === this.#saved) return;
    this.#checkpoint ??= this.#save()
      .catch((reason) => void (this.#failure = { reason }))
      .finally(() => this.#checkpoint = undefined);
  }

  async #saveNext(): Promise<void> {
    await this.#checkpoint;
    if (this.#failure !== undefined) throw this.#failure.reason;
    await (this.#checkpoint = this.#save());
  }

  async #save(): Promise<void> {
    const mark = this.#mark;
    await Promise.all([...this.#tables.values()].map((table) => table.sync()));
    // Once the lock is given up, the folder may be another process's.
    if (this.#resources.disposed) return;
    this.#writeRecord(mark);
    this.#saved = mark;
  }

  #writeRecord({ played, bytes }: Mark): void {
    const record = { experiment: this.#experiment, played, bytes };
    replaceFile(this.#recordPath + PARTIAL, formatRecord(record));
  }
}

function replaceFile(path: string, text: string): void {
  try {
    const file = new ResultFile(path);
    file.write(text);
    file.finish();
  } catch (error) {
    // The work has begun, so a file that cannot even be made is no fault of usage.
    throw new WorkError(messageOf(error));
  }
}
