import { EVIDENCE, GHOST_TYPES, type GhostType, kindsIn, suspects } from "./evidence.ts";
import type { House } from "./house.ts";
import type { HunterView, KnownRules, Teammate } from "./strategy.ts";
import type { Hunter, Scene, World } from "./world.ts";

/** What a team knows before it sets out. Strategies get copies, never the game's own. */
export interface TeamKnowledge {
  readonly rules: KnownRules;
  readonly house: HunterView["house"];
  readonly ghostTypes: readonly GhostType[];
  readonly plan: House;
}

/** The knowledge for a scene. */
export function teamKnowledge({ rules, house }: Scene): TeamKnowledge {
  const { boredom, fear, ghostBoredom, giveUp, capacity } = rules;
  return {
    rules: { boredom, fear, ghostBoredom, giveUp, capacity },
    house: house.rooms.map((name, room) => ({ name, doors: [...house.doors[room]] })),
    ghostTypes: GHOST_TYPES.map((type) => ({ ...type, kinds: [...type.kinds] })),
    plan: house,
  };
}

const wantedByCaseFile: (readonly number[] | undefined)[] = new Array(1 << EVIDENCE.length);

function kindsWanted(caseFile: number): readonly number[] {
  const possible = suspects(caseFile).reduce((kinds, { mask }) => kinds | mask, 0);
  return kindsIn(possible & ~caseFile);
}

/**
 * Shows what one hunter knows of the world: the ghost and the clues stay hidden. Its short lists are
 * copies, which a strategy may sort or change.
 */
export class LiveHunterView implements HunterView {
  readonly #world: World;
  readonly #hunter: Hunter;
  readonly #knowledge: TeamKnowledge;

  constructor(world: World, hunter: Hunter, knowledge: TeamKnowledge) {
    this.#world = world;
    this.#hunter = hunter;
    this.#knowledge = knowledge;
  }

  /** How many doors a view's room has, with no copy of them. */
  static doorCount(view: HunterView): number {
    return (view as LiveHunterView).#knowledge.plan.doors[view.room].length;
  }

  get rules(): KnownRules {
    return this.#knowledge.rules;
  }

  get house(): HunterView["house"] {
    return this.#knowledge.house;
  }

  get ghostTypes(): readonly GhostType[] {
    return this.#knowledge.ghostTypes;
  }

  get caseFile(): number {
    return this.#world.caseFile;
  }

  get wanted(): readonly number[] {
    return (wantedByCaseFile[this.caseFile] ??= kindsWanted(this.caseFile)).slice();
  }

  get lastMet(): number | undefined {
    return this.#world.lastMet < 0 ? undefined : this.#world.lastMet;
  }

  get teammates(): Teammate[] {
    const teammates: Teammate[] = [];
    for (const { index, room, device } of this.#world.hunters) {
      if (index !== this.index && room >= 0) teammates.push({ index, room, device });
    }
    return teammates;
  }

  get index(): number {
    return this.#hunter.index;
  }

  get room(): number {
    return this.#hunter.room;
  }

  get doors(): readonly number[] {
    return this.#knowledge.plan.doors[this.#hunter.room].slice();
  }

  get device(): number {
    return this.#hunter.device;
  }

  get boredom(): number {
    return this.#hunter.boredom;
  }

  get fear(): number {
    return this.#hunter.fear;
  }

  get returning(): boolean {
    return this.#hunter.returning;
  }

  get trail(): number[] {
    return this.#hunter.trail.slice();
  }

  distanceTo(room: number): number {
    return this.#distancesTo(room)[this.room];
  }

  doorTowards(room: number): number {
    const distances = this.#distancesTo(room);
    const doors = this.#knowledge.plan.doors[this.room];
    let best = 0;
    for (let door = 1; door < doors.length; door++) {
      if (distances[doors[door]] < distances[doors[best]]) best = door;
    }
    return best;
  }

  #distancesTo(room: number): Int16Array {
    const { plan } = this.#knowledge;
    if (plan.rooms[room] === undefined) throw new RangeError(`There is no room ${room}`);
    return plan.distancesTo(room);
  }
}
