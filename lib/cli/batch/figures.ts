import type { SummaryRow } from "../../batch/summary_rows.ts";
import type { MeasureKind } from "../../engine/game.ts";
import { grouped } from "../../engine/text.ts";

const MAX_DECIMALS = 4;

/** Writes one measure's figures for reading: shares as percentages, and no idle digits. */
export class Figures {
  readonly #scale: number;
  readonly #unit: string;
  readonly #decimals: number;

  /** The decimals are those that show two digits of the widest margin among these rows. */
  constructor(kind: MeasureKind, margins: readonly number[]) {
    this.#scale = kind === "binary" ? 100 : 1;
    this.#unit = kind === "binary" ? "%" : "";
    const widest = this.#scale * Math.max(0, ...margins);
    const decimals = widest > 0 ? 1 - Math.floor(Math.log10(widest)) : 1;
    this.#decimals = Math.max(1, Math.min(decimals, MAX_DECIMALS));
  }

  /** A mean, a deviation or an end of an interval. */
  plain(value: number | undefined): string {
    if (value === undefined) return "";
    const [whole, fraction] = Math.abs(this.#scale * value).toFixed(this.#decimals).split(".");
    return `${value < 0 ? "-" : ""}${grouped(BigInt(whole))}.${fraction}${this.#unit}`;
  }

  /** A difference, with its sign. */
  signed(value: number | undefined): string {
    return value !== undefined && value > 0 ? `+${this.plain(value)}` : this.plain(value);
  }
}

/** How far the intervals of these rows reach from their means, or from their differences. */
export function marginsOf(rows: readonly SummaryRow[], of: "mean" | "diff"): number[] {
  return rows.flatMap((row) => {
    const centre = row[of],
      ends = of === "mean" ? [row.ciLow, row.ciHigh] : [row.diffLow, row.diffHigh];
    return ends.flatMap((end) => end === undefined ? [] : [Math.abs(end - centre!)]);
  });
}
