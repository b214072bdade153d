import { Stream } from "../../../../engine/assembly/stream.ts";
import { MAX_PLAYERS } from "../limits.ts";
import { rules } from "./rules.ts";

@unmanaged
export class Player {
  row: i32;
  col: i32;
  score: i32;
  /** The square to which this tick's message leads. */
  nextRow: i32;
  nextCol: i32;
  seat: i32;
  /** The player in the next seat, round the table. Following it visits every rival. */
  neighbour: Player;
  isGreedy: bool;
}

const PLAYERS = memory.data(MAX_PLAYERS * offsetof<Player>(), 4);

/** The players' streams, each in the lane of its seat, and then the setup's. */
export const streams = changetype<Stream>(memory.data(Stream.BYTES, 16));

/** The player in a seat, from 0. */
export function playerAt(seat: i32): Player {
  return changetype<Player>(PLAYERS + seat * offsetof<Player>());
}

/** Seats a player. Call it for each seat in order, as the last call sets how many play. */
export function setPlayer(seat: i32, isGreedy: bool): void {
  const player = playerAt(seat);
  player.seat = seat;
  player.isGreedy = isGreedy;
  player.neighbour = playerAt(0);
  if (seat > 0) playerAt(seat - 1).neighbour = player;
  rules.players = seat + 1;
}
