// Which colour stands for which value of which rule. It is settled once for a page, so that a
// colour means the same in every chart.
import type { ChartSeries } from "../../drawing/charts/data.ts";
import { type Look, SYMBOLS } from "../../drawing/charts/layout.ts";
import type { Level, VariedRule } from "./varied_rules.ts";

/** The most series in a chart: each has a symbol as well as a colour. */
export const MOST_SERIES: number = SYMBOLS.length;

// Colour 0 is for charts that are not split by a rule, and grey comes last.
const SERIES_COLOURS = [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 7];
const LEAST_SERIES = 2;
const MOST_RULES = 4;

/** The rules that a chart may be split by, each with the looks of some or all of its values. */
export type Colouring = ReadonlyMap<VariedRule, ReadonlyMap<Level["value"], Look>>;

/** Shares out the colours: first to the rule that has the baseline, and then in the order given. */
export function colouringOf(rules: readonly VariedRule[], { hasTicks = false } = {}): Colouring {
  // Only the curves over time are split by a rule that has more values than a chart has series.
  const chosen = rules.filter(({ levels }) => hasTicks || levels.length <= MOST_SERIES)
    .sort((a, b) => Number(b.baseline !== undefined) - Number(a.baseline !== undefined))
    .slice(0, MOST_RULES);
  const free = [...SERIES_COLOURS];
  return new Map(chosen.map((rule, i) => {
    const keptForOthers = LEAST_SERIES * (chosen.length - 1 - i);
    const levels = spread(rule, Math.min(MOST_SERIES, free.length - keptForOthers));
    const looks = levels.map(({ value }, symbol) =>
      [value, { colour: free.shift()!, symbol }] as const
    );
    return [rule, new Map(looks)];
  }));
}

/** The name and the look of the series for a rule's value. */
export function seriesFor(
  { value }: Level,
  { rule, colouring }: { rule: VariedRule; colouring: Colouring },
): Omit<ChartSeries, "points"> {
  return { name: value, ...colouring.get(rule)!.get(value) };
}

/** At most that many of a rule's values, at equal steps. The baseline replaces the nearest. */
function spread({ levels, baseline }: VariedRule, most: number): readonly Level[] {
  if (levels.length <= most) return levels;
  const step = (levels.length - 1) / (most - 1);
  const kept = Array.from({ length: most }, (_, i) => levels[Math.round(i * step)]);
  if (baseline !== undefined && !kept.includes(baseline)) {
    const nearest = Math.round(levels.indexOf(baseline) / step);
    kept[Math.max(1, Math.min(nearest, most - 2))] = baseline;
  }
  return kept;
}
