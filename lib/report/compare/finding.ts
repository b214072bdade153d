// The sentences at the head of a measure's section.
import { counted, grouped } from "../../engine/text.ts";
import { type Content, markup } from "../../drawing/markup.ts";
import { isConstantDifference } from "../../experiments/compare/conclusion.ts";
import { formatsOf } from "../../experiments/compare/figures.ts";
import { describeChanges } from "../../experiments/compare/notes.ts";
import type { Compared, ComparedMeasure, ComparedRow } from "../../experiments/compare/result.ts";
import { differenceIn } from "../../experiments/compare/table.ts";
import { describeRules } from "../../experiments/compare/values.ts";
import { countCombinations } from "../../experiments/experiment.ts";
import { describeEnds, sameInAll } from "../../statistics/words.ts";

/** What became of a measure: its largest difference, whether that is clear, and the runs changed. */
export function findingOf(
  measure: ComparedMeasure,
  { rows, compared }: { rows: readonly ComparedRow[]; compared: Compared },
): Content {
  const { name } = measure;
  const count = countCombinations(compared.vary);
  const [first] = byInterest(rows);
  const pairs = compared.sharedSeeds * count;
  const changed = pairs > 0 && ` ${describeChanges(measure.changed, pairs)}`;
  if (first.diff === undefined) return [`The means of ${name} cannot be compared.`, changed];
  if (count === 1) return [`${name} `, tellRow(first, measure), changed];
  if (rows.every(({ diff = 0 }) => diff === 0)) {
    return [`The mean of ${name} is the same in A and B wherever both have one.`, changed];
  }
  const clear = rows.filter(({ verdict }) => verdict === "clear").length;
  const some = clear > 0 ? grouped(clear) : "none";
  const isNews = first.verdict === "clear" || isConstantDifference(first);
  const which = isNews ? `${first.verdict} ` : "";
  return markup`${name} differs clearly in ${some} of ${counted(rows.length, "combination")}.
    The largest ${which}difference is at ${describeRules(first.rules)}, where ${name}
    ${tellRow(first, measure)}${changed}`;
}

/** Clear differences first, then constant ones, and within each kind the largest. */
export function byInterest(rows: readonly ComparedRow[]): ComparedRow[] {
  const rank = (row: ComparedRow): number =>
    row.verdict === "clear" ? 2 : Number(isConstantDifference(row));
  const size = ({ diff }: ComparedRow): number => diff === undefined ? -1 : Math.abs(diff);
  return rows.toSorted((x, y) => rank(y) - rank(x) || size(y) - size(x));
}

/** What follows the measure's name, for a row that has a difference. */
function tellRow(row: ComparedRow, measure: ComparedMeasure): Content {
  const formats = formatsOf([row], measure);
  const size = formats.difference(row.diff!) + (measure.kind === "binary" ? " points" : "");
  const ends = describeEnds(differenceIn(row)!, formats.difference);
  const missesZero = row.diffLow! > 0 || row.diffHigh! < 0;
  const sentences = {
    clear: `The difference, ${size} (95% confidence interval ${ends}), is clear.`,
    unclear: `The difference, ${size} (95% confidence interval ${ends}), could be luck` +
      `${missesZero ? ", because several differences were tested" : ""}.`,
    constant: `The difference, ${size}, is ${sameInAll(row.runs)}.`,
    rounding: "The runs differ only in their last digits.",
    untested: "These runs cannot show whether the difference is luck.",
  };
  return markup`averages <b>${formats.mean(row.meanA!)}</b> in A and
    <b>${formats.mean(row.meanB!)}</b> in B. ${sentences[row.verdict]}`;
}
