// The haunt in AssemblyScript, sixteen runs at a time. `deno task generate` builds ../kernel.wasm.
import { MAX_RUNS, UNPLAYED } from "../limits.ts";
import { huntersChoose } from "./choices.ts";
import {
  all,
  and,
  bitsOf,
  countBits,
  equal,
  LANES,
  type Mask,
  minus,
  or,
  plus,
  valueIn,
} from "../../../../engine/assembly/lanes.ts";
import { rules } from "./scene.ts";
import { setUp } from "./setup.ts";
import { ghostTurn, hunterTurn } from "./turns.ts";
import { ghost, hunterAt, isInHouse, isSolved, world } from "./world.ts";

export {
  setDoor,
  setDoorTowards,
  setGhost,
  setGhostType,
  setHunter,
  setLimits,
  setStrategy,
  setWanted,
} from "./scene.ts";

/** The measures, in the order of their declaration. */
enum Measure {
  Ghost,
  Solved,
  Evidence,
  Ticks,
  LeftEvidence,
  LeftBored,
  LeftAfraid,
}

/** The run that is in a lane. */
@unmanaged
export class Run {
  /** Its position among the seeds. */
  position: i32;
  startTick: i32;
}

const RUNS = memory.data(LANES * offsetof<Run>(), 4);
const COLUMNS = memory.data((Measure.LeftAfraid + 1) * MAX_RUNS * sizeof<i32>(), 4);

/** Where `play` leaves a measure's values, as 32-bit integers in seed order. */
export function columnOf(measure: Measure): usize {
  return COLUMNS + measure * MAX_RUNS * sizeof<i32>();
}

/** Plays some seeds. A lane whose run ends takes the next seed, while the others play on. */
export function play(firstSeed: f64, count: i32): void {
  let started = 0;
  let lanesInUse = 0;
  for (let tick = 0; started < count || lanesInUse !== 0; tick++) {
    for (; started < count && popcnt(lanesInUse) < LANES; started++) {
      const lane = ctz(~lanesInUse);
      setUp(lane, (firstSeed as u64) + started);
      runIn(lane).position = started;
      runIn(lane).startTick = tick;
      lanesInUse |= 1 << lane;
    }
    playTick();
    for (let ended = bitsOf(isSettled()) & lanesInUse; ended !== 0; ended &= ended - 1) {
      const lane = ctz(ended);
      measure(lane, tick + 1 - runIn(lane).startTick);
      lanesInUse &= ~(1 << lane);
    }
  }
}

function playTick(): void {
  huntersChoose();
  ghostTurn();
  for (let index = 0; index < rules.hunters; index++) hunterTurn(hunterAt(index));
}

// Once the hunters have left, the ghost can only grow bored, and those ticks need not be played.
function isSettled(): Mask {
  const left = plus(world.leftEvidence, plus(world.leftBored, world.leftAfraid));
  return or(equal(left, all(rules.hunters)), world.isOutgrown);
}

function measure(lane: i32, ticksPlayed: i32): void {
  const ticksAlone = and(isInHouse(ghost.room), minus(rules.ghostBoredom, ghost.boredom));
  const ticks = ticksPlayed + valueIn(ticksAlone, lane);
  const run = runIn(lane);
  record(run, Measure.Ghost, valueIn(ghost.type, lane));
  record(run, Measure.Solved, valueIn(and(isSolved(), all(1)), lane));
  record(run, Measure.Evidence, valueIn(countBits(world.caseFile), lane));
  record(run, Measure.Ticks, valueIn(world.isOutgrown, lane) ? UNPLAYED : ticks);
  record(run, Measure.LeftEvidence, valueIn(world.leftEvidence, lane));
  record(run, Measure.LeftBored, valueIn(world.leftBored, lane));
  record(run, Measure.LeftAfraid, valueIn(world.leftAfraid, lane));
}

function record(run: Run, measure: Measure, value: i32): void {
  store<i32>(columnOf(measure) + run.position * sizeof<i32>(), value);
}

function runIn(lane: i32): Run {
  return changetype<Run>(RUNS + lane * offsetof<Run>());
}
