// The faults that no one file shows.
import { counted, listed } from "../../../engine/text.ts";
import { EVIDENCE } from "../evidence.ts";
import { VAN } from "../house.ts";
import type { Mark, Stay } from "./stay.ts";

const KINDS_TO_SOLVE = 3;

/** Sorts the stays of each entity into games, and audits each game. */
export function auditGames(entities: readonly (readonly Stay[])[]): void {
  const games = gamesOf(entities);
  // Where games cannot be told apart, taking them as one can miss a fault but invents none.
  for (const stays of games ?? [entities.flat()]) {
    const hunters = stays.filter(({ type }) => type === "hunter");
    const found = inTimeOrder(hunters.flatMap(({ evidence }) => evidence));
    findPhantoms(found, stays.filter(({ type }) => type !== "hunter"));
    findUnsolvedExits(found, hunters);
    if (games !== undefined) findCrowds(hunters.filter((stay) => stay.isTimed && !stay.isShared));
  }
}

// Teams may differ from game to game, and then only the ghost's times tell who played in which.
function gamesOf(entities: readonly (readonly Stay[])[]): Stay[][] | undefined {
  const stays = entities.flat(), ghosts = stays.filter(({ type }) => type === "ghost");
  const count = Math.max(ghosts.length, 1);
  if (count > 1 && stays.some(({ isShared }) => isShared)) return undefined;
  const games = Array.from({ length: count }, (): Stay[] => []);
  if (entities.every(({ length }) => length === count)) {
    for (const entity of entities) entity.forEach((stay, game) => games[game].push(stay));
    return games;
  }
  const isInOrder = ghosts.every((ghost, i) => i === 0 || ghosts[i - 1].lastMs < ghost.firstMs);
  if (ghosts.length < 2 || !isInOrder || !stays.every(({ isTimed }) => isTimed)) return undefined;
  let game = 0;
  for (const stay of stays.toSorted((a, b) => a.lastMs - b.lastMs)) {
    while (game + 1 < count && ghosts[game + 1].firstMs <= stay.lastMs) game++;
    games[game].push(stay);
  }
  return games;
}

function findPhantoms(found: readonly Mark[], ghosts: readonly Stay[]): void {
  const keyOf = (room: number, kind: number): number => room * EVIDENCE.length + kind;
  const left = ghosts.flatMap(({ evidence }) => evidence);
  const drops = Map.groupBy(left, ({ room = NaN, kind = NaN }) => keyOf(room, kind));
  const taken: number[] = [];
  let unreadDrops = drops.get(NaN)?.length ?? 0;
  for (const { stay, line, room, kind } of found) {
    if (room === undefined || kind === undefined) continue;
    const key = keyOf(room, kind), dropped = drops.get(key)?.length ?? 0;
    taken[key] = (taken[key] ?? 0) + 1;
    if (taken[key] <= dropped || unreadDrops-- > 0) continue;
    const why = ghosts.length === 0
      ? "there is no log of a ghost that dropped it"
      : dropped === 0
      ? "the ghost never dropped it there"
      : `the ghost dropped it there only ${counted(dropped, "time")}, and that is used up`;
    const deed = `collects ${EVIDENCE[kind]} in ${stay.scene.house.rooms[room]}`;
    stay.report("phantom-evidence", line, `${stay.who} ${deed}, but ${why}`);
  }
}

function findUnsolvedExits(found: readonly Mark[], hunters: readonly Stay[]): void {
  const kinds = [...new Set(found.flatMap(({ kind }) => EVIDENCE[kind!] ?? []))];
  const unread = found.filter(({ kind }) => kind === undefined).length;
  if (kinds.length + unread >= KINDS_TO_SOLVE) return;
  const haul = kinds.length === 0 ? "nothing" : `only ${listed(kinds)}`;
  for (const stay of hunters) {
    const message = `${stay.who} leaves as if the case were solved, but that takes three kinds ` +
      `of evidence, and the team collected ${haul}`;
    for (const line of stay.solvedExits) stay.report("unsolved-exit", line, message);
  }
}

function findCrowds(hunters: readonly Stay[]): void {
  if (hunters.length === 0) return;
  const { rules: { capacity }, house } = hunters[0].scene;
  if (hunters.length <= capacity) return;
  const steps = inTimeOrder(hunters.flatMap(({ path }) => path));
  const places = new Map<Stay, number | undefined>(), counts = house.rooms.map(() => 0);
  // The last to enter each room within the present millisecond.
  const arrivals = new Map<number, Mark>();
  steps.forEach((step, i) => {
    const left = places.get(step.stay), { room } = step;
    places.set(step.stay, room);
    if (left !== undefined) counts[left]--;
    if (room !== undefined) {
      counts[room]++;
      arrivals.set(room, step);
    }
    if (steps[i + 1]?.timeMs === step.timeMs) return;
    for (const [room, { stay, line }] of arrivals) {
      if (room === VAN || counts[room] <= capacity) continue;
      const crowd = `which then holds ${counts[room]} hunters; its capacity is ${capacity}`;
      stay.report("overfull", line, `${stay.who} enters ${house.rooms[room]}, ${crowd}`);
    }
    arrivals.clear();
  });
}

// The sort is stable, so rows of one millisecond, or with no time, keep the order of their files.
function inTimeOrder(marks: Mark[]): Mark[] {
  return marks.sort((a, b) => a.timeMs - b.timeMs || 0);
}
