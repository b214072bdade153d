// Continents in AssemblyScript. `deno task generate` builds ../kernel.wasm.
//
// The game has no chance after its setup, and a continent holds only a few players of two types. So
// a continent is kept as the bits of a number (line.ts), and its fight, dinner and travellers are
// looked up in a table (outcomes.ts). What is left to compute is the roster, and the moves between
// the continents and the queue.
import { DONE, MAX_RUNS } from "../limits.ts";
import { continentAt, lookUpOutcomes, playEpoch, setUp, world } from "./epoch.ts";
import { countH, lengthOf } from "./line.ts";
import type { Situation } from "./outcomes.ts";
import { countQueuedH, queueLength } from "./queue.ts";
import { rules } from "./rules.ts";

export { setDeaths, setLines, useOutcomes } from "./outcomes.ts";
export { setPlayers, setRing, setRosterType } from "./rules.ts";

/** The measures, in the order of their declaration. */
enum Measure {
  KilledA,
  KilledH,
  EatenA,
  EatenH,
  AliveA,
  AliveH,
  QueuedA,
  QueuedH,
}

const COLUMNS = memory.data((Measure.QueuedH + 1) * MAX_RUNS * sizeof<f64>(), 8);

let firstSeed: u64 = 0;
let count = 0;
/** The position among the seeds of the run that is under way. */
let run = 0;

/** Where `play` leaves a measure's values, as doubles in seed order. */
export function columnOf(measure: Measure): usize {
  return COLUMNS + measure * MAX_RUNS * sizeof<f64>();
}

/** Names the seeds that `play` is to play. */
export function begin(seed: f64, runs: i32): void {
  firstSeed = seed as u64;
  count = runs;
  run = 0;
  setUp(firstSeed);
}

/**
 * Plays the seeds, and returns `DONE`. If the table lacks a situation, it returns that instead, and
 * the next call carries on from the same epoch.
 */
export function play(): Situation {
  while (run < count) {
    while (world.epochsPlayed < rules.epochs) {
      const lacking = lookUpOutcomes();
      if (lacking !== DONE) return lacking;
      playEpoch();
    }
    measure();
    if (++run < count) setUp(firstSeed + run);
  }
  return DONE;
}

function measure(): void {
  let alive: u32 = 0;
  let aliveH: u32 = 0;
  for (let place = 0; place < rules.continents; place++) {
    alive += lengthOf(continentAt(place).land);
    aliveH += countH(continentAt(place).land);
  }
  const queuedH = countQueuedH();
  record(Measure.KilledA, i32x4.extract_lane(world.deaths, 0));
  record(Measure.KilledH, i32x4.extract_lane(world.deaths, 1));
  record(Measure.EatenA, i32x4.extract_lane(world.deaths, 2));
  record(Measure.EatenH, i32x4.extract_lane(world.deaths, 3));
  record(Measure.AliveA, alive - aliveH);
  record(Measure.AliveH, aliveH);
  record(Measure.QueuedA, queueLength() - queuedH);
  record(Measure.QueuedH, queuedH);
}

function record(measure: Measure, value: i32): void {
  store<f64>(columnOf(measure) + run * sizeof<f64>(), value);
}
