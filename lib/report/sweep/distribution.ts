import { formatTo } from "../../engine/figures.ts";
import { counted } from "../../engine/text.ts";
import type { Point } from "../../drawing/charts/data.ts";
import { roundStep } from "../../drawing/charts/scales.ts";

const MOST_BINS = 40;
const MOST_NAMES = 1_000;
const MOST_EXTREMES = 2;

/** One run, and its value of a measure. */
export interface MeasuredRun {
  readonly combination: number;
  readonly seed: number;
  readonly value: number;
}

/** How the values of a numeric measure fall, in memory that does not grow with the runs. */
export class Distribution {
  /** The lowest value of the first bin. */
  readonly origin: number;
  /** How far each bin reaches. That of a whole measure holds this many whole numbers. */
  readonly width: number;
  /** The runs in each bin, for each group. */
  readonly counts: readonly Float64Array[];
  /** The runs with the lowest and highest values, the most extreme and then the earliest first. */
  readonly lowest: MeasuredRun[] = [];
  readonly highest: MeasuredRun[] = [];

  /** There is one group for all runs, or one for each combination. */
  constructor(
    { min, max, isWhole }: { min: number; max: number; isWhole: boolean },
    groups: number,
  ) {
    const least = (max - min + Number(isWhole)) / MOST_BINS;
    this.width = roundStep(isWhole ? Math.max(1, least) : least || 1);
    this.origin = Math.floor(min / this.width) * this.width;
    const bins = Math.floor((max - this.origin) / this.width + 1e-9) + 1;
    this.counts = Array.from({ length: groups }, () => new Float64Array(bins));
  }

  /** Counts a run. */
  add(value: number, combination: number, seed: number): void {
    const counts = this.counts[combination % this.counts.length];
    // A fraction such as 0.3 belongs to the bin that it starts, though its double is a little less.
    const bin = Math.floor((value - this.origin) / this.width + 1e-9);
    counts[Math.max(0, Math.min(bin, counts.length - 1))]++;
    const { lowest, highest } = this;
    const isFull = lowest.length === MOST_EXTREMES;
    if (!isFull || value < lowest[MOST_EXTREMES - 1].value) {
      rank({ combination, seed, value }, lowest, 1);
    }
    if (!isFull || value > highest[MOST_EXTREMES - 1].value) {
      rank({ combination, seed, value }, highest, -1);
    }
  }
}

/** Where a bin starts. Three bins of 0.1 end at 0.3, and not at the double that their sum is. */
export function edgeOf({ origin, width }: Distribution, bin: number): number {
  const [digit, power] = width.toExponential().split("e");
  return Number(`${BigInt(Math.round(origin / width) + bin) * BigInt(digit)}e${power}`);
}

/** The bins of a group that hold a run, each with its share of the group's runs. */
export function binsOf(
  distribution: Distribution,
  { group, isWhole }: { group: number; isWhole: boolean },
): Point[] {
  const { width, counts } = distribution;
  const format = formatTo(width);
  const total = counts[group].reduce((sum, runs) => sum + runs);
  return [...counts[group]].flatMap((runs, bin) => {
    const at = edgeOf(distribution, bin);
    const to = edgeOf(distribution, bin + 1) - Number(isWhole);
    const range = to === at ? format(at) : `${format(at)} to ${format(to)}`;
    const hint = `${range}: ${counted(runs, "run")}`;
    return runs === 0 ? [] : { at, to, value: runs / total, runs, hint };
  });
}

function rank(run: MeasuredRun, ranking: MeasuredRun[], order: 1 | -1): void {
  ranking.push(run);
  ranking.sort((a, b) => order * (a.value - b.value)).splice(MOST_EXTREMES);
}

/** How often a text measure takes each value. Past a thousand values, new ones are only counted. */
export class TextCounts {
  readonly counts: Map<string, number> = new Map();
  total = 0;

  /** Counts a run, unless it has no value. */
  add(text: string): void {
    if (text === "") return;
    const count = this.counts.get(text);
    this.total++;
    if (count !== undefined) this.counts.set(text, count + 1);
    // A copy, since a piece of a larger string keeps all of that alive.
    else if (this.counts.size < MOST_NAMES) this.counts.set(structuredClone(text), 1);
  }
}
