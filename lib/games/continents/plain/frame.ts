import type { Frame } from "../../../engine/picture.ts";
import type { ContinentsRules } from "./rules.ts";
import { letterOf, numberOf, type PackedPlayer, type World } from "./world.ts";

// A frame has a limit, which a thousand full continents would pass.
const MOST_SHOWN = 200;

/** The replay's picture: a row for each continent, front first, and one for the queue's front. */
export function frame(
  { lands, dragon, queue, front }: World,
  { capacity }: ContinentsRules,
): Frame {
  const shown = Math.min(capacity, MOST_SHOWN);
  const cellsOf = (players: readonly PackedPlayer[]): { kind: string; label: number }[] =>
    players.map((player) => ({ kind: letterOf(player), label: numberOf(player) }));
  const rows = lands.map((land, place) => [
    { label: `land ${place}` },
    place === dragon ? { kind: "dragon", label: "dragon" } : null,
    ...cellsOf(land.slice(0, shown)),
  ]);
  const waiting = [{ label: "queue" }, null, ...cellsOf(queue.slice(front, front + shown))];
  return { cells: [...rows, waiting], legend: { A: "blue", H: "orange", dragon: "red" } };
}
