// The faults that no one file shows.
import { VAN } from "../house.ts";
import {
  reportIgnoredSolution,
  reportMissedClues,
  reportPhantoms,
  reportUnsolvedExits,
} from "./clues.ts";
import { checkGhostCounters, checkHunterCounters, reportLingeringGhost } from "./counters.ts";
import type { ClassicRow } from "./row.ts";
import type { Stay } from "./stay.ts";
import { deedsOf, sortedByTime, type Visit, visitsOf, Whereabouts } from "./timing.ts";

/** Audits the stays of one game, or else of several that cannot be told apart. */
export function auditGame(stays: readonly Stay[], { isOneGame }: { isOneGame: boolean }): void {
  const hunters = stays.filter(({ type }) => type === "hunter");
  const others = stays.filter(({ type }) => type !== "hunter"), [ghost] = others;
  // A hunter who left before the ghost came is what remains of an earlier run.
  for (const stay of stays) stay.isOrdered &&= isOneGame && !(ghost && stay.endsBefore(ghost));

  const mayBeClue = ({ action }: ClassicRow): boolean =>
    action === "EVIDENCE" || action === undefined;
  const clues = { drops: deedsOf(others, mayBeClue), finds: deedsOf(hunters, mayBeClue) };
  reportPhantoms(clues);
  reportUnsolvedExits(deedsOf(hunters, ({ exit }) => exit === "evidence"), clues);

  const followed = hunters.filter(({ isOrdered }) => isOrdered), visits = visitsOf(followed);
  const isGhostFollowed = others.length === 1 && ghost.isOrdered;
  const ghostsVisits = visitsOf(isGhostFollowed ? [ghost] : []);
  reportCrowds(ghostsVisits.concat(visits));
  reportIgnoredSolution(visits, clues);
  // Whoever's log stops short may have gone anywhere.
  if (!isGhostFollowed || !ghost.hasLeft) return;
  const ghostsPath = new Whereabouts(ghostsVisits);
  for (const hunter of followed) checkHunterCounters(hunter, ghostsPath);
  reportLingeringGhost(followed, ghost);
  if (!hunters.every(({ isOrdered, hasLeft }) => isOrdered && hasLeft)) return;
  checkGhostCounters(ghost, new Whereabouts(visits));
  reportMissedClues(visits, clues);
}

// This goes by the times as logged, which is no proof, and so it is only a warning.
function reportCrowds(visits: readonly Visit[]): void {
  for (const [room, here] of Map.groupBy(visits, ({ room }) => room)) {
    if (room === VAN) continue;
    const arrivals = sortedByTime(here, ({ arrival }) => arrival.timeMs);
    const departuresMs = new Float64Array(here.map(({ departure }) => departure.timeMs)).sort();
    let gone = 0;
    arrivals.forEach(({ arrival: { stay, row, timeMs } }, at) => {
      while (departuresMs[gone] <= timeMs) gone++;
      const { rules: { capacity }, house } = stay.scene, count = at + 1 - gone;
      if (count <= capacity || arrivals[at + 1]?.arrival.timeMs === timeMs) return;
      const deed = `enters ${house.rooms[room]}, which then holds ${count}`;
      const rule = `its capacity is ${capacity}, the ghost counted`;
      stay.report("overfull", row.line, `${stay.who} ${deed}, but ${rule}`);
    });
  }
}
