// The lines of a user's program that a replay shows beside its lanes.
import type { Place } from "../../engine/program.ts";
import { printable, startOf } from "../../engine/text.ts";

/** How many lines before and after the steps' own are shown. The rest stays out of the page. */
const MARGIN = 2;

const LONGEST_LINE = 200;

/** One line of a listing. */
export interface ListedLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

/** For each file, the lines from its first step to its last. */
export class Listing {
  readonly lines: ListedLine[] = [];
  /** What a file's line number differs by from its position in `lines`. */
  readonly #offsets = new Map<string, number>();

  /** `sources` has the lines of each file, by URL. */
  constructor(
    places: readonly Place[],
    sources: ReadonlyMap<string, readonly string[]>,
    { isToEnd = false } = {},
  ) {
    for (const [url, own] of Map.groupBy(places, ({ url }) => url)) {
      const source = sources.get(url) ?? [];
      const numbers = own.map(({ line }) => line).sort((a, b) => a - b);
      const first = Math.max(1, numbers[0] - MARGIN);
      const wanted = isToEnd ? source.length : numbers.at(-1)! + MARGIN;
      const last = Math.max(numbers.at(-1)!, Math.min(wanted, source.length));
      this.#offsets.set(url, this.lines.length - first);
      for (let line = first; line <= last; line++) {
        const text = startOf((source[line - 1] ?? "").replaceAll("\t", "  "), LONGEST_LINE);
        this.lines.push({ file: own[0].file, line, text: printable(text) });
      }
    }
  }

  /** The position of a place in `lines`, or -1 for none. */
  indexOf(place: Place | undefined): number {
    return place === undefined ? -1 : this.#offsets.get(place.url)! + place.line;
  }
}
