// The turns of ../../plain/turns.ts, step for step. `plays` masks the lanes in which the turn goes on.
import { MAX_TRAIL } from "../limits.ts";
import { KINDS, leaveClue, takeClue } from "./clues.ts";
import {
  all,
  and,
  any,
  atLeast,
  countBits,
  equal,
  isSet,
  lower,
  type Mask,
  minus,
  or,
  pick,
  raise,
  unless,
} from "../../../../engine/assembly/lanes.ts";
import { doorCounts, doors, rules } from "./scene.ts";
import {
  ghost,
  GONE,
  hasSpace,
  type Hunter,
  isAlone,
  isInHouse,
  isSolved,
  isVan,
  OUTSIDE,
  VAN,
  world,
} from "./world.ts";

const HAUNT = 1;
const MOVE = 2;

/** The ghost's choice and its turn. It is the first to act, so it may choose as it goes. */
export function ghostTurn(): void {
  const alone = isAlone();
  ghost.boredom = and(alone, raise(ghost.boredom, alone));
  const room = pick(atLeast(ghost.boredom, rules.ghostBoredom), all(GONE), ghost.room);
  const action = ghost.stream.draw(and(isInHouse(room), pick(alone, all(3), all(2))));
  const haunts = equal(action, all(HAUNT));
  const moves = equal(action, all(MOVE));
  const target = ghost.stream.draw(or(and(haunts, all(KINDS)), and(moves, doorCounts.at(room))));
  leaveClue(haunts, room, target);
  const to = doors.at(room, target);
  ghost.room = pick(and(moves, hasSpace(to)), to, room);
}

export function hunterTurn(hunter: Hunter): void {
  let plays = isInHouse(hunter.room);
  enterIfSpace(hunter);
  if (!any(plays)) return;
  feelNerves(hunter, plays);
  plays = unless(plays, visitVan(hunter, and(plays, isVan(hunter.room))));
  plays = unless(plays, reachLimit(hunter, plays));
  search(hunter, plays);
  move(hunter, plays);
}

function enterIfSpace(hunter: Hunter): void {
  const waits = equal(hunter.room, all(OUTSIDE));
  if (any(waits)) hunter.room = pick(and(waits, hasSpace(all(VAN))), all(VAN), hunter.room);
}

function feelNerves(hunter: Hunter, plays: Mask): void {
  const meets = and(plays, equal(hunter.room, ghost.room));
  hunter.fear = raise(hunter.fear, meets);
  hunter.boredom = unless(raise(hunter.boredom, plays), meets);
  world.lastMet = pick(meets, hunter.room, world.lastMet);
}

/** Says where the hunter leaves. */
function visitVan(hunter: Hunter, visits: Mask): Mask {
  hunter.returning = unless(hunter.returning, visits);
  hunter.trailLength = unless(hunter.trailLength, visits);
  hunter.device = hunter.chosenDevice;
  const hasEvidence = and(visits, isSolved());
  world.leftEvidence = raise(world.leftEvidence, hasEvidence);
  return leave(hunter, hasEvidence);
}

/** Says where the hunter leaves. */
function reachLimit(hunter: Hunter, plays: Mask): Mask {
  const isAfraid = and(plays, atLeast(hunter.fear, rules.fear));
  const isBored = and(unless(plays, isAfraid), atLeast(hunter.boredom, rules.boredom));
  world.leftAfraid = raise(world.leftAfraid, isAfraid);
  world.leftBored = raise(world.leftBored, isBored);
  return leave(hunter, or(isAfraid, isBored));
}

function search(hunter: Hunter, plays: Mask): void {
  const room = hunter.room;
  const device = hunter.device;
  // The device's kind is known to the clues by how many of the ghost's three come before it.
  const kind = countBits(and(ghost.evidence, minus(device, all(1))));
  const finds = takeClue(and(plays, isSet(and(ghost.evidence, device))), room, kind);
  world.caseFile = or(world.caseFile, and(finds, device));
  hunter.returning = or(hunter.returning, unless(or(finds, hunter.turnsBack), isVan(room)));
}

function move(hunter: Hunter, plays: Mask): void {
  const room = hunter.room;
  const length = hunter.trailLength;
  const returning = hunter.returning;
  const back = hunter.trail.lastStep(length, room);
  const to = pick(returning, back, doors.at(room, hunter.chosenDoor));
  const moves = and(plays, hasSpace(to));
  hunter.trailLength = pick(returning, lower(length, moves), raise(length, moves));
  hunter.room = pick(moves, to, room);
  world.isOutgrown = or(world.isOutgrown, equal(hunter.trailLength, all(MAX_TRAIL)));
}

function leave(hunter: Hunter, leaves: Mask): Mask {
  hunter.room = pick(leaves, all(GONE), hunter.room);
  return leaves;
}
