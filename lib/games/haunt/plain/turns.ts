import type { Emit } from "../../../engine/data.ts";
import type { Choice, GhostChoice, Hunt, HunterChoice } from "./choices.ts";
import { eventsFor, type EventWriter } from "./events.ts";
import { EVIDENCE } from "./evidence.ts";
import { type House, VAN } from "./house.ts";
import type { HauntRules } from "./rules.ts";
import { enterIfSpace } from "./setup.ts";
import {
  type Exit,
  GHOST,
  GONE,
  hasCompany,
  hasSpace,
  type Hunter,
  isSolved,
  OUTSIDE,
  type World,
} from "./world.ts";

/** Where a turn is played, and who hears of it. */
export interface TurnContext {
  readonly world: World;
  readonly rules: HauntRules;
  readonly house: House;
  readonly events?: EventWriter;
}

/** Plays a tick: the ghost's turn, and then each hunter's. Whoever has left has no choice. */
export function playTick(
  world: World,
  { rules: hunt, choices, emit }: {
    rules: Hunt;
    choices: readonly (Choice | null)[];
    emit: Emit;
  },
): void {
  const context = { world, rules: hunt.rules, house: hunt.house, events: eventsFor(hunt, emit) };
  for (let actor = 0; actor < choices.length; actor++) {
    const choice = choices[actor];
    if (choice !== null) takeTurn(actor, choice, context);
  }
}

function takeTurn(actor: number, choice: Choice, context: TurnContext): void {
  if (actor === GHOST) ghostTurn(choice as GhostChoice, context);
  else hunterTurn(context.world.hunters[actor - 1], choice as HunterChoice, context);
}

function ghostTurn({ action, target }: GhostChoice, { world, rules, events }: TurnContext): void {
  const { ghost } = world;
  ghost.boredom = hasCompany(world) ? 0 : ghost.boredom + 1;
  if (ghost.boredom >= rules.ghostBoredom) {
    events?.ghost(ghost, "leave");
    dismiss(ghost, world);
  } else if (action === "haunt") {
    events?.ghost(ghost, "haunt", EVIDENCE[target]);
    world.clues[ghost.room] |= 1 << target;
  } else if (action === "move" && hasSpace(world, target, rules)) {
    events?.ghost(ghost, "move", undefined, target);
    relocate(ghost, target, world);
  } else {
    events?.ghost(ghost, "idle");
  }
}

function hunterTurn(hunter: Hunter, choice: HunterChoice, context: TurnContext): void {
  if (hunter.room === OUTSIDE) return enterIfSpace(context.world, hunter, context);
  feelNerves(hunter, context);
  const exit = (hunter.room === VAN ? visitVan(hunter, choice, context) : null) ??
    reachLimit(hunter, context);
  if (exit !== null) return leave(hunter, exit, context);
  search(hunter, choice, context);
  move(hunter, choice, context);
}

function feelNerves(hunter: Hunter, { world }: TurnContext): void {
  if (hunter.room === world.ghost.room) {
    hunter.fear++;
    hunter.boredom = 0;
    world.lastMet = hunter.room;
  } else {
    hunter.boredom++;
  }
}

function visitVan(
  hunter: Hunter,
  { device }: HunterChoice,
  { world, events }: TurnContext,
): Exit | null {
  if (hunter.returning) events?.hunter(hunter, "arrive");
  hunter.returning = false;
  hunter.trail = [];
  if (isSolved(world)) return "evidence";
  const old = hunter.device;
  hunter.device = device;
  events?.swap(hunter, old);
  return null;
}

function reachLimit(hunter: Hunter, { rules }: TurnContext): Exit | null {
  if (hunter.fear >= rules.fear) return "afraid";
  return hunter.boredom >= rules.boredom ? "bored" : null;
}

function search(hunter: Hunter, { turnsBack }: HunterChoice, { world, events }: TurnContext): void {
  const { room, device } = hunter;
  const clue = 1 << device;
  const isFound = (world.clues[room] & clue) !== 0;
  if (isFound) {
    world.clues[room] &= ~clue;
    world.caseFile |= clue;
    events?.hunter(hunter, "collect", EVIDENCE[device]);
  }
  if ((isFound || turnsBack) && room !== VAN && !hunter.returning) {
    hunter.returning = true;
    events?.hunter(hunter, "return");
  }
}

function move(hunter: Hunter, { door }: HunterChoice, context: TurnContext): void {
  const { room, trail, returning } = hunter;
  const { world, rules, house, events } = context;
  const to = returning ? trail[trail.length - 1] : house.doors[room][door];
  const isOpen = hasSpace(world, to, rules);
  events?.hunter(hunter, isOpen ? "move" : "wait", undefined, to);
  if (!isOpen) return;
  if (returning) trail.pop();
  else trail.push(room);
  relocate(hunter, to, world);
}

function leave(hunter: Hunter, exit: Exit, { world, events }: TurnContext): void {
  events?.hunter(hunter, "leave", exit);
  hunter.exit = exit;
  dismiss(hunter, world);
}

function relocate(entity: { room: number }, to: number, { occupants }: World): void {
  occupants[entity.room]--;
  occupants[to]++;
  entity.room = to;
}

function dismiss(entity: { room: number }, { occupants }: World): void {
  occupants[entity.room]--;
  entity.room = GONE;
}
