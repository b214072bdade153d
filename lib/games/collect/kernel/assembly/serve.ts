// The tick of ../../plain/serve.ts. Players never block each other, so the order in which they are
// served matters only when several step onto one item. So all move at once, and nobody is sorted.
import { hasItem, removeItem } from "./board.ts";
import { type Player, playerAt } from "./players.ts";
import { rules } from "./rules.ts";

/** Serves the messages of a tick, which counts from 1. */
export function serveMessages(tick: i32): void {
  const players = rules.players;
  for (let seat = 0; seat < players; seat++) {
    const player = playerAt(seat);
    player.row = player.nextRow;
    player.col = player.nextCol;
    if (!hasItem(player.row, player.col)) continue;
    removeItem(player.row, player.col);
    firstServed(player, tick).score++;
  }
}

/**
 * Of those who step onto a player's square, the one who is served first. None of them can have
 * scored in this tick, so their scores are as they were when it began.
 */
function firstServed(player: Player, tick: i32): Player {
  let first = player;
  for (let rival = player.neighbour; rival !== player; rival = rival.neighbour) {
    const isThere = ((rival.nextRow ^ player.row) | (rival.nextCol ^ player.col)) === 0;
    if (isThere && isServedBefore(rival, first, tick)) first = rival;
  }
  return first;
}

function isServedBefore(one: Player, other: Player, tick: i32): bool {
  if (rules.isServedByScore && one.score !== other.score) return one.score > other.score;
  return placeInRotation(one, tick) < placeInRotation(other, tick);
}

function placeInRotation(player: Player, tick: i32): i32 {
  const firstSeat = (tick - 1) % rules.players;
  return (player.seat - firstSeat + rules.players) % rules.players;
}
