// What timestamps prove. A program may log a deed before it or after it, and any thread may stall
// anywhere. All that is certain is that the deed of a row came between the rows on either side.
import type { ClassicRow } from "./row.ts";
import type { Stay } from "./stay.ts";

/** A row, and when its deed was done. The times of a row that cannot be placed are infinite. */
export interface Deed {
  readonly stay: Stay;
  readonly row: ClassicRow;
  /** When it was logged. */
  readonly timeMs: number;
  readonly earliestMs: number;
  readonly latestMs: number;
}

/** An entity's time in one room, from the row that brings it there to the one that takes it on. */
export interface Visit {
  readonly room: number;
  readonly arrival: Deed;
  readonly departure: Deed;
}

/** The deeds of some stays, of those rows that pass a test, in the order of their times. */
export function deedsOf(
  stays: readonly Stay[],
  { isOrdered, where }: { isOrdered(stay: Stay): boolean; where(row: ClassicRow): boolean },
): Deed[] {
  const deeds = stays.flatMap((stay) => {
    const timeAt = isOrdered(stay) ? (at: number) => stay.rows[at]?.timeMs : () => undefined;
    return stay.rows.flatMap((row, at) => {
      if (!where(row)) return [];
      const earliestMs = timeAt(at - 1) ?? -Infinity, latestMs = timeAt(at + 1) ?? Infinity;
      return { stay, row, timeMs: timeAt(at) ?? Infinity, earliestMs, latestMs };
    });
  });
  // The sort is stable, so rows of one millisecond, or with no time, keep the order of their files.
  return deeds.sort((a, b) => a.timeMs - b.timeMs || 0);
}

/** The visits of a stay that `isFollowed`. */
export function visitsOf(stay: Stay): Visit[] {
  const where = ({ action }: ClassicRow): boolean => ["INIT", "MOVE", "EXIT"].includes(action!);
  const deeds = deedsOf([stay], { isOrdered: () => true, where });
  return deeds.slice(1).map((departure, i) => {
    return { room: departure.row.room!, arrival: deeds[i], departure };
  });
}

/** Where some entities were, and when. Rows of one millisecond may have come in any order. */
export class Whereabouts {
  readonly #possible = new Map<number, Spans>();
  readonly #certain = new Map<number, Spans>();

  constructor(visits: readonly Visit[]) {
    for (const [room, here] of Map.groupBy(visits, ({ room }) => room)) {
      const widest = here.map(({ arrival, departure }) => [arrival.earliestMs, departure.latestMs]);
      const least = here.map(({ arrival, departure }) => [arrival.latestMs, departure.earliestMs]);
      this.#possible.set(room, new Spans(widest));
      this.#certain.set(room, new Spans(least));
    }
  }

  /** Whether one of them can have been in a room at some moment of a span. */
  mayBeIn(room: number, [fromMs, toMs]: readonly number[]): boolean {
    return (this.#possible.get(room)?.lastEndBy(toMs) ?? -Infinity) >= fromMs;
  }

  /** Whether one of them must have been in a room all through a span. */
  mustBeIn(room: number, [fromMs, toMs]: readonly number[]): boolean {
    return (this.#certain.get(room)?.lastEndBy(fromMs - 1) ?? -Infinity) > toMs;
  }
}

// Spans of time, each a start and an end.
class Spans {
  readonly #starts: number[] = [];
  readonly #lastEnds: number[] = [];

  constructor(spans: readonly (readonly number[])[]) {
    for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0] || 0)) {
      this.#starts.push(start);
      this.#lastEnds.push(Math.max(end, this.#lastEnds.at(-1) ?? end));
    }
  }

  /** The latest end among those that start at this time or before it. */
  lastEndBy(timeMs: number): number {
    let low = 0, high = this.#starts.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#starts[middle] <= timeMs) low = middle + 1;
      else high = middle;
    }
    return this.#lastEnds[low - 1] ?? -Infinity;
  }
}
