import type { Emit, Happening } from "../../engine/game.ts";
import { EVIDENCE } from "./evidence.ts";
import type { Deed } from "./ghost.ts";
import { VAN } from "./house.ts";
import { chosenDevice, chosenDoor, choseToTurnBack } from "./hunter_choice.ts";
import {
  type Exit,
  GONE,
  hasSpace,
  type Hunter,
  isSolved,
  OUTSIDE,
  relocate,
  type Scene,
  type World,
} from "./world.ts";

/** A hunter's turn. */
export function hunterTurn(
  world: World,
  hunter: Hunter,
  choice: number,
  scene: Scene,
  emit: Emit,
): void {
  if (hunter.room === OUTSIDE) return enterIfSpace(world, hunter, scene, emit);
  feelNerves(world, hunter);
  const exit = visitVan(world, hunter, choice, scene, emit) ?? reachLimit(hunter, scene);
  if (exit !== null) return leave(world, hunter, exit, scene, emit);
  search(world, hunter, choice, scene, emit);
  move(world, hunter, choice, scene, emit);
}

/** A hunter who is outside enters the van, if it has space. */
export function enterIfSpace(world: World, hunter: Hunter, scene: Scene, emit: Emit): void {
  if (!hasSpace(world, VAN, scene)) return;
  relocate(world, hunter, VAN);
  emit?.(event(hunter, scene, { action: "enter", detail: scene.team[hunter.index].name }));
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

function visitVan(
  world: World,
  hunter: Hunter,
  choice: number,
  scene: Scene,
  emit: Emit,
): Exit | null {
  if (hunter.room !== VAN) return null;
  if (hunter.returning) emit?.(event(hunter, scene, { action: "arrive" }));
  hunter.returning = false;
  while (hunter.trail.length > 0) hunter.trail.pop();
  if (isSolved(world)) return "evidence";
  const old = hunter.device;
  hunter.device = chosenDevice(choice);
  if (emit !== undefined && hunter.device !== old) {
    const detail = `${EVIDENCE[old]}->${EVIDENCE[hunter.device]}`;
    emit(event(hunter, scene, { action: "swap", detail }));
  }
  return null;
}

function reachLimit(hunter: Hunter, { rules }: Scene): Exit | null {
  if (hunter.fear >= rules.fear) return "afraid";
  return hunter.boredom >= rules.boredom ? "bored" : null;
}

function leave(world: World, hunter: Hunter, exit: Exit, scene: Scene, emit: Emit): void {
  emit?.(event(hunter, scene, { action: "leave", detail: exit }));
  hunter.exit = exit;
  relocate(world, hunter, GONE);
}

function search(world: World, hunter: Hunter, choice: number, scene: Scene, emit: Emit): void {
  const clue = world.clues[hunter.room] & 1 << hunter.device;
  if (clue !== 0) {
    world.clues[hunter.room] &= ~clue;
    world.caseFile |= clue;
    emit?.(event(hunter, scene, { action: "collect", detail: EVIDENCE[hunter.device] }));
  }
  if ((clue !== 0 || choseToTurnBack(choice)) && hunter.room !== VAN && !hunter.returning) {
    hunter.returning = true;
    emit?.(event(hunter, scene, { action: "return" }));
  }
}

function move(world: World, hunter: Hunter, choice: number, scene: Scene, emit: Emit): void {
  const { room, trail, returning } = hunter;
  const to = returning ? trail[trail.length - 1] : scene.house.doors[room][chosenDoor(choice)];
  if (!hasSpace(world, to, scene)) return emit?.(event(hunter, scene, { action: "wait", to }));
  emit?.(event(hunter, scene, { action: "move", to }));
  if (returning) trail.pop();
  else trail.push(room);
  relocate(world, hunter, to);
}

function event(hunter: Hunter, { house, team }: Scene, { action, detail, to }: Deed): Happening {
  return {
    role: "hunter",
    id: team[hunter.index].id,
    action,
    detail,
    place: house.rooms[hunter.room],
    to_place: to === undefined ? undefined : house.rooms[to],
    device: EVIDENCE[hunter.device],
    boredom: hunter.boredom,
    fear: hunter.fear,
  };
}
