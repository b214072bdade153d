// The programs append to their logs, so a file may hold several games.
import type { ClassicRow } from "./row.ts";
import type { Stay } from "./stay.ts";

/** One entity's rows, game by game. A game begins at an INIT once all who came have left. */
export function splitGames(rows: readonly ClassicRow[]): ClassicRow[][] {
  const games: ClassicRow[][] = [[]];
  let inits = 0;
  let exits = 0;
  for (const row of rows) {
    if (row.action === "INIT" && exits >= Math.max(inits, 1)) {
      games.push([]);
      inits = exits = 0;
    }
    if (row.action === "INIT") inits++;
    if (row.action === "EXIT") exits++;
    games.at(-1)!.push(row);
  }
  return games;
}

/** The rows of a ghost that is stopped in place of leaving, game by game. */
export function splitAtInits(rows: readonly ClassicRow[]): ClassicRow[][] {
  const games: ClassicRow[][] = [];
  rows.forEach((row, at) => {
    // Two INITs running are two ghosts in one game.
    if (at === 0 || row.action === "INIT" && rows[at - 1].action !== "INIT") games.push([]);
    games.at(-1)!.push(row);
  });
  return games;
}

/** The rows from the last INIT on. Two hunters with one id have two INITs running, and two EXITs. */
export function lastGameIn(rows: readonly ClassicRow[]): ClassicRow[] {
  let start = Math.max(0, rows.findLastIndex(({ action }) => action === "INIT"));
  let exits = rows.slice(start).filter(({ action }) => action === "EXIT").length;
  while (exits-- > 1 && rows[start - 1]?.action === "INIT") start--;
  return rows.slice(start);
}

/**
 * Sorts the stays of each entity into games, if they can be told apart. Teams may differ from game
 * to game, and then only the ghost's times tell who played in which.
 */
export function gamesOf(entities: readonly (readonly Stay[])[]): Stay[][] | undefined {
  const stays = entities.flat();
  const ghosts = stays.filter(({ type }) => type === "ghost");
  const count = Math.max(ghosts.length, 1);
  if ((count > 1 ? stays : ghosts).some(({ isShared }) => isShared)) return undefined;
  const games = Array.from({ length: count }, (): Stay[] => []);
  if (entities.every(({ length }) => length === count)) {
    for (const entity of entities) entity.forEach((stay, game) => games[game].push(stay));
    return games;
  }
  const isInOrder = ghosts.every((ghost, i) => i === 0 || ghosts[i - 1].endsBefore(ghost));
  if (ghosts.length < 2 || !isInOrder || !stays.every(({ isTimed }) => isTimed)) return undefined;
  let game = 0;
  for (const stay of stays.toSorted((a, b) => a.lastMs - b.lastMs)) {
    while (game + 1 < count && !stay.endsBefore(ghosts[game + 1])) game++;
    games[game].push(stay);
  }
  return games;
}
