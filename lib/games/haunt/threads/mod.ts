// The haunt as its C versions play it: a thread for the ghost and for each hunter, and a lock for
// each room and for the case file.
import { counted, quote } from "../../../engine/text.ts";
import type {
  GameThreads,
  ProgramOptions,
  Thread,
  ThreadProgram,
} from "../../../engine/thread_program.ts";
import { VAN } from "../plain/house.ts";
import { GHOST_ID, type Member } from "../plain/team.ts";
import {
  GHOST,
  type Ghost,
  GONE,
  type Hunter,
  OUTSIDE,
  type Scene,
  type World,
} from "../plain/world.ts";
import { cellOf, locate, share, showValue } from "./shared_house.ts";
import { playSharedTurn } from "./turn.ts";

/** The threads of the haunt. */
export const threads: GameThreads = {
  lockKinds: ["ordered", "unordered", "none"],
  crowdedRules: { hunters: 12 },
  objectTo: ({ strategy }) =>
    strategy === "random" ? undefined : "plays only the random strategy: any other may look at " +
      "rooms and teammates that its turn has not locked",
  createProgram: (world, options) => createProgram(world as World, options),
  actorOf({ role, id }, match) {
    if (role === "ghost" && id === GHOST_ID) return GHOST;
    const index = (match.prepared as Scene).team.findIndex((member) => member.id === id);
    return role === "hunter" && index >= 0 ? index + 1 : undefined;
  },
};

function createProgram(
  start: World,
  { match, locks, streams }: ProgramOptions,
): ThreadProgram<World, Ghost | Hunter> {
  const { house: { rooms, doors }, team, rules } = match.prepared as Scene;
  const { type } = start.ghost;
  const names = ["The ghost", ...team.map(nameHunter)];
  const caseFileLock = rooms.length;

  const lockAround = (room: number, thread: Thread): number[] => {
    if (locks === "none") return [];
    // A turn may touch the actor's room and any next to it.
    const held = room === OUTSIDE ? [VAN] : [room, ...doors[room]];
    if (locks === "ordered") held.sort((a, b) => a - b);
    for (const lock of held) thread.lock(lock);
    // A hunter reads the case file in the van, and adds to it where there are clues.
    const isHunting = thread.index !== GHOST && room !== OUTSIDE;
    if (!isHunting || room !== VAN && thread.read(cellOf(room, "clues")) === 0) return held;
    thread.lock(caseFileLock);
    return [...held, caseFileLock];
  };

  return {
    threads: structuredClone([start.ghost, ...start.hunters])
      .map((local, id) => ({ id, name: names[id], local, stream: streams[id] })),
    locks: [...rooms, "case file"],
    memory: share(start),
    playTurn(self, thread) {
      if (self.room === OUTSIDE) thread.poll(cellOf(VAN, "count"), { max: rules.capacity - 1 });
      const held = lockAround(self.room, thread);
      playSharedTurn(thread, { match, self, type, name: names[thread.index] });
      for (const lock of held.reverse()) thread.unlock(lock);
      return self.room !== GONE;
    },
    nameCell(cell) {
      const { room, field } = locate(cell);
      return field === undefined ? "case file" : `${rooms[room]} ${field}`;
    },
    showValue,
    describeLostUpdate({ thread, cell, value }) {
      const { room, field } = locate(cell);
      if (field === "count") {
        return `${quote(rooms[room])} counted ${counted(value, "occupant")}, as two threads ` +
          "changed the count at once and one change was lost.";
      }
      const what = field === undefined ? "the case file" : `the clues in ${quote(rooms[room])}`;
      return `${names[thread]} changed ${what} at the same time as another, whose change was lost.`;
    },
    // Hunters in the house always tire, but a count that is too high can keep the ghost company, or
    // the van full, for ever.
    isStuck({ ghost, hunters }, memory) {
      if (hunters.some(({ room }) => room >= 0)) return false;
      const isAnyOutside = hunters.some(({ room }) => room === OUTSIDE);
      if (isAnyOutside && memory[cellOf(VAN, "count")] < rules.capacity) return false;
      return ghost.room === GONE ? isAnyOutside : memory[cellOf(ghost.room, "count")] > 1;
    },
  };
}

function nameHunter({ id, name }: Member): string {
  return name === `Hunter ${id}` ? name : `Hunter ${id} (${quote(name)})`;
}
