// A measure against the varied rules. No chart holds a rule at one value: it pools them all.
import type { Comparison } from "../../experiments/comparisons.ts";
import type { ChartData, ChartSeries, Point } from "../../drawing/charts/data.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import type { Interval } from "../../statistics/interval.ts";
import { chartCard } from "../charts/card.ts";
import {
  differenceAxis,
  meanAxis,
  meansNote,
  withFigures,
  withIntervals,
} from "../charts/words.ts";
import {
  type Change,
  isFromBaseline,
  type LevelMean,
  tellChange,
  tellVerdict,
  thinned,
  whichValues,
} from "./changes.ts";
import { seriesFor } from "./colouring.ts";
import { heatCard } from "./heat_card.ts";
import { drawable, poolingNote, poolingTitle } from "./pooling.ts";
import type { NumericResult } from "./results.ts";
import type { Level } from "./varied_rules.ts";

const MOST_ON_CURVE = 60;
const MOST_ROWS = 48;

/** What a chart is along, and the rule whose values are its series. */
interface Layout {
  readonly along: Change;
  readonly series?: Change;
}

/** The charts of a measure by each rule, by the two that change it most, and from the baseline. */
export function ruleCards(result: NumericResult): Content {
  const { changes, colouring } = result;
  const compared = changes.find(isFromBaseline);
  // A number makes a better side than a name, and many values a better one than few.
  const [first, second] = changes.slice(0, 2).sort((a, b) =>
    Number(b.rule.isNumeric) - Number(a.rule.isNumeric) || b.levels.length - a.levels.length
  );
  const split = (along: Change): Layout | undefined => {
    const series = along === first ? second : first;
    const fits = changes.length === 2 &&
      series.levels.every(({ value }) => colouring.get(series.rule)?.has(value)) &&
      along.levels.length * (along.rule.isNumeric ? 1 : series.levels.length) <= MOST_ROWS;
    return fits ? { along, series } : undefined;
  };
  const layouts = (changes.length === 2 ? [first, second] : changes)
    .map((along) => split(along) ?? { along });
  return [
    layouts.map((layout) => meansCard(result, layout)),
    second && heatCard(result, [first, second]),
    compared && differenceCard(result, { ...split(first) ?? { along: compared }, compared }),
  ];
}

/** The parts of a chart that its layout settles. */
function frameOf(
  { along, series }: Layout,
): Pick<ChartData, "kind" | "along" | "splitBy" | "names"> {
  const { flag, isNumeric } = along.rule;
  const names = isNumeric ? undefined : levelsOf(along).map(({ value }) => value);
  return { kind: "estimates", along: flag, splitBy: series?.rule.flag, names };
}

function meansCard(result: NumericResult, layout: Layout): Markup {
  const { name, means, isShare, changes } = result;
  const { along, series: split } = layout;
  const series = seriesOf(result, { ...layout, estimate: (set) => means.of(set) })
    .map((one) => ({
      ...one,
      points: one.points.map((point) => ({ ...point, ...drawable(point, result) })),
    }));
  // On one scale, a rule that does little looks flat.
  const ends = changes.flatMap(({ levels }) => levels).map(({ mean }) => drawable(mean, result));
  const pooled = split && `, averaged over ${whichValues(along)} of ${split.rule.flag}`;
  // The section's own sentence tells of the first change.
  const finding = along !== changes[0] && markup` The ${isShare ? "share" : "mean"}
    ${tellChange(along, result)}${pooled}. ${tellVerdict(along, result)}`;
  return chartCard({
    ...meanAxis(result),
    ...frameOf(layout),
    title: `${name} by ${along.rule.flag}${split ? `, split by ${split.rule.flag}` : ""}` +
      poolingTitle(result, [along, split]),
    note: meansNote(series, result) +
      poolingNote(result, { drawn: [along, split], count: levelsOf(along).length }),
    series,
    beside: split ? undefined : [spanOf(ends)],
  }, { finding });
}

/** One estimate that reaches as far as all of these. */
function spanOf(estimates: readonly Interval[]): Interval {
  const low = estimates.reduce((least, one) => Math.min(least, one.low ?? one.value), Infinity);
  const high = estimates.reduce((most, one) => Math.max(most, one.high ?? one.value), -Infinity);
  return { value: low, low, high };
}

function differenceCard(
  result: NumericResult,
  { along, series: split, compared }: Layout & { compared: Change },
): Content {
  const { name, means, isShare } = result;
  const { rule: { flag, isNumeric }, from: baseline } = compared;
  const others = { ...compared, levels: compared.levels.filter((level) => level !== baseline) };
  const layout = along === compared ? { along: others, series: split } : { along, series: others };
  const among = others.levels.length;
  const estimate = (set: ReadonlySet<number>, levels: readonly Level[]): Comparison | undefined => {
    const other = levels[along === compared ? 1 : 0];
    const from = other ? baseline.combinations.intersection(other.combinations) : baseline.matched;
    return means.difference(set, { from, among });
  };
  const series = seriesOf(result, { ...layout, estimate, isDifference: true });
  const points = series.flatMap(({ points }) => points);
  if (points.length === 0) return undefined;
  const clear = points.filter(({ isClear }) => isClear).length;
  const intervals = withIntervals(series);
  // A curve along the baseline's own rule passes through it.
  const zero = { at: baseline.value, value: 0, low: 0, high: 0, hint: "the baseline" };
  const throughZero = (one: ChartSeries): ChartSeries => {
    return { ...one, points: [...one.points, zero].sort((a, b) => Number(a.at) - Number(b.at)) };
  };
  return chartCard({
    ...differenceAxis(result),
    ...frameOf(layout),
    title: `${name}: difference from ${flag} ${baseline.value}` +
      poolingTitle(result, [along, split]),
    note: `Differences on the same seeds${isShare ? ", in percentage points" : ""}${intervals}. ` +
      "The line at 0 is the baseline." +
      (intervals && ` Corrected for multiple comparisons, ${clear} of ${points.length} ` +
          `${clear === 1 ? "is" : "are"} clear.`) +
      poolingNote(result, {
        drawn: [along, split],
        count: levelsOf(layout.along).length + Number(along === compared),
      }),
    series: along === compared && isNumeric ? series.map(throughZero) : series,
  });
}

function levelsOf(change: Change): readonly LevelMean[] {
  return thinned(change, change.rule.isNumeric ? MOST_ON_CURVE : MOST_ROWS);
}

function seriesOf<Estimate extends Interval>(
  { isShare, colouring }: NumericResult,
  { along, series: split, estimate, isDifference }: Layout & {
    estimate(combinations: ReadonlySet<number>, levels: readonly Level[]): Estimate | undefined;
    isDifference?: boolean;
  },
): (Omit<ChartSeries, "points"> & { points: (Point & Estimate)[] })[] {
  const series = (split?.levels ?? [undefined]).map((other) => ({
    ...other && seriesFor(other, { rule: split!.rule, colouring }),
    points: levelsOf(along).flatMap((level) => {
      const found = other
        ? estimate(level.combinations.intersection(other.combinations), [level, other])
        : estimate(level.matched, [level]);
      const hint = `${along.rule.flag} ${level.value}` +
        (other ? `, ${split!.rule.flag} ${other.value}` : "");
      return found ? [{ at: level.value, ...found, hint }] : [];
    }),
  }));
  return withFigures(series, { isShare, isDifference });
}
