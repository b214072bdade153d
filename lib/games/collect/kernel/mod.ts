// Drives kernel.wasm, which is built from assembly/. A thread has one copy of it, so each call
// begins by giving it the rules.
import type { Kernel, SeedRange } from "../../../engine/kernel.ts";
import { standing } from "../plain/board.ts";
import { BOTS } from "../plain/bots.ts";
import { deriveSize } from "../plain/setup.ts";
import type { Seating } from "../seating.ts";
import * as wasm from "./kernel.wasm";
import { FIRST_ROLL, MAX_SIZE, ROLLS } from "./limits.ts";

const [GREEDY, RANDOM] = BOTS;

for (let roll = FIRST_ROLL; roll < FIRST_ROLL + ROLLS; roll++) {
  wasm.setDerivedSize(roll, deriveSize(roll).size);
}

/** The kernel for some rules and bots, unless they are beyond its limits. */
export function kernelFor(seating: Seating): Kernel | undefined {
  const { rules: { size = 0 }, bots, botPace } = seating;
  const fits = size <= MAX_SIZE && botPace === 1 &&
    bots.every((bot) => bot === GREEDY || bot === RANDOM);
  if (!fits) return undefined;
  return {
    labels: {},
    play(seeds, columns) {
      loadRules(seating);
      play(seeds, { columns, seats: bots.length });
      return [];
    },
  };
}

function loadRules({ rules, bots }: Seating): void {
  wasm.setBoard(rules.size ?? 0, rules.itemPercent);
  wasm.setTicks(rules.maxTicks, Number(rules.priority === "score"));
  bots.forEach((bot, seat) => wasm.setPlayer(seat, Number(bot === GREEDY)));
}

function play(
  { firstSeed, count }: SeedRange,
  { columns, seats }: { columns: readonly Float64Array[]; seats: number },
): void {
  const [sizes, items, ticks, margins, draws, ...ofSeats] = columns;
  const wins = ofSeats.slice(0, seats);
  const scores = ofSeats.slice(seats);
  const players = scores.map(() => ({ score: 0 }));
  for (let run = 0; run < count; run++) {
    ticks[run] = wasm.play(firstSeed + run);
    sizes[run] = wasm.size();
    items[run] = wasm.items();
    for (let seat = 0; seat < seats; seat++) {
      scores[seat][run] = players[seat].score = wasm.scoreOf(seat);
    }
    const { winner, margin } = standing({ players });
    margins[run] = margin;
    draws[run] = Number(winner < 0);
    for (let seat = 0; seat < seats; seat++) wins[seat][run] = Number(seat === winner);
  }
}
