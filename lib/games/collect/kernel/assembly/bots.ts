// The bots of ../../plain/bots.ts. Which way a bot goes is a toss-up, which a processor cannot
// predict, so the moves are worked out by arithmetic and not by branches.
import { nearest } from "./band.ts";
import { board, listFor } from "./board.ts";
import { type Player, streams } from "./players.ts";
import { drawTarget } from "./targets.ts";

enum Move {
  Up,
  Down,
  Left,
  Right,
}

/** Sets the square to which a player's message leads. */
export function choose(player: Player): void {
  if (player.isGreedy) chooseGreedily(player);
  else chooseAtRandom(player);
}

function chooseGreedily(player: Player): void {
  const candidate = drawTarget(player);
  const row = candidate >> 1;
  const col: i32 = load<u8>(listFor(player.col) + candidate);
  // A draw moves the stream on alike whatever its bound, so this one need not wait for the target.
  const pick = streams.drawIn(player.seat, 2);
  // Serving must branch on whether an item is taken. A wrong guess costs less here, as it shows
  // sooner, and from this branch the processor can predict that one.
  if (nearest.steps === 1) {
    player.nextRow = row;
    player.nextCol = col;
    return;
  }
  const down = sign(row - player.row);
  const right = sign(col - player.col);
  const isVertical = i32(down !== 0) & (i32(right === 0) | i32(pick === 0));
  player.nextRow = player.row + select(down, 0, isVertical);
  player.nextCol = player.col + select(0, right, isVertical);
}

function chooseAtRandom(player: Player): void {
  const move = streams.drawIn(player.seat, 4);
  player.nextRow = keepOnBoard(player.row + i32(move === Move.Down) - i32(move === Move.Up));
  player.nextCol = keepOnBoard(player.col + i32(move === Move.Right) - i32(move === Move.Left));
}

function keepOnBoard(index: i32): i32 {
  return min(max(index, 0), board.size - 1);
}

function sign(value: i32): i32 {
  return i32(value > 0) - i32(value < 0);
}
