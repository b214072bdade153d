import type { Emit, EventData } from "../../../engine/data.ts";
import { EVIDENCE } from "./evidence.ts";
import { GHOST_ID } from "./team.ts";
import type { Ghost, Hunter, Scene } from "./world.ts";

/** The writer of a run's events, unless nobody listens. */
export function eventsFor(scene: Scene, emit: Emit): EventWriter | undefined {
  return emit && new EventWriter(scene, emit);
}

/** Turns what the ghost and the hunters do into rows of the event log. */
export class EventWriter {
  readonly #scene: Scene;
  readonly #emit: (event: EventData) => void;

  constructor(scene: Scene, emit: (event: EventData) => void) {
    this.#scene = scene;
    this.#emit = emit;
  }

  /** A row of the ghost's. `to` is the room that it heads for. */
  ghost(ghost: Ghost, action: string, detail?: string, to?: number): void {
    const { rooms } = this.#scene.house;
    // Every row has every cell, since a sink reads objects of one shape fastest.
    this.#emit({
      role: "ghost",
      id: GHOST_ID,
      action,
      detail,
      place: rooms[ghost.room],
      to_place: to === undefined ? undefined : rooms[to],
      device: undefined,
      boredom: ghost.boredom,
      fear: undefined,
    });
  }

  /** A row of a hunter's. `to` is the room that the hunter heads for. */
  hunter(hunter: Hunter, action: string, detail?: string, to?: number): void {
    const { house: { rooms }, team } = this.#scene;
    this.#emit({
      role: "hunter",
      id: team[hunter.index].id,
      action,
      detail,
      place: rooms[hunter.room],
      to_place: to === undefined ? undefined : rooms[to],
      device: EVIDENCE[hunter.device],
      boredom: hunter.boredom,
      fear: hunter.fear,
    });
  }

  /** A hunter's first row, which has the name. */
  enter(hunter: Hunter): void {
    this.hunter(hunter, "enter", this.#scene.team[hunter.index].name);
  }

  /** A hunter's change of device, if it is one. */
  swap(hunter: Hunter, old: number): void {
    if (hunter.device === old) return;
    this.hunter(hunter, "swap", `${EVIDENCE[old]}->${EVIDENCE[hunter.device]}`);
  }
}
