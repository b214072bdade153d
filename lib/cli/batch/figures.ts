import type { SummaryRow } from "../../batch/summary_rows.ts";
import type { MeasureKind } from "../../engine/data.ts";
import { grouped } from "../../engine/text.ts";

const MAX_DECIMALS = 4, MAX_REAL_DECIMALS = 6, MAX_FIXED = 1e15;

/** Writes one measure's figures for reading: shares as percentages, and no idle digits. */
export class Figures {
  readonly #kind: MeasureKind;
  /** The decimals that show two digits of the widest margin; infinite if no row has a margin. */
  readonly #wanted: number;

  constructor(kind: MeasureKind, margins: readonly number[]) {
    this.#kind = kind;
    const widest = (kind === "binary" ? 100 : 1) * Math.max(0, ...margins);
    this.#wanted = Math.max(1, 1 - Math.floor(Math.log10(widest)));
  }

  /** A mean, a deviation or an end of an interval. */
  plain(value: number | undefined): string {
    if (value === undefined) return "";
    if (this.#kind === "real") return this.#real(value);
    const decimals = this.#wanted === Infinity ? 1 : Math.min(this.#wanted, MAX_DECIMALS);
    return this.#kind === "binary" ? `${fixed(100 * value, decimals)}%` : fixed(value, decimals);
  }

  /** The value of one run: the least or the greatest. */
  extreme(value: number): string {
    return this.#kind === "real" ? this.#real(value) : grouped(value);
  }

  /** A difference, with its sign. */
  signed(value: number | undefined): string {
    return value !== undefined && value > 0 ? `+${this.plain(value)}` : this.plain(value);
  }

  // However small a real value is, it shows some of its digits.
  #real(value: number): string {
    const size = Math.abs(value), decimals = Math.min(this.#wanted, MAX_REAL_DECIMALS);
    if (this.#wanted === Infinity || size >= MAX_FIXED) return String(Number(value.toPrecision(6)));
    const leastFixed = 10 ** (this.#wanted > decimals ? 3 - decimals : -decimals);
    if (size === 0 || size >= leastFixed) return fixed(value, decimals);
    return size < 1e-3 ? value.toExponential(2) : value.toPrecision(1);
  }
}

function fixed(value: number, decimals: number): string {
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split(".");
  return `${value < 0 ? "-" : ""}${grouped(BigInt(whole))}.${fraction}`;
}

/** How far the intervals of these rows reach from their means, or from their differences. */
export function marginsOf(
  rows: readonly Omit<SummaryRow, "combination">[],
  of: "mean" | "diff",
): number[] {
  return rows.flatMap((row) => {
    const centre = row[of],
      ends = of === "mean" ? [row.ciLow, row.ciHigh] : [row.diffLow, row.diffHigh];
    return ends.flatMap((end) => end === undefined ? [] : [Math.abs(end - centre!)]);
  });
}
