// What timestamps prove. A program may log a deed before it or after it, and any thread may stall
// anywhere. All that is certain is that the deed of a row came between the rows on either side.
import { firstPassing } from "../../../engine/bisect.ts";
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

/** An entity's time in one room, from the row that brings it there to the one that takes it on. */
export class Visit {
  readonly room: number;
  readonly #stay: Stay;
  readonly #from: number;
  readonly #to: number;

  constructor(stay: Stay, { from, to }: { from: number; to: number }) {
    this.room = stay.rows[from].roomAfter!;
    this.#stay = stay;
    this.#from = from;
    this.#to = to;
  }

  get arrival(): Deed {
    return new Deed(this.#stay, this.#from);
  }

  get departure(): Deed {
    return new Deed(this.#stay, this.#to);
  }
}

/** The longest pause between two rows of a stay. That after INIT may be a wait for the team. */
export function slowestTurnMs({ rows }: Stay): number {
  const pauses = rows.slice(2).map(({ timeMs }, at) => timeMs! - rows[at + 1].timeMs!);
  return pauses.reduce((slowest, pause) => pause > slowest ? pause : slowest, 0);
}

/** Things in the order of their times. Those of one time, or of none, keep their order. */
export function sortedByTime<T>(items: readonly T[], timeOf: (item: T) => number): T[] {
  const times = items.map(timeOf);
  const order = items.map((_, at) => at);
  return order.sort((a, b) => times[a] - times[b] || 0).map((at) => items[at]);
}

/** The deeds of some stays, of those rows that pass a test, in the order of their times. */
export function deedsOf(stays: readonly Stay[], where: (row: ClassicRow) => boolean): Deed[] {
  const deeds: Deed[] = [];
  for (const stay of stays) {
    stay.rows.forEach((row, at) => where(row) && deeds.push(new Deed(stay, at)));
  }
  return sortedByTime(deeds, ({ timeMs }) => timeMs);
}

/** The visits of stays that are in order. Each stay's last one ends with its log. */
export function visitsOf(stays: readonly Stay[]): Visit[] {
  const visits: Visit[] = [];
  for (const stay of stays) {
    const { rows } = stay;
    let from = 0;
    for (let to = 1; to < rows.length; to++) {
      if (rows[to].action !== "MOVE" && to < rows.length - 1) continue;
      visits.push(new Visit(stay, { from, to }));
      from = to;
    }
  }
  return visits;
}

/** Where some entities were, and when. Rows of one millisecond may have come in any order. */
export class Whereabouts {
  readonly #possible = new Map<number, Spans>();
  readonly #certain = new Map<number, Spans>();
  /** From this time on, one whose log stops short may have gone anywhere. */
  #lostMs = Infinity;

  /** The stays must be in order. */
  constructor(stays: readonly Stay[], visits: readonly Visit[] = visitsOf(stays)) {
    for (const stay of stays.filter(({ hasLeft }) => !hasLeft)) {
      this.#lostMs = Math.min(this.#lostMs, new Deed(stay, stay.rows.length - 1).earliestMs);
    }
    for (const [room, here] of Map.groupBy(visits, ({ room }) => room)) {
      const possible = new Spans(here, {
        startOf: ({ arrival }) => arrival.earliestMs,
        endOf: ({ departure }) => departure.latestMs,
      });
      const certain = new Spans(here, {
        startOf: ({ arrival }) => arrival.latestMs,
        endOf: ({ departure }) => departure.earliestMs,
      });
      this.#possible.set(room, possible);
      this.#certain.set(room, certain);
    }
  }

  /** Whether one of them can have been in a room at some moment of a span. */
  mayBeIn(room: number, [fromMs, toMs]: readonly number[]): boolean {
    if (toMs >= this.#lostMs) return true;
    return (this.#possible.get(room)?.lastEndBy(toMs) ?? -Infinity) >= fromMs;
  }

  /** Whether one of them must have been in a room all through a span. */
  mustBeIn(room: number, [fromMs, toMs]: readonly number[]): boolean {
    return (this.#certain.get(room)?.lastEndBy(fromMs - 1) ?? -Infinity) > toMs;
  }
}

// Visits as spans of time.
class Spans {
  readonly #starts: number[] = [];
  readonly #lastEnds: number[] = [];

  constructor(
    visits: readonly Visit[],
    { startOf, endOf }: { startOf(visit: Visit): number; endOf(visit: Visit): number },
  ) {
    const lasting = visits.filter((visit) => startOf(visit) <= endOf(visit));
    for (const visit of sortedByTime(lasting, startOf)) {
      this.#starts.push(startOf(visit));
      this.#lastEnds.push(Math.max(endOf(visit), this.#lastEnds.at(-1) ?? -Infinity));
    }
  }

  /** The latest end among those that start at this time or before it. */
  lastEndBy(timeMs: number): number {
    const later = firstPassing(this.#starts, (startMs) => startMs > timeMs);
    return this.#lastEnds[later - 1] ?? -Infinity;
  }
}
