// A measure against the varied rules. No chart holds a rule at one value: it pools them all.
import type { Comparison } from "../../experiments/comparisons.ts";
import { grouped, listed } from "../../engine/text.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import type { Interval } from "../../statistics/interval.ts";
import { describeEstimate, formatFor } from "../../statistics/words.ts";
import { card } from "../charts/card.ts";
import { type ChartPoint, estimates, legend, MOST_SERIES } from "../charts/estimates.ts";
import { heatMap } from "../charts/heat_map.ts";
import {
  type Change,
  isFromBaseline,
  type LevelMean,
  otherRules,
  tellChange,
  tellVerdict,
  thinned,
  whichValues,
} from "./changes.ts";
import type { NumericResult } from "./results.ts";
import type { Level } from "./varied_rules.ts";

const MOST_ON_CURVE = 60;
const MOST_ROWS = 48;
const MOST_TILES = 20;
const MOST_NAMED_TILES = 24;

/** What a chart is along, and the rule whose values are its series. */
interface Layout {
  readonly along: Change;
  readonly series?: Change;
}

/** The charts of a measure by each rule, by the two that change it most, and from the baseline. */
export function ruleCards(result: NumericResult): Content {
  const { changes } = result;
  const compared = changes.find(isFromBaseline);
  // A number makes a better side than a name, and many values a better one than few.
  const [first, second] = changes.slice(0, 2).sort((a, b) =>
    Number(b.rule.isNumeric) - Number(a.rule.isNumeric) || b.levels.length - a.levels.length
  );
  const split = (along: Change): Layout | undefined => {
    const series = along === first ? second : first;
    const fits = changes.length === 2 && series.levels.length <= MOST_SERIES &&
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

/** An interval as a chart draws it. That of a measure which is never negative stops at 0. */
export function drawable(estimate: Interval, { min, isShare }: NumericResult): Interval {
  const { value, low, high } = estimate;
  if (low === undefined || min < 0) return estimate;
  return { value, low: Math.max(0, low), high: isShare ? Math.min(1, high!) : high };
}

/** Says which rules a chart pools, and how many of its own rule's values it leaves out. */
export function poolingNote(
  { changes }: NumericResult,
  { drawn, count = Infinity }: { drawn: readonly (Change | undefined)[]; count?: number },
): string {
  const pooled = otherRules(changes, drawn);
  const all = drawn[0]?.levels.length ?? 0;
  return (pooled && ` Over ${whichValues(drawn[0])} of ${pooled}.`) +
    (count < all ? ` Shows ${count} of ${grouped(all)} values, with the lowest and highest.` : "");
}

function meansCard(result: NumericResult, layout: Layout): Markup {
  const { means, isShare, changes } = result;
  const { along, series } = layout;
  const points = pointsOf(result, { ...layout, estimate: (set) => means.of(set) })
    .map((point) => ({ ...point, ...drawable(point, result) }));
  // On one scale, a rule that does little looks flat.
  const beside = series ? [] : changes.flatMap(({ levels }) => levels)
    .map(({ mean }) => drawable(mean, result));
  const chart = [
    series && legend(series.rule.flag, series.levels.map(({ value }) => value)),
    estimates(points, { rule: along.rule.flag, isShare, beside }),
  ];
  const finding = markup` The ${isShare ? "share" : "mean"}
    ${tellChange(along, result)}${
    series && `, over ${whichValues(along)} of ${series.rule.flag}`
  }. `;
  return card(`By ${along.rule.flag}`, chart, [
    isShare ? "Share of runs" : "Means",
    points.some(({ low }) => low !== undefined) ? ", with 95% intervals." : ".",
    poolingNote(result, { drawn: [along, series], count: levelsOf(along).length }),
    // The section's own sentence tells of the first change.
    along !== changes[0] && [finding, tellVerdict(along, result)],
  ]);
}

function differenceCard(
  result: NumericResult,
  { along, series, compared }: Layout & { compared: Change },
): Content {
  const { means, isShare } = result;
  const { rule: { flag, isNumeric }, from: baseline } = compared;
  const others = { ...compared, levels: compared.levels.filter((level) => level !== baseline) };
  const layout = along === compared ? { along: others, series } : { along, series: others };
  const among = others.levels.length;
  const estimate = (set: ReadonlySet<number>, levels: readonly Level[]): Comparison | undefined => {
    const other = levels[along === compared ? 1 : 0];
    const from = other ? baseline.combinations.intersection(other.combinations) : baseline.matched;
    return means.difference(set, { from, among });
  };
  const points = pointsOf(result, { ...layout, estimate, isDifference: true });
  if (points.length === 0) return undefined;
  const clear = points.filter(({ isClear }) => isClear).length;
  // A curve along the baseline's own rule passes through it.
  const through = along === compared && isNumeric ? series?.levels ?? [baseline] : [];
  const zero = { at: baseline.value, value: 0, low: 0, high: 0, title: "the baseline" };
  const drawn = [...points, ...through.map((_, series) => ({ ...zero, series }))];
  const chart = [
    layout.series &&
    legend(layout.series.rule.flag, layout.series.levels.map(({ value }) => value)),
    estimates(drawn, { rule: along.rule.flag, isShare, isDifference: true }),
  ];
  return card(`Difference from ${flag} ${baseline.value}`, chart, [
    `On the same seeds${isShare ? ", in percentage points" : ""}. The line at 0 is the baseline.`,
    points.some(({ low }) => low !== undefined) &&
    ` Each has its 95% interval. Allowing for their number, ${clear} of ${points.length} count as clear.`,
    poolingNote(result, { drawn: [along, series], count: levelsOf(along).length }),
  ]);
}

function levelsOf(change: Change): readonly LevelMean[] {
  return thinned(change, change.rule.isNumeric ? MOST_ON_CURVE : MOST_ROWS);
}

function pointsOf<Estimate extends Interval>(
  { isShare }: NumericResult,
  { along, series, estimate, isDifference }: Layout & {
    estimate(combinations: ReadonlySet<number>, levels: readonly Level[]): Estimate | undefined;
    isDifference?: boolean;
  },
): (ChartPoint & Estimate)[] {
  const points = levelsOf(along).flatMap((level) =>
    (series?.levels ?? [undefined]).flatMap((other, i) => {
      const levels = other ? [level, other] : [level];
      const found = estimate(
        other ? level.combinations.intersection(other.combinations) : level.matched,
        levels,
      );
      const title = levels.map(({ value }, j) => `${[along, series][j]!.rule.flag} ${value}`);
      return found ? [{ ...found, at: level.value, series: i, title: title.join(", ") }] : [];
    })
  );
  const format = formatFor(points, { isShare, isDifference });
  return points.map((point) => ({
    ...point,
    title: `${point.title}: ${describeEstimate(point, format)}`,
  }));
}

function heatCard(result: NumericResult, [first, second]: readonly Change[]): Markup {
  // Of two rules of names, the longer list goes down the side, where there is room for it.
  const [across, down] = first.rule.isNumeric ? [first, second] : [second, first];
  const [xs, ys] = [across, down].map(tileLevels);
  const { means, isShare } = result;
  const tiles = ys.flatMap((y) =>
    xs.flatMap((x) => {
      const mean = means.of(x.combinations.intersection(y.combinations));
      return mean ? { x: x.value, y: y.value, label: `${x.label}, ${y.label}`, ...mean } : [];
    })
  );
  const format = formatFor(tiles, { isShare });
  const chart = heatMap(
    tiles.map((tile) => ({ ...tile, title: `${tile.label}: ${describeEstimate(tile, format)}` })),
    { across: across.rule.flag, down: down.rule.flag, isShare },
  );
  const joined = [across, down].filter((change) => valuesInTile(change) > 1)
    .map((change) => `${valuesInTile(change)} values of ${change.rule.flag}`);
  const count = down.rule.isNumeric ? undefined : ys.length;
  return card(`By ${across.rule.flag} and ${down.rule.flag}`, chart, [
    `Each tile is ${isShare ? "a share of runs" : "a mean"}.`,
    joined.length > 0 && ` A tile pools ${listed(joined)}, from the one that it is labelled with.`,
    poolingNote(result, { drawn: [down, across], count }),
  ]);
}

/** A rule's values for a side of a heat map. A long list of numbers is pooled in equal parts. */
function tileLevels(change: Change): (Level & { label: string })[] {
  const { flag, isNumeric } = change.rule;
  const levels = isNumeric ? change.levels : thinned(change, MOST_NAMED_TILES);
  const size = valuesInTile(change);
  return [...Map.groupBy(levels, (_, i) => Math.floor(i / size)).values()].map((part) => ({
    value: part[0].value,
    combinations: new Set(part.flatMap(({ combinations }) => [...combinations])),
    label: `${flag} ${part[0].value}${part.length > 1 ? ` to ${part.at(-1)!.value}` : ""}`,
  }));
}

function valuesInTile({ rule, levels }: Change): number {
  return rule.isNumeric ? Math.ceil(levels.length / MOST_TILES) : 1;
}
