import type { Cell } from "../engine/data.ts";

/** One measure of some runs. A missing value is NaN, and text is a position among the `labels`. */
export interface Column {
  readonly values: Float64Array<ArrayBuffer>;
  readonly labels?: readonly string[];
}

/** The measure of the run at that position. */
export function valueAt({ values, labels }: Column, position: number): Cell {
  const value = values[position];
  return Number.isNaN(value) ? undefined : labels === undefined ? value : labels[value];
}

/** A column that is filled again and again. */
export class ColumnBuffer implements Column {
  readonly name: string;
  values: Float64Array<ArrayBuffer> = new Float64Array();
  labels?: string[];
  readonly #positions = new Map<string, number>();

  constructor(name: string, { isText }: { isText: boolean }) {
    this.name = name;
    this.labels = isText ? [] : undefined;
  }

  /** Forgets what it held, and makes room for this many runs. */
  reset(runs: number): void {
    if (runs > this.values.length) this.values = new Float64Array(2 ** (32 - Math.clz32(runs - 1)));
    this.labels &&= [];
    this.#positions.clear();
  }

  /** The number that stands for a value in this column. */
  encode(value: Cell): number {
    if (typeof value !== "string") return value ?? NaN;
    if (!this.#positions.has(value)) this.#positions.set(value, this.labels!.push(value) - 1);
    return this.#positions.get(value)!;
  }

  /** A copy of the first runs. */
  copy(runs: number): Column {
    return { values: this.values.slice(0, runs), labels: this.labels };
  }
}
