// The words that the charts of means have in common.
import type { Quantity } from "../../engine/figures.ts";
import type { ChartData, ChartSeries } from "../../drawing/charts/data.ts";
import { describeEstimate, formatFor } from "../../statistics/words.ts";

/** A measure, and whether it is 0 or 1, so that its mean is a share of the runs. */
interface Measure {
  readonly name: string;
  readonly isShare: boolean;
}

type Axis = Pick<ChartData, "quantity" | "column" | "isShare" | "isDifference">;

/** What a chart of a measure's means calls its values. */
export function meanAxis({ name, isShare }: Measure): Axis {
  const quantity = isShare ? `${name} (share of runs)` : `mean ${name}`;
  return { quantity, column: `mean_${name}`, isShare };
}

/** What a chart of the differences between a measure's means calls its values. */
export function differenceAxis({ name, isShare }: Measure): Axis {
  const quantity = `difference in ${isShare ? name : `mean ${name}`}`;
  return { quantity, column: `diff_${name}`, isShare, isDifference: true };
}

/** The sentence that says what a chart of means shows. */
export function meansNote(series: readonly ChartSeries[], { isShare }: Measure): string {
  return `${isShare ? "Share of runs" : "Means"}${withIntervals(series)}.`;
}

/** The words that tell of a chart's intervals, if it has any. */
export function withIntervals(series: readonly ChartSeries[]): string {
  const hasAny = series.some(({ points }) => points.some(({ low }) => low !== undefined));
  return hasAny ? ", with 95% confidence intervals" : "";
}

/** Ends each point's hint with its figures, all to the same precision. */
export function withFigures<Series extends ChartSeries>(
  series: readonly Series[],
  quantity: Quantity,
): Series[] {
  const format = formatFor(series.flatMap(({ points }) => points), quantity);
  return series.map((one) => ({
    ...one,
    points: one.points.map((point) => {
      return { ...point, hint: `${point.hint}: ${describeEstimate(point, format)}` };
    }),
  }));
}
