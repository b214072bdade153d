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
 * All that a hunter knows. Rooms go by number, and the van is 0. Devices and kinds of evidence go
 * by number too: emf 0, orbs 1, radio 2, temp 3, prints 4, writing 5, infrared 6.
 */
export interface HunterView {
  /** The rules. */
  readonly rules: KnownRules;
  /** Each room's name and the rooms that its doors lead to. */
  readonly house: readonly { readonly name: string; readonly doors: readonly number[] }[];
  /** The ghost table. */
  readonly ghostTypes: readonly GhostType[];
  /** The evidence collected, with bit `k` for kind `k`. */
  readonly caseFile: number;
  /** The kinds that the case file lacks and the ghost may yet leave; empty once it is solved. */
  readonly wanted: readonly number[];
  /** The room in which a hunter last met the ghost, if one has. */
  readonly lastMet: number | undefined;
  /** The other hunters in the house, in team order. */
  readonly teammates: readonly Teammate[];
  /** This hunter's position in the team, from 0. */
  readonly index: number;
  /** This hunter's room. */
  readonly room: number;
  /** The rooms that this room's doors lead to. A door is a position in this list. */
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
  /** The fewest moves from here to a room. */
  distanceTo(room: number): number;
  /** The first of the doors whose far side is nearest to a room. */
  doorTowards(room: number): number;
}

/**
 * A way to hunt: three answers, each asked for only when it applies, in this order. They must
 * depend on nothing but the view and `random`.
 */
export interface Strategy<Parameters = void> {
  /** The name that `--strategy` takes. */
  readonly name: string;
  /** On arriving in the van: the device to take, which may be the one held. */
  device(view: HunterView, random: Random, parameters: Parameters): number;
  /** In the van or exploring: the door to take, as a position in `view.doors`. */
  door(view: HunterView, random: Random, parameters: Parameters): number;
  /** Exploring: whether to follow the trail back to the van. */
  turnBack(view: HunterView, random: Random, parameters: Parameters): boolean;
}
