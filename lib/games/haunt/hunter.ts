import type { Random } from "../../engine/stream.ts";
import { EVIDENCE } from "./evidence.ts";
import { VAN } from "./house.ts";
import { hasSpace, type Stage } from "./stage.ts";
import type { HunterView, Strategy } from "./strategy.ts";
import {
  admit,
  dismiss,
  type Exit,
  type Hunter,
  isSolved,
  OUTSIDE,
  relocate,
  type World,
} from "./world.ts";

// A hunter's three answers are one small integer, so that choosing allocates nothing.
const NOTHING = 0, DEVICE_BITS = 0b111, TURN_BACK_BIT = 0b1000, DOOR_SHIFT = 4;

/** A hunter's choice: a strategy's answers to those of the three questions that apply. */
export function hunterChooses(
  hunter: Hunter,
  view: HunterView,
  strategy: Strategy,
  random: Random,
): number {
  const inVan = hunter.room === VAN;
  if (hunter.room === OUTSIDE || (hunter.returning && !inVan)) return NOTHING;
  const hasJustArrived = inVan && (hunter.returning || hunter.trail.length > 0);
  const device = hasJustArrived ? strategy.device(view, random) : hunter.device;
  const door = strategy.door(view, random);
  const turnsBack = !inVan && strategy.turnBack(view, random);
  return device | (turnsBack ? TURN_BACK_BIT : 0) | door << DOOR_SHIFT;
}

/** A hunter's turn. */
export function hunterTurn(world: World, hunter: Hunter, choice: number, stage: Stage): void {
  if (hunter.room === OUTSIDE) return enterIfSpace(world, hunter, stage);
  feelNerves(world, hunter);
  const exitInVan = hunter.room === VAN ? visitVan(world, hunter, choice, stage) : null;
  const exit = exitInVan ?? reachLimit(hunter, stage);
  if (exit !== null) return leave(world, hunter, exit, stage);
  search(world, hunter, choice, stage);
  move(world, hunter, choice, stage);
}

/** A hunter who is outside enters the van, if it has space. */
export function enterIfSpace(world: World, hunter: Hunter, stage: Stage): void {
  if (!hasSpace(world, VAN, stage)) return;
  admit(world, hunter, VAN);
  stage.diary?.enter(hunter);
}

function feelNerves(world: World, hunter: Hunter): void {
  if (hunter.room === world.ghost.room) {
    hunter.fear++;
    hunter.boredom = 0;
    world.lastMet = hunter.room;
  } else {
    hunter.boredom++;
  }
}

function visitVan(world: World, hunter: Hunter, choice: number, { diary }: Stage): Exit | null {
  if (hunter.returning) diary?.hunter(hunter, "arrive");
  hunter.returning = false;
  while (hunter.trail.length > 0) hunter.trail.pop();
  if (isSolved(world)) return "evidence";
  const old = hunter.device;
  hunter.device = choice & DEVICE_BITS;
  diary?.swap(hunter, old);
  return null;
}

function reachLimit(hunter: Hunter, stage: Stage): Exit | null {
  if (hunter.fear >= stage.fear) return "afraid";
  return hunter.boredom >= stage.boredom ? "bored" : null;
}

function leave(world: World, hunter: Hunter, exit: Exit, { diary }: Stage): void {
  diary?.hunter(hunter, "leave", exit);
  hunter.exit = exit;
  dismiss(world, hunter);
}

function search(world: World, hunter: Hunter, choice: number, { diary }: Stage): void {
  const clue = world.clues[hunter.room] & 1 << hunter.device;
  if (clue !== 0) {
    world.clues[hunter.room] &= ~clue;
    world.caseFile |= clue;
    diary?.hunter(hunter, "collect", EVIDENCE[hunter.device]);
  }
  if ((clue !== 0 || (choice & TURN_BACK_BIT) !== 0) && hunter.room !== VAN && !hunter.returning) {
    hunter.returning = true;
    diary?.hunter(hunter, "return");
  }
}

function move(world: World, hunter: Hunter, choice: number, stage: Stage): void {
  const { room, trail, returning } = hunter;
  const to = returning ? trail[trail.length - 1] : stage.doors[room][choice >> DOOR_SHIFT];
  const isFull = !hasSpace(world, to, stage);
  stage.diary?.hunter(hunter, isFull ? "wait" : "move", undefined, to);
  if (isFull) return;
  if (returning) trail.pop();
  else trail.push(room);
  relocate(world, hunter, to);
}
