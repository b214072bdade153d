import type { Random } from "../../../engine/stream.ts";
import type { GhostType } from "./evidence.ts";

/**
 * The rules that a team knows. The ghost's type is not among them.
 *
 * @internal
 */
export interface KnownRules {
  /** The boredom at which a hunter leaves. */
  readonly boredom: number;
  /** The fear at which a hunter leaves. */
  readonly fear: number;
  /** The boredom at which the ghost leaves. */
  readonly ghostBoredom: number;
  /** The percent chance a turn that a `random` explorer turns back. */
  readonly giveUp: number;
  /** The most entities in a room. */
  readonly capacity: number;
}

/**
 * Another hunter who is in the house.
 *
 * @internal
 */
export interface Teammate {
  /** The position in the team, from 0. */
  readonly index: number;
  /** The room. */
  readonly room: number;
  /** The device. */
  readonly device: number;
}

/**
 * What one hunter knows. Rooms are numbered, and the van is room 0. Devices and kinds of evidence
 * share these numbers: emf 0, orbs 1, radio 2, temp 3, prints 4, writing 5, infrared 6.
 */
export interface HunterView {
  /** The rules. */
  readonly rules: KnownRules;
  /** Each room's name and the rooms that its doors lead to. */
  readonly house: readonly { readonly name: string; readonly doors: readonly number[] }[];
  /** The types of ghost, with the evidence that each leaves. */
  readonly ghostTypes: readonly GhostType[];
  /** The evidence collected so far, as a bit mask: bit `k` is set for kind `k`. */
  readonly caseFile: number;
  /** The kinds of evidence that are still missing and possible. Empty once the case is solved. */
  readonly wanted: readonly number[];
  /** The room in which a hunter last met the ghost, if one has. */
  readonly lastMet: number | undefined;
  /** The other hunters in the house, in team order. */
  readonly teammates: readonly Teammate[];
  /** This hunter's position in the team, from 0. */
  readonly index: number;
  /** This hunter's room. */
  readonly room: number;
  /** The rooms next to this one. A door is an index into this list. */
  readonly doors: readonly number[];
  /** The device held. */
  readonly device: number;
  /** This hunter's boredom. */
  readonly boredom: number;
  /** This hunter's fear. */
  readonly fear: number;
  /** Whether this hunter is following the trail back. */
  readonly returning: boolean;
  /** The rooms that lead back to the van, the nearest last. */
  readonly trail: readonly number[];
  /** Returns the number of moves on the shortest path from here to a room. */
  distanceTo(room: number): number;
  /** Returns the door that leads nearest to a room. In a tie it returns the first. */
  doorTowards(room: number): number;
}

/**
 * A strategy for the haunt's hunters. Each method is called only when its decision arises, in the
 * order below, and must depend only on its arguments.
 */
export interface Strategy<Parameters = void> {
  /** The name that `--strategy` takes. */
  readonly name: string;
  /** Called on arriving in the van. Returns the device to take, which may be the one held. */
  device(view: HunterView, random: Random, parameters: Parameters): number;
  /** Called in the van or while exploring. Returns a door, as an index into `view.doors`. */
  door(view: HunterView, random: Random, parameters: Parameters): number;
  /** Called while exploring. Returns `true` to follow the trail back to the van. */
  turnBack(view: HunterView, random: Random, parameters: Parameters): boolean;
}
