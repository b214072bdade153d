// The hunters' choices, under the built-in strategies. A lane that is not asked a question draws
// with an `n` of 0, which leaves its stream as it was.
import {
  all,
  and,
  any,
  atLeast,
  below,
  bitAt,
  countBits,
  equal,
  isSet,
  isZero,
  type Lanes,
  type Mask,
  nthBit,
  or,
  pick,
  plus,
  unless,
} from "../../../../engine/assembly/lanes.ts";
import { doorCounts, doorsTowards, rules, wantedByCaseFile } from "./scene.ts";
import { DEVICES, type Hunter, hunterAt, isInHouse, isVan, OUTSIDE, world } from "./world.ts";

/** Has every hunter choose, from the world as the last tick left it. */
export function huntersChoose(): void {
  const wanted = rules.isMethodical ? wantedByCaseFile.at(world.caseFile) : all(0);
  const held = rules.isMethodical ? devicesHeld() : all(0);
  for (let index = 0; index < rules.hunters; index++) {
    const hunter = hunterAt(index);
    if (!any(isInHouse(hunter.room))) continue;
    if (rules.isMethodical) chooseMethodically(hunter, wanted, held);
    else chooseAtRandom(hunter);
  }
}

// Drawing takes much of the time, and no hunter is asked all three questions. So two draws serve:
// a device and then a door, or a door and then whether to turn back.
function chooseAtRandom(hunter: Hunter): void {
  const swaps = hasJustArrived(hunter);
  const explores = isExploring(hunter);
  const doors = and(or(isVan(hunter.room), explores), doorCounts.at(hunter.room));
  const first = hunter.stream.draw(pick(swaps, all(DEVICES - 1), doors));
  const second = hunter.stream.draw(pick(swaps, doors, and(explores, all(100))));
  const other = bitAt(first);
  const device = pick(below(other, hunter.device), other, plus(other, other));
  hunter.chosenDevice = pick(swaps, device, hunter.device);
  hunter.chosenDoor = pick(swaps, second, first);
  hunter.turnsBack = unless(explores, atLeast(second, rules.giveUp));
}

function chooseMethodically(hunter: Hunter, wanted: Lanes, held: Lanes): void {
  const room = hunter.room;
  const lastMet = world.lastMet;
  const stream = hunter.stream;
  const explores = isExploring(hunter);
  const isWhereMet = equal(room, lastMet);

  const others = unless(wanted, hunter.device);
  const unheld = unless(others, held);
  const devices = and(hasJustArrived(hunter), pick(isSet(unheld), unheld, others));
  const device = nthBit(devices, stream.draw(countBits(devices)));
  hunter.chosenDevice = pick(isSet(devices), device, hunter.device);

  const lacksLead = or(equal(lastMet, all(OUTSIDE)), isWhereMet);
  const wanders = and(or(isVan(room), explores), lacksLead);
  const door = stream.draw(and(wanders, doorCounts.at(room)));
  hunter.chosenDoor = pick(lacksLead, door, doorsTowards.at(room, lastMet));

  const isUnwanted = and(explores, isZero(and(wanted, hunter.device)));
  const tosses = unless(and(explores, isWhereMet), isUnwanted);
  hunter.turnsBack = or(isUnwanted, and(tosses, isZero(stream.draw(and(tosses, all(2))))));
}

function hasJustArrived(hunter: Hunter): Mask {
  return and(isVan(hunter.room), or(hunter.returning, isSet(hunter.trailLength)));
}

function isExploring(hunter: Hunter): Mask {
  return unless(isInHouse(hunter.room), or(hunter.returning, isVan(hunter.room)));
}

function devicesHeld(): Lanes {
  let held = all(0);
  for (let index = 0; index < rules.hunters; index++) {
    const hunter = hunterAt(index);
    held = or(held, and(isInHouse(hunter.room), hunter.device));
  }
  return held;
}
