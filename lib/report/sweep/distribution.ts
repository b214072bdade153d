const MOST_BINS = 40, MOST_NAMES = 1_000, MOST_EXTREMES = 2;

/** One run, and its value of a measure. */
export interface Specimen {
  readonly combination: number;
  readonly seed: number;
  readonly value: number;
}

/** How the values of a numeric measure fall, in memory that does not grow with the runs. */
export class Distribution {
  /** The lowest value of the first bin. */
  readonly origin: number;
  /** How many whole numbers a bin holds. */
  readonly width: number;
  /** The runs in each bin, for each group. */
  readonly counts: readonly Float64Array[];
  /** The runs with the lowest and highest values, the most extreme and then the earliest first. */
  readonly lowest: Specimen[] = [];
  readonly highest: Specimen[] = [];

  /** There is one group for all runs, or one for each combination. */
  constructor({ min, max }: { min: number; max: number }, groups: number) {
    const least = (max - min + 1) / MOST_BINS;
    const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
    this.width = [1, 2, 5, 10].find((step) => step * power >= least)! * power;
    this.origin = Math.floor(min / this.width) * this.width;
    const bins = Math.floor((max - this.origin) / this.width) + 1;
    this.counts = Array.from({ length: groups }, () => new Float64Array(bins));
  }

  /** Counts a run. */
  add(value: number, combination: number, seed: number): void {
    const counts = this.counts[combination % this.counts.length];
    counts[Math.floor((value - this.origin) / this.width)]++;
    const { lowest, highest } = this, isFull = lowest.length === MOST_EXTREMES;
    if (!isFull || value < lowest[MOST_EXTREMES - 1].value) {
      rank({ combination, seed, value }, lowest, 1);
    }
    if (!isFull || value > highest[MOST_EXTREMES - 1].value) {
      rank({ combination, seed, value }, highest, -1);
    }
  }
}

function rank(specimen: Specimen, ranking: Specimen[], order: 1 | -1): void {
  ranking.push(specimen);
  ranking.sort((a, b) => order * (a.value - b.value)).splice(MOST_EXTREMES);
}

/** How often a text measure takes each value. Past a thousand values, new ones are only counted. */
export class Census {
  readonly counts: Map<string, number> = new Map();
  total = 0;

  /** Counts a run. */
  add(text: string): void {
    const count = this.counts.get(text);
    this.total++;
    if (count !== undefined) this.counts.set(text, count + 1);
    // A copy, since a piece of a larger string keeps all of that alive.
    else if (this.counts.size < MOST_NAMES) this.counts.set(structuredClone(text), 1);
  }
}
