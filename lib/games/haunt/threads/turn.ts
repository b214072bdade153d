import type { EventData } from "../../../engine/data.ts";
import { quote } from "../../../engine/text.ts";
import {
  chooseAlone,
  type Memory,
  type Playable,
  type Thread,
} from "../../../engine/thread_program.ts";
import {
  entityOf,
  GHOST,
  type Ghost,
  type Hunter,
  OUTSIDE,
  type Scene,
  type World,
} from "../plain/world.ts";
import { CASE_FILE, cellOf, locate, worldOver } from "./shared_house.ts";

/** Whose turn it is, and in which haunt. */
export interface TurnOptions {
  readonly match: Playable;
  readonly self: Ghost | Hunter;
  readonly name: string;
  /** The ghost's type. */
  readonly type: number;
}

/** Plays the game's own turn on the shared memory, and watches for the harm that a race can do. */
export function playSharedTurn(thread: Thread<World>, options: TurnOptions): void {
  const { match, self, name } = options;
  const { house, rules } = match.prepared as Scene;
  const actor = thread.index;
  const before = copyOf(self);
  const events: EventData[] = [];
  const reads: [cell: number, value: number][] = [];
  const overwritten = new Map<number, number>();
  const world = worldOver({
    read(cell) {
      reads.push([cell, thread.read(cell)]);
      return reads.at(-1)![1];
    },
    write(cell, value) {
      // The rules change a cell only straight after reading it.
      overwritten.set(cell, reads.at(-1)![1]);
      thread.write(cell, value);
      const { room, field } = locate(cell);
      if (field !== "count" || value <= Math.max(rules.capacity, overwritten.get(cell)!)) return;
      const message = `${name} saw space in ${quote(house.rooms[room])} that others were taking. ` +
        `That made ${value} in a room for ${rules.capacity}.`;
      thread.assert(() => ({ cell, message }));
    },
  }, options);
  const choices = chooseAlone(match, { state: world, actor, random: thread.random });
  match.apply(world, choices, (event) => events.push(event));
  // A hunter who must stay outside takes no tick.
  if (events.length === 0) return;
  if (actor === GHOST && self.room !== before.room) {
    thread.write(cellOf(before.room, "ghost"), 0);
    if (self.room >= 0) thread.write(cellOf(self.room, "ghost"), 1);
  }

  // A turn takes its place in the log as it ends, so it must be the one that it would be by then.
  thread.assert((memory) => {
    const read = (cell: number): number => overwritten.get(cell) ?? memory[cell];
    const [cell] = reads.find(([cell, value]) => read(cell) !== value) ?? [];
    if (cell === undefined) return undefined;
    const alone = worldOver({ read, write() {} }, { ...options, self: copyOf(before) });
    const due: EventData[] = [];
    match.apply(alone, choices, (event) => due.push(event));
    const difference = contrast(events, due);
    if (difference === undefined) return undefined;
    return { cell, message: `${name} played a turn amid another: ${difference}.` };
  });
  thread.report({
    events,
    update(whole: World, memory: Memory) {
      Object.assign(entityOf(whole, actor), self);
      if (before.room >= 0) whole.occupants[before.room]--;
      if (self.room >= 0) whole.occupants[self.room]++;
      if (before.room >= 0) whole.clues[before.room] = memory[cellOf(before.room, "clues")];
      if (overwritten.has(CASE_FILE)) whole.caseFile = memory[CASE_FILE];
      if (world.lastMet !== OUTSIDE) whole.lastMet = world.lastMet;
    },
  });
}

function copyOf(entity: Ghost | Hunter): Ghost | Hunter {
  return "trail" in entity ? { ...entity, trail: [...entity.trail] } : { ...entity };
}

function contrast(played: readonly EventData[], due: readonly EventData[]): string | undefined {
  for (let row = 0; row < Math.max(played.length, due.length); row++) {
    const column = ["action", ...Object.keys(played[row] ?? {})]
      .find((column) => played[row]?.[column] !== due[row]?.[column]);
    if (column === undefined) continue;
    const [is, should] = [played[row], due[row]].map((event) => quote(event?.[column] ?? "none"));
    return `its ${column} is ${is}, where one turn at a time gives ${should}`;
  }
}
