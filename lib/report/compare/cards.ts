// A measure's means in A and B, and their differences, in the charts of a batch's page.
import { flagOf } from "../../engine/names.ts";
import { grouped, shown as shownText } from "../../engine/text.ts";
import type { Point } from "../../drawing/charts/data.ts";
import { isDrawable } from "../../drawing/charts/scales.ts";
import { type Content, markup } from "../../drawing/markup.ts";
import { formatsOf } from "../../experiments/compare/figures.ts";
import type { Compared, ComparedMeasure, ComparedRow } from "../../experiments/compare/result.ts";
import { differenceIn, meansIn } from "../../experiments/compare/table.ts";
import { describeRules, labelOf } from "../../experiments/compare/values.ts";
import { describeEstimate } from "../../statistics/words.ts";
import { chartCard } from "../charts/card.ts";
import { differenceAxis, meanAxis, meansNote, withIntervals } from "../charts/words.ts";
import { byInterest } from "./finding.ts";

const MOST_ON_CURVE = 60;
const MOST_ROWS = 24;
const SIDES = ["A", "B"];

/** A difference has a colour of its own, after those of A and B. */
const DIFFERENCE_LOOK = { colour: 2, symbol: 2 };

/** What the charts are along: a number makes a curve, and anything else a row for each name. */
interface Layout {
  readonly rule: string;
  readonly shown: readonly ComparedRow[];
  at(row: ComparedRow): string | number;
  /** What the charts leave out, if anything. */
  readonly note: string;
}

/** The two charts of a measure. Nothing is pooled: each mark is one row of the comparison. */
export function measureCards(
  measure: ComparedMeasure,
  { rows, compared }: { rows: readonly ComparedRow[]; compared: Compared },
): Content {
  const { rule, shown, at, note } = layoutOf(rows, compared);
  const { name } = measure;
  const named = { name, isShare: measure.kind === "binary" };
  const formats = formatsOf(shown, measure);
  const hintOf = (row: ComparedRow, what: string): string =>
    [describeRules(row.rules), what].filter((part) => part !== "").join(", ");
  const means = SIDES.map((side, colour) => ({
    name: rule === "" ? undefined : side,
    colour,
    points: shown.flatMap((row): Point[] => {
      const mean = meansIn(row)[colour];
      if (mean === undefined) return [];
      const hint = `${hintOf(row, side)}: ${describeEstimate(mean, formats.mean)}`;
      return [{ at: rule === "" ? side : at(row), ...mean, hint }];
    }),
  }));
  const points = shown.flatMap((row): Point[] => {
    const difference = differenceIn(row);
    if (difference === undefined) return [];
    const figures = describeEstimate(difference, formats.difference);
    const mark = row.verdict === "clear" ? ", clear" : "";
    return [{ at: at(row), ...difference, hint: `${hintOf(row, "B minus A")}: ${figures}${mark}` }];
  });
  const differences = [{ ...DIFFERENCE_LOOK, points }];
  if (![...means, ...differences].every(({ points }) => fitsScale(points))) {
    return markup`<p class="note">The values are too large or too small to draw.</p>`;
  }
  const by = rule && ` by ${rule}`;
  const frame = { kind: "estimates", names: rule === "" ? undefined : shown.map(at) } as const;
  // A saved picture must say which batches these are.
  const [a, b] = [compared.a, compared.b].map(({ folder }) => shownText(folder, 40));
  const key = ` A is ${a}, and B is ${b}.`;
  const meansCard = chartCard({
    ...frame,
    ...meanAxis(named),
    title: `${name} in A and B${by}`,
    note: meansNote(means, named) + key + note,
    along: rule || "batch",
    splitBy: rule === "" ? undefined : "batch",
    series: means,
  });
  const hasDifference = points.some(({ value, low }) => value !== 0 || low !== undefined);
  const differencesCard = hasDifference && chartCard({
    ...frame,
    ...differenceAxis(named),
    title: `${name}: B minus A${by}`,
    note: `${named.isShare ? "Differences in percentage points" : "Differences of the means"}` +
      `${withIntervals(differences)}. The line at 0 means no change.${key}${note}`,
    along: rule,
    series: differences,
  });
  return markup`<div class="cards">${meansCard}${differencesCard}</div>`;
}

function layoutOf(rows: readonly ComparedRow[], { vary }: Compared): Layout {
  const axes = vary.filter(({ values }) => values.length > 1);
  const rule = axes.map(({ rule }) => flagOf(rule)).join(", ");
  if (axes.length === 0) return { rule, shown: rows, at: () => "B minus A", note: "" };
  const isCurve = axes.length === 1 && typeof axes[0].values[0] === "number" && rows.length > 1;
  if (isCurve) {
    const at = ({ rules }: ComparedRow): number => Number(rules[axes[0].rule]);
    const shown = thinned(rows.toSorted((x, y) => at(x) - at(y)));
    const note = ` Shows ${shown.length} of ${grouped(rows.length)} values, at equal steps, ` +
      "including the one with the most notable difference.";
    return { rule, shown, at, note: shown.length < rows.length ? note : "" };
  }
  const kept = new Set(byInterest(rows).slice(0, MOST_ROWS));
  const note = ` Shows the ${kept.size} of ${grouped(rows.length)} combinations that differ ` +
    "most, clear differences first.";
  return {
    rule,
    shown: rows.filter((row) => kept.has(row)),
    at: ({ rules }) => axes.map(({ rule }) => labelOf(rules[rule])).join(", "),
    note: kept.size < rows.length ? note : "",
  };
}

/** Rows at equal steps from the first to the last, and the one that the section's sentence names. */
function thinned(rows: readonly ComparedRow[]): readonly ComparedRow[] {
  if (rows.length <= MOST_ON_CURVE) return rows;
  const kept = new Set(byInterest(rows).slice(0, 1));
  const steps = MOST_ON_CURVE - 2;
  for (let i = 0; i <= steps; i++) kept.add(rows[Math.round(i * (rows.length - 1) / steps)]);
  return rows.filter((row) => kept.has(row));
}

function fitsScale(points: readonly Point[]): boolean {
  return isDrawable(points.flatMap(({ value, low = value, high = value }) => [low, high]));
}
