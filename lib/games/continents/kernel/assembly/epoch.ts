// The setup and the epoch of ../../plain/epoch.ts, step for step.
import { Stream } from "../../../../engine/assembly/stream.ts";
import { DONE, DRAWN, MAX_CONTINENTS } from "../limits.ts";
import { join, lengthOf, type Line, NOBODY } from "./line.ts";
import { isKnown, type Outcome, outcomeOf, type Situation, situationOf } from "./outcomes.ts";
import { dequeue, dropUsedPart, enqueue, startQueue } from "./queue.ts";
import { ROSTER, rules } from "./rules.ts";

const GAME_NUMBER = 1;

@unmanaged
export class World {
  /** The counts of `Outcome.deaths`, so far. */
  deaths: v128;
  epochsPlayed: i32;
  dragon: i32;
}

@unmanaged
export class Continent {
  land: Line;
  /** What this epoch does to it. */
  outcome: Outcome;
}

export const world = changetype<World>(memory.data(offsetof<World>(), 16));
const CONTINENTS = memory.data(MAX_CONTINENTS * offsetof<Continent>(), 8);
const random = changetype<Stream>(memory.data(Stream.BYTES, 16));

export function continentAt(place: i32): Continent {
  return changetype<Continent>(CONTINENTS + place * offsetof<Continent>());
}

/** Places the dragon, queues the players and fills the continents. */
export function setUp(seed: u64): void {
  random.seed(0, seed, GAME_NUMBER, 0);
  const drawnDragon = random.drawIn(0, rules.continents);
  world.dragon = rules.dragon === DRAWN ? drawnDragon : rules.dragon;
  world.epochsPlayed = 0;
  world.deaths = i32x4.splat(0);
  const types = startQueue(rules.players);
  if (rules.hasRoster) memory.copy(types, ROSTER, rules.players);
  else drawPlayers(types);
  for (let place = 0; place < rules.continents; place++) continentAt(place).land = refilled(NOBODY);
}

function drawPlayers(types: usize): void {
  const end = types + rules.players;
  const shareA = rules.shareA;
  for (let at = types; at < end; at++) store<bool>(at, random.drawIn(0, 100) >= shareA);
}

/** Looks up each continent's outcome. Returns a situation that the table lacks, or else `DONE`. */
export function lookUpOutcomes(): Situation {
  const continents = rules.continents;
  const dragon = world.dragon;
  for (let place = 0; place < continents; place++) {
    const continent = continentAt(place);
    const situation = situationOf(continent.land, place === dragon);
    const outcome = outcomeOf(situation);
    if (!isKnown(outcome)) return situation;
    continent.outcome = outcome;
  }
  return DONE;
}

/** Carries out the outcomes that have been looked up. */
export function playEpoch(): void {
  bury();
  travelAndRefill();
  world.dragon = (world.dragon === 0 ? rules.continents : world.dragon) - 1;
  world.epochsPlayed++;
  dropUsedPart();
}

function bury(): void {
  const continents = rules.continents;
  let deaths = world.deaths;
  for (let place = 0; place < continents; place++) {
    const outcome = continentAt(place).outcome;
    deaths = i32x4.add(deaths, outcome.deaths);
    enqueue(outcome.rejoining);
  }
  world.deaths = deaths;
}

function travelAndRefill(): void {
  const continents = rules.continents;
  let arriving: Line = continentAt(continents - 1).outcome.travelling;
  for (let place = 0; place < continents; place++) {
    const continent = continentAt(place);
    const outcome = continent.outcome;
    continent.land = refilled(join(outcome.staying, arriving));
    arriving = outcome.travelling;
  }
}

function refilled(land: Line): Line {
  return join(land, dequeue(rules.capacity - lengthOf(land)));
}
