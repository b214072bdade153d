// Measures whose means are known on paper. Each mean is a straight line in a `level` from 0 to 1.

/** The chance of one run: numbers from 0 to 1, each of which is uniform under any rules. */
export interface Luck {
  /** The same under all rules, as much of a seed's luck is. */
  readonly shared: number;
  /** Another under each combination of rules. */
  readonly own: number;
}

export interface Case {
  readonly name: string;
  readonly isHard: boolean;
  readonly kind: "binary" | "whole" | "real";
  value(level: number, luck: Luck): number | undefined;
  /** The mean over the runs that have a value. */
  mean(level: number): number;
  /** The share of the runs that have one, if not all. */
  presence?(level: number): number;
}

/** A standard normal value, by Box and Muller's method. */
function normal({ shared, own }: Luck): number {
  return Math.sqrt(-2 * Math.log(1 - shared)) * Math.cos(2 * Math.PI * own);
}

function chance(name: string, middle: number): Case {
  return {
    name,
    isHard: middle !== 0.5,
    kind: "binary",
    value: (level, { shared }) => Number(shared < 2 * middle * level),
    mean: (level) => 2 * middle * level,
  };
}

function bell(name: string, unit: number): Case {
  return {
    name,
    isHard: unit !== 1,
    kind: "real",
    value: (level, luck) => unit * (5 + 3 * level + normal(luck)),
    mean: (level) => unit * (5 + 3 * level),
  };
}

const patience = (level: number) => 0.1 + 0.6 * level;

export const CASES: readonly Case[] = [
  chance("an even chance", 0.5),
  bell("a bell curve", 1),
  {
    // A wait is measured only if it ends before patience does.
    name: "often missing",
    isHard: false,
    kind: "real",
    value: (level, { shared }) => shared < patience(level) ? shared : undefined,
    mean: (level) => patience(level) / 2,
    presence: patience,
  },
  chance("1 in 100", 0.01),
  chance("1 in 10,000", 0.0001),
  {
    name: "a prize, 1 in 100",
    isHard: true,
    kind: "whole",
    value: (level, { own }) => own < 0.02 * level ? 500 : 0,
    mean: (level) => 10 * level,
  },
  { name: "a constant", isHard: true, kind: "real", value: () => 7, mean: () => 7 },
  {
    name: "a log-normal tail",
    isHard: true,
    kind: "real",
    value: (level, luck) => (0.5 + level) * Math.exp(1.5 * normal(luck)),
    mean: (level) => (0.5 + level) * Math.exp(1.5 ** 2 / 2),
  },
  {
    // Its index is 2, so it has a mean but no variance.
    name: "a Pareto tail",
    isHard: true,
    kind: "real",
    value: (level, { own }) => (0.5 + level) / Math.sqrt(1 - own),
    mean: (level) => (0.5 + level) * 2,
  },
  bell("near 1e-300", 1e-300),
  bell("near 1e300", 1e300),
];
