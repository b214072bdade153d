// Tells when a thread has come round a loop, and is back where it was.
//
// A thread that wakes, finds that it must wait again and sleeps has a longer history each time, so a
// search of histories would never end. Its local variables cannot be seen. So a point is folded into
// an earlier one by what the thread does: the two have the same next step, and when the round between
// them is played again and again, the thread keeps going round. Once the search is over, `retest.ts`
// tries to show that this was wrong.
import { hasResult, isSame, type Operation } from "./operations.ts";
import type { Point } from "./point.ts";
import type { Done, History, ThreadCode } from "./thread_code.ts";

/** The most operations of one turn. A loop that goes on for longer is taken to be endless. */
export const MAX_OPERATIONS = 10_000;

/** How many of the latest points with the same operation are tried as a loop's start. */
const CANDIDATES = 4;

const SPIN_KINDS: readonly Operation["kind"][] = ["read", "write", "until", "atomically"];
const RETRY_KINDS: readonly Operation["kind"][] = [
  ...SPIN_KINDS,
  "sleep",
  "wake",
  "signal",
  "broadcast",
  "choose",
];

/** A point of a thread, and what it does from there until it is back. */
export interface Loop {
  readonly head: Point;
  readonly round: readonly Done[];
}

/** What may be loops that end at a point, the shortest first. */
export function* candidateLoops(end: Point): Generator<Loop> {
  let found = 0;
  for (let head = end.parent; head !== undefined && found < CANDIDATES; head = head.parent) {
    if (!isSame(head, end)) continue;
    found++;
    yield { head, round: end.history(head) };
  }
}

/** Whether a thread keeps going round, for longer than a turn may last. */
export function goesRound({ head, round }: Loop, code: ThreadCode): boolean {
  const before = head.history();
  // Most candidates fail soon, so the long history is never built.
  const length = before.length + round.length * Math.ceil(1 + MAX_OPERATIONS / round.length);
  const at = (index: number): Done | undefined =>
    index < length ? before[index] ?? round[(index - before.length) % round.length] : undefined;
  return leadsTo(head, { code, history: { length, at } });
}

/** Whether a round would go on for ever, and change nothing, while no other thread runs. */
export function isSpin(round: readonly Done[]): boolean {
  const found = new Map<number, number>();
  return round.every(({ operation: { kind, cell, value }, result }) => {
    if (kind === "write") return found.get(cell) === value;
    if (kind !== "read") return SPIN_KINDS.includes(kind);
    if (!found.has(cell)) found.set(cell, result);
    return found.get(cell) === result;
  });
}

/** Whether a round only waits on a condition again, and takes back any change that it makes. */
export function isRetry(round: readonly Done[]): boolean {
  const known = new Map<number, number>();
  const changes = new Map<number, number>();
  for (const { operation: { kind, cell, value }, result } of round) {
    if (!RETRY_KINDS.includes(kind)) return false;
    // To write a value without reading first changes nothing when it is done again.
    if (kind === "write" && known.has(cell)) {
      changes.set(cell, (changes.get(cell) ?? 0) + value - known.get(cell)!);
    }
    if (kind === "read" || kind === "write") known.set(cell, kind === "read" ? result : value);
  }
  return round.some(({ operation }) => operation.kind === "sleep") &&
    [...changes.values()].every((change) => change === 0);
}

/** What tells a loop from any other of its thread, in any search. */
export function keyOf({ head, round }: Loop): string {
  const resultsOf = (history: readonly Done[]): string =>
    history.filter(({ operation }) => hasResult(operation)).map(({ result }) => result).join();
  return `${head.depth}:${resultsOf(head.history())} ${round.length}:${resultsOf(round)}`;
}

/** Whether a thread does all of a history again, and then that operation. */
export function leadsTo(
  next: Operation,
  { code, history }: { code: ThreadCode; history: History },
): boolean {
  const { repeated, shown } = code.play({ history, ahead: 1 });
  return repeated === history.length && isSame(shown[0], next);
}

/** A history with extra rounds at a loop's head, which lies on its way. */
export function withRounds(history: History, loops: readonly Loop[]): History {
  const { depth } = loops[0].head;
  const added = loops.flatMap(({ round }) => round);
  return {
    length: history.length + added.length,
    at(index) {
      if (index < depth) return history.at(index);
      return added[index - depth] ?? history.at(index - added.length);
    },
  };
}
