// Collect in AssemblyScript. `deno task generate` builds ../kernel.wasm.
//
// It plays one run at a time, and uses vectors to search the board: see board.ts and band.ts.
import { board } from "./board.ts";
import { choose } from "./bots.ts";
import { playerAt } from "./players.ts";
import { rules } from "./rules.ts";
import { serveMessages } from "./serve.ts";
import { setUp } from "./setup.ts";

export { setPlayer } from "./players.ts";
export { setBoard, setDerivedSize, setTicks } from "./rules.ts";

/** Plays a seed to its end, and returns the ticks that it took. */
export function play(seed: f64): i32 {
  setUp(seed as u64);
  let tick = 0;
  while (board.itemsLeft > 0 && tick < rules.maxTicks) {
    for (let seat = 0; seat < rules.players; seat++) choose(playerAt(seat));
    serveMessages(++tick);
  }
  return tick;
}

/** The side of the last run's board. */
export function size(): i32 {
  return board.size;
}

/** The items with which the last run began. */
export function items(): i32 {
  return board.items;
}

/** A player's score in the last run. */
export function scoreOf(seat: i32): i32 {
  return playerAt(seat).score;
}
