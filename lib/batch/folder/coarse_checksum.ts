// A checksum that rounding does not disturb, for a table with real measures. Saving such a table
// again rounds them, so its CRC-32 cannot tell a spreadsheet's work from an edit.
//
// All that no rounding changes goes into a hash: the other cells, and the signs of the real ones.
// The size of a real cell becomes its place among the numbers of nine significant digits, and the
// places of a column are added up, each times a pseudo-random weight of either sign. An edit moves
// that sum by its weight times the places between the two values. Roundings mostly cancel, and
// what is left has the size of the root of the sum of their squares.
import { AbortPoller } from "../../io/abort_poller.ts";
import type { Experiment, Table } from "../../experiments/experiment.ts";
import { type ByTable, columnsOf, headerOf, tablesOf } from "../../experiments/tables.ts";
import { linesOf } from "../../io/bytes.ts";
import { type StoredTable, storedTable } from "./layout.ts";
import { Numeral } from "./numeral.ts";
import type { BatchRecord, CoarseChecksum } from "./record.ts";

// Folders hold what these gave, so they may not change.
const FEWEST_KEPT_DIGITS = 6;
const PLACES_A_DECADE = 9e8;
/** The places between two numbers of the fewest digits. */
const WIDEST_STEP = 1_000;
const WEIGHTS = 512;
const MODULUS = 2 ** 52;

// Times the root of squares, this is 6.5 standard deviations, even if every rounding is the worst.
const BOUND = 10 * WEIGHTS;

const FNV_PRIME = 0x01000193;
const COMMA = 0x2c;
const LINE_FEED = 0x0a;
const QUOTE = 0x22;

/** The sign of an edit that any checksum can give. */
export const OTHER_VALUES = "its values do not give the checksum in batch.json";

/** Whether a table has real measures, which saving it again would round. */
export function hasReals({ measures }: Experiment, name: Table): boolean {
  return name !== "events" && Object.values(measures).includes("real");
}

/** The coarse checksums of a batch's tables, when they are whole but still named `*.partial`. */
export async function coarseChecksumsOf(
  record: BatchRecord,
  { folder, signal }: { folder: string; signal?: AbortSignal },
): Promise<BatchRecord["coarse"]> {
  const { experiment } = record;
  const names = tablesOf(experiment).filter((name) => hasReals(experiment, name));
  if (names.length === 0) return undefined;
  const checksums: ByTable<CoarseChecksum> = {};
  for (const name of names) {
    const { hash, reals } = await scan(
      storedTable(record, { folder, name, isPartial: true }),
      signal,
    );
    const sums = reals.map(({ name, sum, slack }) => [name, { sum, slack }]);
    checksums[name] = { hash, reals: Object.fromEntries(sums) };
  }
  return checksums;
}

/** What shows that a table was more than rounded since it had this checksum, if anything does. */
export async function findEdit(
  table: StoredTable,
  stored: CoarseChecksum,
): Promise<string | undefined> {
  const { hash, reals } = await scan(table);
  if (hash !== stored.hash) return OTHER_VALUES;
  const edited = reals.find((column) => !column.isRoundingOf(stored.reals[column.name]));
  return edited && `its ${edited.name} differs from what the batch wrote by more than a ` +
      `rounding to ${FEWEST_KEPT_DIGITS} digits or more`;
}

async function scan(table: StoredTable, signal?: AbortSignal): Promise<Scanner> {
  const { experiment, name, path, length, content } = table;
  const header = headerOf(experiment, name);
  const { measures } = experiment;
  const scanner = new Scanner(
    columnsOf(experiment, name).map((column, i, { length }) => {
      const isMeasure = i >= length - Object.keys(measures).length;
      return isMeasure && measures[column] === "real" ? new RealColumn(column) : undefined;
    }),
  );
  if (content !== undefined) scanner.add(content.subarray(header.length));
  else {
    const range = { path, from: header.length, to: length };
    for await (const lines of linesOf(range, new AbortPoller(signal))) scanner.add(lines);
  }
  return scanner;
}

