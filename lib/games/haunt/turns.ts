import { CHOICE } from "./choices.ts";
import type { EventWriter } from "./events.ts";
import { EVIDENCE } from "./evidence.ts";
import { enterIfSpace } from "./setup.ts";
import {
  type Exit,
  hasCompany,
  hasSpace,
  type Hunter,
  isSolved,
  type Premises,
  type Scene,
  WHERE,
} from "./world.ts";

const { HAUNT, MOVE, LOW_BITS, TURN_BACK, SHIFT } = CHOICE, { VAN, OUTSIDE, GONE } = WHERE;

/** The turns of the haunt, which every way of playing it shares. */
export interface Turns {
  ghostTurn(choice: number): void;
  hunterTurn(hunter: Hunter, choice: number): void;
}

/** The turns on some premises. They are closures so that V8 can compile the premises into them. */
export function turnsOn(world: Premises, { rules, house }: Scene, events?: EventWriter): Turns {
  const { ghost, occupants, clues } = world, { doors } = house;
  const { fear: maxFear, boredom: maxBoredom, ghostBoredom } = rules;
  return { ghostTurn, hunterTurn };

  function ghostTurn(choice: number): void {
    const action = choice & LOW_BITS, target = choice >> SHIFT;
    ghost.boredom = hasCompany(world) ? 0 : ghost.boredom + 1;
    if (ghost.boredom >= ghostBoredom) {
      events?.ghost(ghost, "leave");
      dismiss(ghost);
    } else if (action === HAUNT) {
      events?.ghost(ghost, "haunt", EVIDENCE[target]);
      clues[ghost.room] |= 1 << target;
    } else if (action === MOVE && hasSpace(world, target, rules)) {
      events?.ghost(ghost, "move", undefined, target);
      relocate(ghost, target);
    } else {
      events?.ghost(ghost, "idle");
    }
  }

  function hunterTurn(hunter: Hunter, choice: number): void {
    if (hunter.room === OUTSIDE) return enterIfSpace(world, hunter, { rules, events });
    feelNerves(hunter);
    const exit = (hunter.room === VAN ? visitVan(hunter, choice) : null) ?? reachLimit(hunter);
    if (exit !== null) return leave(hunter, exit);
    search(hunter, choice);
    move(hunter, choice);
  }

  function feelNerves(hunter: Hunter): void {
    if (hunter.room === ghost.room) {
      hunter.fear++;
      hunter.boredom = 0;
      world.lastMet = hunter.room;
    } else {
      hunter.boredom++;
    }
  }

  function visitVan(hunter: Hunter, choice: number): Exit | null {
    if (hunter.returning) events?.hunter(hunter, "arrive");
    hunter.returning = false;
    while (hunter.trail.length > 0) hunter.trail.pop();
    if (isSolved(world)) return "evidence";
    const old = hunter.device;
    hunter.device = choice & LOW_BITS;
    events?.swap(hunter, old);
    return null;
  }

  function reachLimit(hunter: Hunter): Exit | null {
    if (hunter.fear >= maxFear) return "afraid";
    return hunter.boredom >= maxBoredom ? "bored" : null;
  }

  function search(hunter: Hunter, choice: number): void {
    const { room, device } = hunter, clue = clues[room] & 1 << device;
    if (clue !== 0) {
      clues[room] &= ~clue;
      world.caseFile |= clue;
      events?.hunter(hunter, "collect", EVIDENCE[device]);
    }
    if ((clue | choice & TURN_BACK) !== 0 && room !== VAN && !hunter.returning) {
      hunter.returning = true;
      events?.hunter(hunter, "return");
    }
  }

  function move(hunter: Hunter, choice: number): void {
    const { room, trail, returning } = hunter;
    const to = returning ? trail[trail.length - 1] : doors[room][choice >> SHIFT];
    const isOpen = hasSpace(world, to, rules);
    events?.hunter(hunter, isOpen ? "move" : "wait", undefined, to);
    if (!isOpen) return;
    if (returning) trail.pop();
    else trail.push(room);
    relocate(hunter, to);
  }

  function leave(hunter: Hunter, exit: Exit): void {
    events?.hunter(hunter, "leave", exit);
    hunter.exit = exit;
    dismiss(hunter);
  }

  function relocate(entity: { room: number }, to: number): void {
    occupants[entity.room]--;
    occupants[to]++;
    entity.room = to;
  }

  function dismiss(entity: { room: number }): void {
    occupants[entity.room]--;
    entity.room = GONE;
  }
}
