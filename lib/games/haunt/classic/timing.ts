// What timestamps prove. A program may log a deed before it or after it, and any thread may stall
// anywhere. All that is certain is that the deed of a row came between the rows on either side.
import type { ClassicRow } from "./row.ts";
import type { Stay } from "./stay.ts";

/** A row, and when its deed was done. If its stay is not in order, the times are infinite. */
export class Deed {
  readonly stay: Stay;
  readonly #at: number;

  constructor(stay: Stay, at: number) {
    this.stay = stay;
    this.#at = at;
  }

  get row(): ClassicRow {
    return this.stay.rows[this.#at];
  }

  /** When it was logged. */
  get timeMs(): number {
    return this.#timeOf(this.#at) ?? Infinity;
  }

  get earliestMs(): number {
    return this.#timeOf(this.#at - 1) ?? -Infinity;
  }

  get latestMs(): number {
    return this.#timeOf(this.#at + 1) ?? Infinity;
  }

  #timeOf(at: number): number | undefined {
    return this.stay.isOrdered ? this.stay.rows[at]?.timeMs : undefined;
  }
}

/** The name of a bound on the time of a deed. */
export type Bound = "earliestMs" | "latestMs";

/** An entity's time in one room, from the row that brings it there to the one that takes it on. */
export interface Visit {
  readonly room: number;
  readonly arrival: Deed;
  readonly departure: Deed;
}

/** The deeds of some stays, of those rows that pass a test, in the order of their times. */
export function deedsOf(stays: readonly Stay[], where: (row: ClassicRow) => boolean): Deed[] {
  const deeds: Deed[] = [];
  for (const stay of stays) {
    stay.rows.forEach((row, at) => where(row) && deeds.push(new Deed(stay, at)));
  }
  // The sort is stable, so rows of one millisecond, or with no time, keep the order of their files.
  return deeds.sort((a, b) => a.timeMs - b.timeMs || 0);
}

/** The visits of a stay that `isOrdered`. The last one ends with the log. */
export function visitsOf(stay: Stay): Visit[] {
  const ends = [stay.rows[0], stay.rows.at(-1)];
  const deeds = deedsOf([stay], (row) => row.action === "MOVE" || ends.includes(row));
  return deeds.slice(1).map((departure, i) => {
    return { room: deeds[i].row.roomAfter!, arrival: deeds[i], departure };
  });
}

/** Where some entities were, and when. Rows of one millisecond may have come in any order. */
export class Whereabouts {
  readonly #possible = new Map<number, Spans>();
  readonly #certain = new Map<number, Spans>();

  constructor(visits: readonly Visit[]) {
    for (const [room, here] of Map.groupBy(visits, ({ room }) => room)) {
      this.#possible.set(room, new Spans(here, ["earliestMs", "latestMs"]));
      this.#certain.set(room, new Spans(here, ["latestMs", "earliestMs"]));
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

// Visits as spans of time, from one bound of the arrival to one of the departure.
class Spans {
  readonly #starts: number[] = [];
  readonly #lastEnds: number[] = [];

  constructor(visits: Visit[], [from, to]: [Bound, Bound]) {
    for (
      const { arrival, departure } of visits.sort((a, b) => a.arrival[from] - b.arrival[from] || 0)
    ) {
      this.#starts.push(arrival[from]);
      this.#lastEnds.push(Math.max(departure[to], this.#lastEnds.at(-1) ?? -Infinity));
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
