// Evidence from the ghost's hand to the case file, and what a solved case means.
import { counted, listed } from "../../../engine/text.ts";
import { EVIDENCE } from "../plain/evidence.ts";
import { VAN } from "../plain/house.ts";
import type { ClassicRow } from "./row.ts";
import type { Deed, Visit } from "./timing.ts";

const KINDS_TO_SOLVE = 3;

/** A game's EVIDENCE rows in the order of their times. A row that cannot be read may be either. */
export interface Clues {
  readonly drops: readonly Deed[];
  readonly finds: readonly Deed[];
}

/** Reports what was collected, though it was not there. */
export function reportPhantoms({ drops, finds }: Clues): void {
  const dropsOf = Map.groupBy(drops, ({ row }) => keyOf(row));
  const taken = new Map<number, number>();
  let unreadDrops = dropsOf.get(NaN)?.length ?? 0;
  for (const here of dropsOf.values()) here.sort((a, b) => a.earliestMs - b.earliestMs || 0);
  for (const { stay, row, timeMs } of finds) {
    const key = keyOf(row);
    const here = dropsOf.get(key) ?? [];
    const count = taken.get(key) ?? 0;
    if (Number.isNaN(key)) continue;
    if (here[count]?.earliestMs <= timeMs) taken.set(key, count + 1);
    else if (unreadDrops-- <= 0) {
      const why = count > 0
        ? `the ghost had dropped it there only ${counted(count, "time")}, and that is used up`
        : `the ghost ${here.length > 0 ? "had not yet" : "never"} dropped it there`;
      const deed = `collects ${EVIDENCE[row.kind!]} in ${stay.scene.house.rooms[row.room!]}`;
      stay.report("phantom-evidence", row.line, `${stay.who} ${deed}, but ${why}`);
    }
  }
}

/**
 * Reports explorers who walk past a kind that the team lacks, with the device for it. Some programs
 * do not search on the way back, or take a kind that they have without logging it.
 */
export function reportMissedClues(visits: readonly Visit[], { drops, finds }: Clues): void {
  const droppedMs = firstTimes(drops, { of: keyOf, by: "latestMs" });
  const foundMs = firstTimes(finds, { of: kindOf, by: "earliestMs" });
  for (const { room, arrival, departure: { stay, row, timeMs } } of visits) {
    const isExploring = row.action === "MOVE" && !row.isHomeward && row.to !== arrival.row.room;
    const isThere = droppedMs.get(keyOf({ room, kind: row.device }))! < arrival.earliestMs;
    if (room === VAN || !isExploring || !isThere || foundMs.get(row.device!)! <= timeMs) continue;
    const clue = `the ${EVIDENCE[row.device!]} in ${stay.scene.house.rooms[room]}`;
    stay.report("missed-evidence", row.line, `${stay.who} walks past ${clue}, with its device`);
  }
}

/** Reports the exits for the evidence that come before there can have been enough of it. */
export function reportUnsolvedExits(exits: readonly Deed[], { finds }: Clues): void {
  const firstMs = firstTimes(finds, { of: kindOf, by: "earliestMs" });
  const unread = finds.filter(({ row }) => row.kind === undefined).length;
  for (const { stay, row, timeMs } of exits) {
    const kinds = [...firstMs].flatMap(([kind, ms]) => ms <= timeMs ? EVIDENCE[kind] : []);
    if (kinds.length + unread >= KINDS_TO_SOLVE) continue;
    const haul = kinds.length === 0 ? "nothing" : `only ${listed(kinds)}`;
    const message = `${stay.who} leaves as if the case were solved, but that takes three kinds ` +
      `of evidence, and the team had collected ${haul}`;
    stay.report("unsolved-exit", row.line, message);
  }
}

/** Reports hunters who come to the van after the case was solved, and do not leave for that. */
export function reportIgnoredSolution(visits: readonly Visit[], { finds }: Clues): void {
  const firstMs = firstTimes(finds, { of: kindOf, by: "latestMs" });
  if (firstMs.size !== KINDS_TO_SOLVE) return;
  const solvedMs = Math.max(...firstMs.values());
  for (const { room, arrival, departure: { stay, row } } of visits) {
    if (room !== VAN || arrival.timeMs <= solvedMs || row.exit === "evidence") continue;
    // A program may test the limits first, and so end the turn before it looks at the case.
    const turns = Math.max(row.fear! - arrival.row.fear!, row.boredom! - arrival.row.boredom!);
    if (row.action !== "MOVE" && (row.action !== "EXIT" || turns <= 1)) continue;
    const deed = row.action === "EXIT" ? `stays, and leaves ${row.exit}` : "goes back in";
    const message = `${stay.who} gets to ${stay.scene.house.rooms[VAN]} on line ` +
      `${arrival.row.line}, when the case is solved, but ${deed}`;
    stay.report("solved-ignored", row.line, message);
  }
}

function firstTimes(
  deeds: readonly Deed[],
  { of, by }: { of(row: ClassicRow): number; by: "earliestMs" | "latestMs" },
): Map<number, number> {
  const firstMs = new Map<number, number>();
  for (const { row, [by]: ms } of deeds) {
    if (!Number.isNaN(of(row))) firstMs.set(of(row), Math.min(ms, firstMs.get(of(row)) ?? ms));
  }
  return firstMs;
}

function kindOf({ kind = NaN }: ClassicRow): number {
  return kind;
}

// Not a number if the row does not say both.
function keyOf({ room = NaN, kind = NaN }: { room?: number; kind?: number }): number {
  return room * EVIDENCE.length + kind;
}
