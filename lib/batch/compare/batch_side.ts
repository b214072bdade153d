// Reads one of two batches that are compared, a block of runs at a time.
import type { Experiment } from "../../experiments/experiment.ts";
import type { MeasureKinds } from "../../engine/data.ts";
import type { SeedRange } from "../../engine/kernel.ts";
import type { AbortPoller } from "../../io/abort_poller.ts";
import { joinTotals, type Tally, tallyColumn } from "../../statistics/tally.ts";
import type { StoredTable } from "../folder/layout.ts";
import { type Place, RunReader } from "../folder/run_reader.ts";

/** The most runs that are held at once. */
export const ROWS_A_BLOCK = 4_096;

/** The totals of no runs. */
export const NO_RUNS: Tally = tallyColumn(new Float64Array());

/** What a first reading finds of a combination. */
interface Surveyed {
  /** Where the runs of the shared seeds start. */
  readonly place: Place;
  /** For each numeric measure, the totals of the runs whose seeds the other batch lacks. */
  readonly unshared: readonly Tally[];
}

/** The seeds that two batches both played. If there are none, the count is 0. */
export function sharedSeedsOf(a: Experiment, b: Experiment): SeedRange {
  const firstSeed = Math.max(a.firstSeed, b.firstSeed);
  const counts = [a, b].map((batch) => batch.runs - (firstSeed - batch.firstSeed));
  return { firstSeed, count: Math.max(0, Math.min(...counts)) };
}

/** One batch's runs of the shared seeds, for any combination, and the totals of its other runs. */
export class BatchSide implements Disposable {
  /** The latest block: a column for each numeric measure, with NaN where a run has no value. */
  readonly numbers: readonly Float64Array[];
  /** And one for each text measure. */
  readonly texts: readonly string[][];
  readonly #experiment: Experiment;
  readonly #shared: SeedRange;
  readonly #reader: RunReader;
  /** Where a row has each of those measures. */
  readonly #numberCells: readonly number[];
  readonly #textCells: readonly number[];
  readonly #surveyed = new Map<number, Surveyed>();

  constructor(runs: StoredTable, { kinds, shared }: { kinds: MeasureKinds; shared: SeedRange }) {
    const columns = Object.keys(runs.experiment.measures);
    const cellsOf = (isText: boolean): number[] =>
      Object.keys(kinds).filter((name) => (kinds[name] === "text") === isText)
        .map((name) => columns.indexOf(name));
    this.#experiment = runs.experiment;
    this.#shared = shared;
    this.#numberCells = cellsOf(false);
    this.#textCells = shared.count > 0 ? cellsOf(true) : [];
    this.numbers = this.#numberCells.map(() => new Float64Array(ROWS_A_BLOCK));
    this.texts = this.#textCells.map(() => []);
    this.#reader = new RunReader(runs, { hasTexts: this.#textCells.length > 0 });
  }

  /**
   * Gets ready to give these combinations in this order. Usually that is the order of the file, and
   * all seeds are shared, so one reading is enough. Otherwise the file is read through once first.
   */
  async prepare(order: readonly number[], poller: AbortPoller): Promise<void> {
    const { firstSeed, runs } = this.#experiment;
    const { count } = this.#shared;
    if (count === runs && order.every((combination, i) => combination === i)) return;
    const before = count > 0 ? this.#shared.firstSeed - firstSeed : 0;
    for (const { combination } of this.#reader.tasks()) {
      const early = await this.#tally(before, poller);
      const { place } = this.#reader;
      await this.#eachBlock(count, { poller, visit: () => {} });
      const late = await this.#tally(runs - before - count, poller);
      const unshared = early.map((tally, i) => joinTotals(tally, late[i]));
      this.#surveyed.set(combination, { place, unshared });
    }
  }

  /** Goes to a combination's shared seeds, and returns the totals of its other runs. */
  begin(combination: number): readonly Tally[] {
    const surveyed = this.#surveyed.get(combination);
    this.#reader.begin({ ...this.#shared, combination }, surveyed?.place);
    return surveyed?.unshared ?? this.numbers.map(() => NO_RUNS);
  }

  /** Reads that many runs into `numbers` and `texts`. */
  read(rows: number): void {
    const { numbers, texts } = this;
    const reader = this.#reader;
    const numberCells = this.#numberCells;
    const textCells = this.#textCells;
    for (let row = 0; row < rows; row++) {
      reader.next();
      for (let i = 0; i < numbers.length; i++) {
        numbers[i][row] = reader.cells[numberCells[i]] ?? NaN;
      }
      for (let i = 0; i < texts.length; i++) texts[i][row] = reader.texts[textCells[i]];
    }
  }

  [Symbol.dispose](): void {
    this.#reader[Symbol.dispose]();
  }

  async #tally(count: number, poller: AbortPoller): Promise<Tally[]> {
    let tallies = this.numbers.map(() => NO_RUNS);
    const visit = (rows: number): void => {
      tallies = this.numbers
        .map((column, i) => joinTotals(tallies[i], tallyColumn(column.subarray(0, rows))));
    };
    await this.#eachBlock(count, { poller, visit });
    return tallies;
  }

  async #eachBlock(
    count: number,
    { poller, visit }: { poller: AbortPoller; visit(rows: number): void },
  ): Promise<void> {
    for (let left = count; left > 0; left -= ROWS_A_BLOCK) {
      const rows = Math.min(left, ROWS_A_BLOCK);
      this.read(rows);
      visit(rows);
      if (poller.isDue) await poller.pause();
    }
  }
}
