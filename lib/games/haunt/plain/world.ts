import { GHOST_TYPES } from "./evidence.ts";
import { House } from "./house.ts";
import type { HauntRules } from "./rules.ts";
import { defaultTeam, type Member } from "./team.ts";
import { WILLOW_HOUSE } from "./willow_house.ts";

/** The ghost's number among the actors. The hunters follow it, in team order. */
export const GHOST = 0;

/** The room of a hunter who waits for space in the van, and of a sighting that has not been. */
export const OUTSIDE = -1;

/** The room of whoever has left. */
export const GONE = -2;

/** Why a hunter left. */
export type Exit = "evidence" | "bored" | "afraid";

/** Integers by index: a plain array, or a typed one. */
export interface Integers {
  [index: number]: number;
  readonly length: number;
}

/** A hunter's state. Only that hunter's turn changes it. */
export interface Hunter {
  /** The position in the team, from 0. */
  readonly index: number;
  room: number;
  device: number;
  boredom: number;
  fear: number;
  returning: boolean;
  /** The rooms that lead back to the van, the nearest last. */
  trail: number[];
  exit: Exit | null;
}

/** The ghost's state. Only its turn changes it. */
export interface Ghost {
  /** Its number among the ghost types. */
  type: number;
  room: number;
  boredom: number;
}

/** The state of the haunt. */
export interface World {
  /** The ticks played so far. */
  tick: number;
  readonly ghost: Ghost;
  readonly hunters: readonly Hunter[];
  /** The entities in each room, the ghost counted. */
  readonly occupants: Integers;
  /** Each room's clues, as a bitmask. */
  readonly clues: Integers;
  /** The evidence collected, as a bitmask. */
  caseFile: number;
  /** The room in which a hunter last met the ghost. */
  lastMet: number;
}

/** What every run under one set of rules shares. */
export interface Scene {
  readonly rules: HauntRules;
  readonly house: House;
  readonly team: readonly Member[];
}

/** The house and the team that these rules call for. */
export function sceneOf(rules: HauntRules): Scene {
  const house = new House(rules.house ?? WILLOW_HOUSE);
  return { rules, house, team: rules.team ?? defaultTeam(rules.hunters) };
}

/** The ghost or the hunter that an actor plays. */
export function entityOf(world: World, actor: number): Ghost | Hunter {
  return actor === GHOST ? world.ghost : world.hunters[actor - 1];
}

/** Whether an actor has not left yet. */
export function isInPlay(world: World, actor: number): boolean {
  return entityOf(world, actor).room !== GONE;
}

/** Whether the game has ended: the ghost and all the hunters have left. */
export function isOver({ ghost, hunters }: World): boolean {
  return ghost.room === GONE && hunters.every(({ room }) => room === GONE);
}

/** Whether the case file names a ghost. It only ever holds the true ghost's evidence. */
export function isSolved(world: World): boolean {
  return world.caseFile === GHOST_TYPES[world.ghost.type].mask;
}

/** Whether a hunter is in the ghost's room. */
export function hasCompany({ ghost, occupants }: World): boolean {
  return occupants[ghost.room] > 1;
}

/** Whether a room can take one more. */
export function hasSpace({ occupants }: World, room: number, rules: HauntRules): boolean {
  return occupants[room] < rules.capacity;
}
