// What a part of the benchmark reports, as the rows of a table in docs/speed.md.

/** What a part is given. */
export interface Options {
  readonly rounds: number;
  /** An empty folder of its own. */
  readonly folder: string;
  /** A checkout of ABMFrameworksComparison. */
  readonly checkout?: string;
}

/** One measured thing. */
export interface Figure {
  readonly work: string;
  /** Its value in each round. */
  readonly samples: readonly number[];
  /** The words after the value, such as "times C's time". */
  readonly unit: string;
  /** What the value was worked out from. */
  readonly detail?: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** A part's figures, or what it needs and has not found. */
export type Report = Figure[] | string;

/** Plays rounds one after another, and gives each round's values by name. */
export async function repeat(
  rounds: number,
  round: () => Promise<Record<string, number>>,
): Promise<Record<string, number[]>> {
  const samples: Record<string, number[]> = {};
  for (let i = 0; i < rounds; i++) {
    for (const [name, value] of Object.entries(await round())) (samples[name] ??= []).push(value);
  }
  return samples;
}

/** The middle one of some samples, to three digits. */
export function median(samples: readonly number[]): string {
  return digits(middle(samples));
}

/** Some figures as a Markdown table. */
export function tableOf(figures: readonly Figure[]): string {
  const rows = [["work", "result", "detail", "target"], ...figures.map(cellsOf)];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.toSpliced(1, 0, widths.map((width) => "-".repeat(width)))
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |\n`)
    .join("");
}

function cellsOf({ work, samples, unit, detail = "", atMost, atLeast }: Figure): string[] {
  const value = middle(samples);
  const ends = [Math.min(...samples), Math.max(...samples)];
  const range = samples.length > 1 ? ` (${ends.map(digits).join(" to ")})` : "";
  const isMissed = value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity);
  const target = atMost ? `at most ${atMost}` : atLeast ? `at least ${atLeast}` : "";
  return [
    work,
    `${digits(value)}${range} ${unit}`,
    detail,
    target + (isMissed ? ": **missed**" : ""),
  ];
}

function middle(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

function digits(value: number): string {
  return value < 999.5 ? value.toPrecision(3) : Number(value.toPrecision(3)).toLocaleString("en");
}
