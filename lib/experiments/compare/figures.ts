// The rows of a comparison as the terminal and the page lay them out.
import type { Format } from "../../engine/figures.ts";
import { formatFor, sameInAll } from "../../statistics/words.ts";
import type { Compared, ComparedMeasure, ComparedRow } from "./result.ts";
import { differenceIn, meansIn } from "./table.ts";

/** How to write one measure's means, and its differences. */
export interface Formats {
  readonly mean: Format;
  readonly difference: Format;
}

/** One precision for these rows' means, and one for their differences. */
export function formatsOf(
  rows: readonly ComparedRow[],
  { kind }: ComparedMeasure,
): Formats {
  const isShare = kind === "binary";
  const means = rows.flatMap(meansIn).filter((mean) => mean !== undefined);
  const differences = rows.flatMap((row) => differenceIn(row) ?? []);
  return {
    mean: formatFor(means, { isShare }),
    difference: formatFor(differences, { isShare, isDifference: true }),
  };
}

/** The rows of each measure that has any. */
export function rowsByMeasure({ rows, measures }: Compared): [ComparedMeasure, ComparedRow[]][] {
  const groups = Map.groupBy(rows, ({ measure }) => measure);
  return measures.filter(({ name }) => groups.has(name))
    .map((measure) => [measure, groups.get(measure.name)!]);
}

/** What stands in place of the interval of a difference that has none. */
export function whyNoInterval({ verdict, runs }: ComparedRow): string {
  if (verdict === "rounding") return "only last digits differ";
  return verdict === "constant" ? sameInAll(runs) : "";
}
