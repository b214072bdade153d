import { DRAWN } from "../limits.ts";
import { clearClues } from "./clues.ts";
import { all, only, pick, unless } from "../../../../engine/assembly/lanes.ts";
import { doorCounts, ghostTypes, givenDevices, rules } from "./scene.ts";
import { Stream } from "../../../../engine/assembly/stream.ts";
import { DEVICES, ghost, hunterAt, OUTSIDE, VAN, world } from "./world.ts";

const GAME_NUMBER = 3;

const random = changetype<Stream>(memory.data(Stream.BYTES, 16));

/** Hides the ghost and brings the team, in one lane. Every draw is made, even if overridden. */
export function setUp(lane: i32, seed: u64): void {
  const isNew = only(lane);
  random.seed(lane, seed, GAME_NUMBER, 0);
  const drawnType = random.drawIn(lane, ghostTypes.length);
  const type = rules.ghostType === DRAWN ? drawnType : rules.ghostType;
  ghost.stream.seed(lane, seed, GAME_NUMBER, 1);
  ghost.type = pick(isNew, all(type), ghost.type);
  ghost.evidence = pick(isNew, all(ghostTypes.get(type)), ghost.evidence);
  ghost.room = pick(isNew, all(1 + random.drawIn(lane, doorCounts.length - 1)), ghost.room);
  ghost.boredom = unless(ghost.boredom, isNew);
  clearClues(isNew);
  world.caseFile = unless(world.caseFile, isNew);
  world.lastMet = pick(isNew, all(OUTSIDE), world.lastMet);
  world.leftEvidence = unless(world.leftEvidence, isNew);
  world.leftBored = unless(world.leftBored, isNew);
  world.leftAfraid = unless(world.leftAfraid, isNew);
  world.isOutgrown = unless(world.isOutgrown, isNew);

  for (let index = 0; index < rules.hunters; index++) {
    const hunter = hunterAt(index);
    const drawnDevice = random.drawIn(lane, DEVICES);
    const given = givenDevices.get(index);
    hunter.stream.seed(lane, seed, GAME_NUMBER, index + 2);
    hunter.room = pick(isNew, all(index < rules.capacity ? VAN : OUTSIDE), hunter.room);
    hunter.device = pick(isNew, all(1 << (given === DRAWN ? drawnDevice : given)), hunter.device);
    hunter.boredom = unless(hunter.boredom, isNew);
    hunter.fear = unless(hunter.fear, isNew);
    hunter.returning = unless(hunter.returning, isNew);
    hunter.trailLength = unless(hunter.trailLength, isNew);
  }
}
