// The faults that no one file shows.
import { VAN } from "../house.ts";
import { findIgnoredSolution, findMissedClues, findPhantoms, findUnsolvedExits } from "./clues.ts";
import { checkGhostNerves, checkHunterNerves, findLingeringGhost } from "./nerves.ts";
import type { ClassicRow } from "./row.ts";
import type { Stay } from "./stay.ts";
import { deedsOf, type Visit, visitsOf, Whereabouts } from "./timing.ts";

/** Audits the stays of one game, or else of several that cannot be told apart. */
export function auditGame(stays: readonly Stay[], { isOneGame }: { isOneGame: boolean }): void {
  const hunters = stays.filter(({ type }) => type === "hunter");
  const others = stays.filter(({ type }) => type !== "hunter"), [ghost] = others;
  // A hunter who left before the ghost came is what remains of an earlier run.
  for (const stay of stays) stay.isOrdered &&= isOneGame && !(ghost && stay.endsBefore(ghost));

  const mayBeClue = ({ action }: ClassicRow): boolean =>
    action === "EVIDENCE" || action === undefined;
  const clues = { drops: deedsOf(others, mayBeClue), finds: deedsOf(hunters, mayBeClue) };
  findPhantoms(clues);
  findUnsolvedExits(deedsOf(hunters, ({ exit }) => exit === "evidence"), clues);

  const followed = hunters.filter(({ isOrdered }) => isOrdered),
    visits = followed.flatMap(visitsOf);
  const isHaunted = others.length === 1 && ghost.isOrdered;
  const haunts = isHaunted ? visitsOf(ghost) : [];
  findCrowds([...haunts, ...visits]);
  findIgnoredSolution(visits, clues);
  // Whoever's log stops short may have gone anywhere.
  if (!isHaunted || !ghost.hasLeft) return;
  const ghostsPath = new Whereabouts(haunts);
  for (const hunter of followed) checkHunterNerves(hunter, ghostsPath);
  findLingeringGhost(followed, ghost);
  if (!hunters.every(({ isOrdered, hasLeft }) => isOrdered && hasLeft)) return;
  checkGhostNerves(ghost, new Whereabouts(visits));
  findMissedClues(visits, clues);
}

// This goes by the times as logged, which is no proof, and so it is only a warning.
function findCrowds(visits: readonly Visit[]): void {
  for (const [room, here] of Map.groupBy(visits, ({ room }) => room)) {
    if (room === VAN) continue;
    const arrivals = here.map(({ arrival }) => arrival).sort((a, b) => a.timeMs - b.timeMs);
    const departures = here.map(({ departure }) => departure.timeMs).sort((a, b) => a - b);
    let gone = 0;
    arrivals.forEach(({ stay, row, timeMs }, at) => {
      while (departures[gone] <= timeMs) gone++;
      const { rules: { capacity }, house } = stay.scene, count = at + 1 - gone;
      if (count <= capacity || arrivals[at + 1]?.timeMs === timeMs) return;
      const deed = `enters ${house.rooms[room]}, which then holds ${count}`;
      const rule = `its capacity is ${capacity}, the ghost counted`;
      stay.report("overfull", row.line, `${stay.who} ${deed}, but ${rule}`);
    });
  }
}
