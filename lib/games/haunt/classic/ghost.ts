// What the ghost's log shows as a whole: how it ends, and what the ghost does in company.
import type { ClassicRow } from "./row.ts";
import type { Stay } from "./stay.ts";
import { slowestTurnMs } from "./timing.ts";

const MAX_TURNS_SHORT = 2;

// In company a ghost idles or haunts, at even odds. A right one idles this often running in 1 case
// of 16,384.
const MIN_IDLE_TURNS = 14;

/** Many programs stop the ghost's thread once the hunters have gone, and it then logs no EXIT. */
export function excuseStoppedGhost(ghost: Stay, hunters: readonly Stay[]): void {
  if (ghost.hasLeft || ghost.rows.length < 2) return;
  if (hunters.length === 0 || !hunters.every(({ hasLeft }) => hasLeft)) return;
  const ending = "the ghost logs no EXIT";
  if (!ghost.isTimed || !hunters.every(({ isTimed }) => isTimed)) {
    const why = "the times that would tell whether it was stopped with the last hunter are lost";
    return ghost.excuseExit(`${ending}, and ${why}`);
  }
  const endMs = hunters.reduce((latest, { lastMs }) => Math.max(latest, lastMs), -Infinity);
  const turns = Math.round((endMs - ghost.lastMs) / Math.max(1, slowestTurnMs(ghost)));
  if (turns > MAX_TURNS_SHORT) return;
  ghost.excuseExit(
    `${ending}, but ran until about when the last hunter left: was it stopped then?`,
  );
}

/** Reports a ghost that only idles in company, in all the games of its log. */
export function reportIdleInCompany(stays: readonly Stay[]): void {
  const ghosts = stays.filter(({ type }) => type === "ghost");
  const turns = ghosts.flatMap(({ rows }) => rows.filter(isInCompany));
  if (turns.length < MIN_IDLE_TURNS || turns.some(({ action }) => action === "EVIDENCE")) return;
  const message = `the ghost idles in all its ${turns.length} turns with a hunter in the room, ` +
    "but should haunt in about half of them";
  ghosts.find(({ rows }) => rows.includes(turns[0]))!
    .report("idle-in-company", turns[0].line, message);
}

// Only company puts the ghost's boredom at 0.
function isInCompany({ action, boredom }: ClassicRow): boolean {
  return boredom === 0 && (action === "IDLE" || action === "EVIDENCE");
}
