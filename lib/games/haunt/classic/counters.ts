// Fear and boredom, held against who was in the room. The turns between two rows of a log, be they
// none or many, came between the times of those rows.
import { VAN } from "../plain/house.ts";
import type { Code } from "./codes.ts";
import type { ClassicRow } from "./row.ts";
import type { Stay } from "./stay.ts";
import { slowestTurnMs, type Whereabouts } from "./timing.ts";

/** How a row's counters follow from those of the row before. */
interface Change {
  readonly before: Required<ClassicRow>;
  readonly row: Required<ClassicRow>;
  /** The name of the room that the turns were in. */
  readonly place: string;
  /** Whether the other side was there: at no moment, at every moment, or perhaps. */
  readonly company: "never" | "always" | "perhaps";
}

/** Checks a hunter's counters against the ghost's whereabouts. */
export function checkHunterCounters(hunter: Stay, ghost: Whereabouts): void {
  const isEverBored = hunter.rows.some(({ boredom, action }) => boredom !== 0 && action !== "EXIT");
  let last: { code?: string; hasRisen?: boolean } = {};
  let lonelyMoves = 0;
  for (const change of changesOf(hunter, ghost)) {
    const { before, row, company } = change;
    const [code, deed] = faultIn(change) ?? [];
    // A fear that was wrong may fall back, and one may have been logged on the way to the ghost.
    const isExplained = code === "lost-fear" && last.code === "unearned-fear" ||
      code === "missed-fear" && last.hasRisen;
    if (code !== undefined && !isExplained) hunter.report(code, row.line, `${hunter.who} ${deed}`);
    last = { code, hasRisen: row.fear > before.fear };
    if (last.hasRisen) lonelyMoves = 0;
    else if (
      company === "never" && before.action === "MOVE" && ++lonelyMoves === 3 && !isEverBored
    ) {
      const deed = "has been in three rooms with no ghost near, but boredom never rises";
      hunter.report("missed-boredom", row.line, `${hunter.who} ${deed}`);
    }
  }
}

function faultIn(
  { before, row, place, company }: Change,
): [code: Code, deed: string] | undefined {
  const fear = `goes from fear ${before.fear} to ${row.fear}`;
  const boredom = `goes from boredom ${before.boredom} to ${row.boredom}`;
  if (row.fear < before.fear) return ["lost-fear", `${fear}, but fear never falls`];
  if (row.fear > before.fear) {
    if (company === "never") {
      return ["unearned-fear", `${fear} in ${place}, where the ghost cannot have been`];
    }
    if (company === "perhaps" || row.boredom === 0) return undefined;
    return ["kept-boredom", `meets the ghost in ${place}, but ${boredom}, not to 0`];
  }
  const isCalmed = row.boredom < before.boredom;
  // Some programs reward a find or a new device with an end to boredom.
  const isPlainTurn = before.action === "MOVE" && row.action !== "EVIDENCE" &&
    before.roomAfter !== VAN;
  const hasMet = isCalmed
    ? company !== "never" && isPlainTurn
    : company === "always" && row.boredom > before.boredom;
  if (hasMet) return ["missed-fear", `meets the ghost in ${place}, but fear stays at ${row.fear}`];
  if (isCalmed) return ["lost-boredom", `${boredom} in ${place}, with no meeting to explain it`];
}

/**
 * Reports fear in the ghost's last room, long after it left. No later row says when it was out, so
 * it is given as long as its slowest turn took, and that is no proof.
 */
export function reportLingeringGhost(hunters: readonly Stay[], ghost: Stay): void {
  const { rows, lastMs, scene } = ghost;
  const goneMs = lastMs + slowestTurnMs(ghost);
  const { room } = rows.at(-1)!;
  for (const hunter of hunters) {
    hunter.rows.forEach(({ line, fear }, at) => {
      const before = hunter.rows[at - 1];
      if (before?.roomAfter !== room || before.timeMs! <= goneMs || fear! <= before.fear!) return;
      const deed = `takes fright in ${scene.house.rooms[room!]}, after the ghost has left`;
      hunter.report("lingering-ghost", line, `${hunter.who} ${deed}`);
    });
  }
}

/** Checks the ghost's boredom against the whereabouts of all the hunters. */
export function checkGhostCounters(ghost: Stay, hunters: Whereabouts): void {
  for (const { before, row: { line, boredom }, place, company } of changesOf(ghost, hunters)) {
    const bored = `the ghost's boredom goes from ${before.boredom} to ${boredom} in ${place}`;
    if (company === "always" && boredom > before.boredom) {
      ghost.report("kept-boredom", line, `${bored}, not to 0, though a hunter is there`);
    } else if (company === "never" && boredom < before.boredom) {
      const why = "but no hunter can have been there; is a hunter's log missing?";
      ghost.report("lost-boredom", line, `${bored}, ${why}`);
    }
  }
}

function* changesOf({ rows, scene }: Stay, others: Whereabouts): Generator<Change> {
  for (let at = 1; at < rows.length; at++) {
    const before = rows[at - 1] as Change["row"];
    const row = rows[at] as Change["row"];
    const room = before.roomAfter;
    const span = [before.timeMs, row.timeMs];
    // A program may look around the next room before it logs the move.
    const isPossible = others.mayBeIn(room, span) || others.mayBeIn(row.roomAfter, span);
    const company = others.mustBeIn(room, span) ? "always" : isPossible ? "perhaps" : "never";
    yield { before, row, place: scene.house.rooms[room], company };
  }
}
