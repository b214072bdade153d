// The faults that no one file shows. skipped.ts names those that some logs rule out.
import { VAN } from "../plain/house.ts";
import {
  reportIgnoredSolution,
  reportMissedClues,
  reportPhantoms,
  reportUnsolvedExits,
} from "./clues.ts";
import { checkGhostCounters, checkHunterCounters, reportLingeringGhost } from "./counters.ts";
import { excuseStoppedGhost } from "./ghost.ts";
import type { ClassicRow } from "./row.ts";
import type { Stay } from "./stay.ts";
import { deedsOf, sortedByTime, type Visit, visitsOf, Whereabouts } from "./timing.ts";

/** Audits the stays of one game, or else of several that cannot be told apart. */
export function auditGame(stays: readonly Stay[], { isOneGame }: { isOneGame: boolean }): void {
  const hunters = stays.filter(({ type }) => type === "hunter");
  const others = stays.filter(({ type }) => type !== "hunter");
  const [ghost] = others;
  // A hunter who left before the ghost came is what remains of an earlier run.
  for (const stay of stays) stay.isOrdered &&= isOneGame && !(ghost && stay.endsBefore(ghost));

  const mayBeClue = ({ action }: ClassicRow): boolean =>
    action === "EVIDENCE" || action === undefined;
  const clues = { drops: deedsOf(others, mayBeClue), finds: deedsOf(hunters, mayBeClue) };
  reportPhantoms(clues);
  reportUnsolvedExits(deedsOf(hunters, ({ exit }) => exit === "evidence"), clues);

  const followed = hunters.filter(({ isOrdered }) => isOrdered);
  const visits = visitsOf(followed);
  reportCrowds(visits);
  reportIgnoredSolution(visits, clues);
  if (others.length !== 1) return;
  if (isOneGame) excuseStoppedGhost(ghost, hunters);
  if (!ghost.isOrdered) return;
  const ghostsPath = new Whereabouts([ghost]);
  for (const hunter of followed) checkHunterCounters(hunter, ghostsPath);
  if (ghost.hasLeft) reportLingeringGhost(followed, ghost);
  if (followed.length < hunters.length) return;
  checkGhostCounters(ghost, new Whereabouts(hunters, visits));
  if (hunters.every(({ hasLeft }) => hasLeft)) reportMissedClues(visits, clues);
}

// This goes by the times as logged, which is no proof, and so it is only a warning. The ghost takes
// no place, as many programs keep a room's list for hunters alone.
function reportCrowds(visits: readonly Visit[]): void {
  for (const [room, here] of Map.groupBy(visits, ({ room }) => room)) {
    if (room === VAN) continue;
    const arrivals = sortedByTime(here, ({ arrival }) => arrival.timeMs);
    const departuresMs = new Float64Array(here.map(({ departure }) => departure.timeMs)).sort();
    let gone = 0;
    arrivals.forEach(({ arrival: { stay, row, timeMs } }, at) => {
      while (departuresMs[gone] <= timeMs) gone++;
      const { rules: { capacity }, house } = stay.scene;
      const count = at + 1 - gone;
      if (count <= capacity || arrivals[at + 1]?.arrival.timeMs === timeMs) return;
      const deed = `enters ${house.rooms[room]}, which then holds ${count} hunters`;
      stay.report("overfull", row.line, `${stay.who} ${deed}, but its capacity is ${capacity}`);
    });
  }
}
