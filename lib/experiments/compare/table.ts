// The rows of a comparison, from exact totals. A is treated as the baseline of a sweep is.
import type { MeasureKind } from "../../engine/data.ts";
import { ruleCell, ruleColumn } from "../../log/columns.ts";
import { writtenCell } from "../../log/csv_cell.ts";
import { isClear } from "../../statistics/difference.ts";
import {
  type Estimate,
  estimate,
  estimateDifference,
  isLastDigit,
  sizeOf,
} from "../../statistics/estimate.ts";
import type { Interval } from "../../statistics/interval.ts";
import type { Tally, Totals } from "../../statistics/tally.ts";
import type { Axis } from "../experiment.ts";
import { numberOf } from "../summary.ts";
import type { Combination } from "../sweep.ts";
import type { ComparedRow } from "./result.ts";

const COLUMNS = ["measure", "runs", "mean_a", "mean_b", "diff", "diff_low", "diff_high"];
const NO_ESTIMATE: Estimate = { mean: undefined };

/** One numeric measure of one combination, over all the runs of both batches. */
export interface PairedTotals {
  readonly measure: string;
  readonly kind: MeasureKind;
  readonly a: Tally;
  /** B's totals, with their `pairs` against A. */
  readonly b: Totals;
  /** The shared seeds on which the two differ. */
  readonly changed: number;
}

/** Collects the rows of a comparison, a combination at a time. */
export class ComparisonTable {
  readonly #rows: ComparedRow[] = [];
  readonly #lines: string[];

  constructor(vary: readonly Axis[]) {
    this.#lines = [[...vary.map(({ rule }) => ruleColumn(rule)), ...COLUMNS].join()];
  }

  /** Adds a row, unless no run of either batch has a value. */
  add(rules: Combination, totals: PairedTotals): void {
    const { measure, kind, a, b, changed } = totals;
    if (a.runs + b.runs === 0) return;
    const runs = Math.min(a.runs, b.runs);
    const ofA = a.runs > 0 ? estimate(a, kind) : NO_ESTIMATE;
    const ofB = b.runs > 0 ? estimate(b, kind) : NO_ESTIMATE;
    const diff = runs > 0 ? estimateDifference(b, { baseline: a, kind }) : NO_ESTIMATE;
    const key = Object.values(rules).map(ruleCell).map(writtenCell);
    const figures = [runs, ofA.mean, ofB.mean, diff.mean, diff.low, diff.high];
    this.#lines.push([...key, measure, ...figures].join());
    this.#rows.push({
      rules,
      measure,
      runs,
      runsA: a.runs,
      meanA: numberOf(ofA.mean),
      lowA: numberOf(ofA.low),
      highA: numberOf(ofA.high),
      runsB: b.runs,
      meanB: numberOf(ofB.mean),
      lowB: numberOf(ofB.low),
      highB: numberOf(ofB.high),
      diff: numberOf(diff.mean),
      diffLow: numberOf(diff.low),
      diffHigh: numberOf(diff.high),
      verdict: diff.low === undefined ? verdictWithoutInterval(totals, diff) : "unclear",
      changed,
    });
  }

  /**
   * The rows and their CSV. A reader looks for a change in any measure, so each verdict allows for
   * all the differences in the table, and not only for those of its own measure.
   */
  finish(): { rows: ComparedRow[]; csv: string } {
    const among = this.#rows.filter(({ diff }) => diff !== undefined).length;
    const rows = this.#rows.map((row): ComparedRow =>
      row.verdict === "unclear" && isClear(differenceIn(row)!, { among, seeds: row.runs })
        ? { ...row, verdict: "clear" }
        : row
    );
    return { rows, csv: `${this.#lines.join("\n")}\n` };
  }
}

function verdictWithoutInterval(
  { kind, a, b, changed }: PairedTotals,
  difference: Estimate,
): ComparedRow["verdict"] {
  const size = sizeOf(a, b);
  // Near the largest number a difference overflows, and has no interval although the runs differ.
  if (Math.min(a.runs, b.runs) < 2 || !Number.isFinite(2 * size)) return "untested";
  const isRounding = kind === "real" && changed > 0 && isLastDigit(Number(difference.mean), size);
  return isRounding ? "rounding" : "constant";
}

/** A row's difference with its interval, if both batches have a value. */
export function differenceIn({ diff, diffLow, diffHigh }: ComparedRow): Interval | undefined {
  return intervalOf(diff, [diffLow, diffHigh]);
}

/** A row's mean in A and its mean in B, with their intervals. */
export function meansIn(row: ComparedRow): [a: Interval | undefined, b: Interval | undefined] {
  return [
    intervalOf(row.meanA, [row.lowA, row.highA]),
    intervalOf(row.meanB, [row.lowB, row.highB]),
  ];
}

function intervalOf(
  value: number | undefined,
  [low, high]: readonly (number | undefined)[],
): Interval | undefined {
  return value === undefined ? undefined : { value, low, high };
}
