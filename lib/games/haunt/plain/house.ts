import { EntryError } from "../../../engine/errors.ts";

/** Room 0: the way in and out. */
export const VAN = 0;

const MAX_ROOMS = 1_000;

/** A door between two rooms, passable both ways. */
export interface Door {
  /** One room's name. */
  readonly from: string;
  /** The other room's name. */
  readonly to: string;
}

/** The plan of a house, with its rooms numbered as they first appear in its doors. */
export class House {
  /** Each room's name. */
  readonly rooms: readonly string[];
  /** For each room, the rooms that its doors lead to, in number order. */
  readonly doors: readonly (readonly number[])[];
  readonly #distances: Int16Array[] = [];

  constructor(doors: readonly Door[]) {
    const numbers = new Map<string, number>();
    const neighbours: Set<number>[] = [];
    const numberOf = (name: string): number => {
      if (!numbers.has(name)) numbers.set(name, neighbours.push(new Set()) - 1);
      return numbers.get(name)!;
    };
    for (const door of doors) {
      const from = numberOf(door.from);
      const to = numberOf(door.to);
      neighbours[from].add(to);
      neighbours[to].add(from);
    }
    this.rooms = [...numbers.keys()];
    this.doors = neighbours.map((rooms) => [...rooms].sort((a, b) => a - b));
  }

  /** The fewest moves from each room to this one; -1 where there is no way. */
  distancesTo(goal: number): Int16Array {
    if (this.#distances[goal] !== undefined) return this.#distances[goal];
    const distances = new Int16Array(this.rooms.length).fill(-1);
    distances[goal] = 0;
    const reached = [goal];
    for (const room of reached) {
      for (const next of this.doors[room]) {
        if (distances[next] >= 0) continue;
        distances[next] = distances[room] + 1;
        reached.push(next);
      }
    }
    return this.#distances[goal] = distances;
  }
}

/** Returns the doors of a legal house, each once. */
export function checkHouse(rows: readonly Door[]): readonly Door[] {
  if (rows.length === 0) throw fault(0, "a house needs a door.");
  const spellings = new Map<string, string>();
  const doors = new Map<string, Door>();
  rows.forEach(({ from, to }, entry) => {
    for (const room of [from, to]) checkRoom(room, { spellings, entry });
    if (from === to) throw fault(entry, `a door leads from "${from}" to itself.`);
    const pair = JSON.stringify([from, to].sort());
    if (!doors.has(pair)) doors.set(pair, { from, to });
  });
  const house = new House([...doors.values()]);
  const lost = house.rooms[house.distancesTo(VAN).indexOf(-1)];
  if (lost !== undefined) {
    throw fault(
      rows.findIndex(({ from, to }) => from === lost || to === lost),
      `there is no way from "${lost}" to the van, "${house.rooms[VAN]}".`,
    );
  }
  return [...doors.values()];
}

function checkRoom(
  room: string,
  { spellings, entry }: { spellings: Map<string, string>; entry: number },
): void {
  if (room === "") throw fault(entry, "a door needs two rooms.");
  const look = room.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  const spelling = spellings.get(look) ?? room;
  if (spelling !== room) {
    throw fault(
      entry,
      `"${room}" and "${spelling}" differ only in letter case, spacing or Unicode form. ` +
        "Spell one room one way, or give two rooms two names.",
    );
  }
  if (spellings.set(look, room).size > MAX_ROOMS) {
    throw fault(entry, `a house has at most ${MAX_ROOMS.toLocaleString("en")} rooms.`);
  }
}

function fault(entry: number, problem: string): EntryError {
  return new EntryError(problem, { rule: "house", entry });
}