/** Goes through rows as a batch spells them. */
class Scanner {
  /** FNV-1a of all that is not the size of a real number. */
  hash = 0x811c9dc5;
  readonly reals: readonly RealColumn[];
  readonly #columns: readonly (RealColumn | undefined)[];
  readonly #numeral = new Numeral();
  #column = 0;
  #isQuoted = false;
  /** The state of a xorshift generator. */
  #chance = 1;

  constructor(columns: readonly (RealColumn | undefined)[]) {
    this.#columns = columns;
    this.reals = columns.filter((column) => column !== undefined);
  }

  /** Takes the next whole lines. The last may end inside a quoted cell. */
  add(lines: Uint8Array): void {
    const numeral = this.#numeral;
    const columns = this.#columns;
    let hash = this.hash | 0;
    let column = this.#column;
    let isQuoted = this.#isQuoted;
    for (let at = 0; at < lines.length; at++) {
      const byte = lines[at];
      hash = Math.imul(hash ^ byte, FNV_PRIME);
      if (byte > COMMA) continue;
      if (byte === QUOTE) isQuoted = !isQuoted;
      if (isQuoted) continue;
      if (byte === LINE_FEED) column = 0;
      // A row starts with its seed, so a comma comes before every real cell.
      const real = byte === COMMA ? columns[++column] : undefined;
      if (real === undefined) continue;
      const end = numeral.read(lines, at + 1);
      // Zero and an empty cell are left to be hashed as they are.
      if (numeral.mantissa === 0) continue;
      hash = Math.imul(hash ^ Number(numeral.isNegative), FNV_PRIME);
      real.add(numeral, this.#nextWeight());
      at = end - 1;
    }
    this.hash = hash >>> 0;
    this.#column = column;
    this.#isQuoted = isQuoted;
  }

  /** Of either sign, and from 512 to 1,023 in size, so that two cells seldom weigh the same. */
  #nextWeight(): number {
    let chance = this.#chance;
    chance ^= chance << 13;
    chance ^= chance >>> 17;
    this.#chance = chance ^= chance << 5;
    return (chance >> 31 | 1) * (WEIGHTS + (chance & WEIGHTS - 1));
  }
}

// A spreadsheet keeps as many digits as fit a width, so alike for numbers of one sign and exponent.
const GROUPS = 2 * 2 * 400;

/** The sums of one real measure. */
class RealColumn {
  readonly name: string;
  sum = 0;
  /** The sum of the squares of the places by which the fewest digits would move its values. */
  slack = 0;
  /** For each sign and exponent, how many values have it, and a step that divides all their places. */
  readonly #counts = new Float64Array(GROUPS);
  readonly #steps = new Int32Array(GROUPS).fill(WIDEST_STEP);

  constructor(name: string) {
    this.name = name;
  }

  add({ exponent, mantissa, isNegative }: Numeral, weight: number): void {
    const sum = this.sum + weight * (PLACES_A_DECADE * exponent + mantissa);
    this.sum = Math.abs(sum) < MODULUS ? sum : sum - Math.sign(sum) * MODULUS;
    const rest = mantissa % WIDEST_STEP;
    const moved = Math.min(rest, WIDEST_STEP - rest);
    this.slack += moved * moved;
    const group = GROUPS / 2 + 2 * exponent + Number(isNegative);
    this.#counts[group]++;
    while (this.#steps[group] > 1 && rest % this.#steps[group] !== 0) this.#steps[group] /= 10;
  }

  /** Whether rounding can have made these values of ones that had those sums. */
  isRoundingOf({ sum, slack }: CoarseChecksum["reals"][string] = { sum: NaN, slack: 0 }): boolean {
    // The digits that are left bound the roundings too, and often far better.
    let lost = 0;
    let count = 0;
    for (let group = 0; group < GROUPS; group++) {
      lost += this.#counts[group] * (this.#steps[group] / 2) ** 2;
      count += this.#counts[group];
    }
    const apart = Math.abs(this.sum - sum) % MODULUS;
    // Each value may also have moved by one place, as it was cut to nine digits here.
    const allowed = BOUND * (Math.sqrt(Math.min(lost, slack)) + Math.sqrt(count));
    return Math.min(apart, MODULUS - apart) <= allowed;
  }
}
