import { strict as assert } from "node:assert";
import { Simulation } from "../../../lib/engine/simulation.ts";
import type { HauntRules } from "../../../lib/games/haunt/rules.ts";
import type { World } from "../../../lib/games/haunt/world.ts";
import type { LockKind } from "../../../lib/threads/free/lock_kind.ts";
import { Player } from "../../../lib/threads/free/player.ts";
import { Semaphores } from "../../../lib/threads/free/semaphores.ts";
import { share, worldOver } from "../../../lib/threads/free/shared_world.ts";
import { matchOf } from "../../support/games.ts";

const VAN = 0, HALL = 1, ATTIC = 2, CASE_FILE = 3;
const HOUSE = [{ from: "Van", to: "Hall" }, { from: "Hall", to: "Attic" }];

/** A worker's player with one actor, in a world of two hunters. */
function playerOf(actor: number, { locks = "ordered", house = HOUSE, capacity = 8 }) {
  const match = matchOf("haunt", { house, hunters: 2, capacity }), seed = 1;
  const world = new Simulation(match, seed).state as World, memory = share(world);
  const briefing = { rules: match.rules as HauntRules, seed, actors: [actor], memory };
  return { world, memory, player: new Player({ ...briefing, locks: locks as LockKind }) };
}

/** Plays one actor's turns alone. Gives each turn's locks, in the order taken, and the last tick. */
function lockedBy(actor: number, { turns = 1, clues = 0, ...options }) {
  const { world, memory, player } = playerOf(actor, options);
  memory.clues.fill(clues);
  const taken: number[][] = [], { acquire, release } = Semaphores.prototype;
  let tickAtLock = 0, tickAtRelease: number | undefined;
  Semaphores.prototype.acquire = function (lock, actor) {
    taken.at(-1)!.push(lock);
    tickAtLock = memory.ticks[0];
    return acquire.call(this, lock, actor);
  };
  Semaphores.prototype.release = function (lock) {
    tickAtRelease ??= memory.ticks[0];
    release.call(this, lock);
  };
  try {
    for (let turn = 0; turn < turns; turn++) {
      const before = memory.ticks[0];
      taken.push([]);
      memory.gate[0] = 0;
      tickAtRelease = undefined;
      player.play({ workers: 1, lengthMs: 0 });
      if (options.locks === "none") continue;
      assert.deepEqual([tickAtLock, tickAtRelease], [before, memory.ticks[0]], "an unlocked tick");
      assert.deepEqual([...memory.semaphores.holders].filter(Boolean), [], "a lock is kept");
    }
  } finally {
    Object.assign(Semaphores.prototype, { acquire, release });
  }
  return { taken, tick: memory.ticks[0], ghostRoom: world.ghost.room };
}

/** Plays one turn, with a stand-in for every wait. */
function playWaiting(player: Player, workers: number, onWait: (cells, ms: number) => void) {
  const { wait } = Atomics;
  Atomics.wait = (cells, _index, _value, ms) => (onWait(cells, ms), "ok");
  try {
    player.play({ workers, lengthMs: 0 });
  } finally {
    Atomics.wait = wait;
  }
}

Deno.test("a hunter locks its room and the next in number order, then the case file if of use", () => {
  const inVan = [VAN, HALL, CASE_FILE], inHall = [VAN, HALL, ATTIC];
  assert.deepEqual(lockedBy(1, { turns: 2 }).taken, [inVan, inHall]);
  assert.deepEqual(lockedBy(1, { turns: 2, clues: 127 }).taken, [inVan, [...inHall, CASE_FILE]]);
});

Deno.test("any one clue in a room is reason to lock the case file", () => {
  for (const clues of [1, 64]) {
    assert.deepEqual(lockedBy(1, { turns: 2, clues }).taken[1], [VAN, HALL, ATTIC, CASE_FILE]);
  }
});

Deno.test("room 10 is locked after room 9", () => {
  const house = Array.from({ length: 10 }, (_, i) => ({ from: "Van", to: `Room ${i + 1}` }));
  assert.deepEqual(lockedBy(1, { house }).taken, [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]]);
});

Deno.test("the ghost never locks the case file", () => {
  const { taken, ghostRoom } = lockedBy(0, { clues: 127 });
  assert.deepEqual(taken, [ghostRoom === HALL ? [VAN, HALL, ATTIC] : [HALL, ATTIC]]);
});

Deno.test("a hunter who stays outside locks the van, and takes no tick", () => {
  const { taken, tick } = lockedBy(2, { capacity: 1 });
  assert.deepEqual([taken, tick], [[[VAN]], 0]);
});

Deno.test("unordered locks take the own room first, and none take nothing", () => {
  assert.deepEqual(lockedBy(1, { turns: 2, locks: "unordered" }).taken[1], [HALL, VAN, ATTIC]);
  assert.deepEqual(lockedBy(1, { turns: 2, locks: "none" }).taken, [[], []]);
});

Deno.test("a worker waits for the others to start, and pauses 1 ms after a turn, with no lock", () => {
  const { memory, player } = playerOf(1, {}), waits: string[] = [];
  playWaiting(player, 2, (cells, ms) => {
    const held = memory.semaphores.holders.filter(Boolean).length;
    if (cells === memory.gate) memory.gate[0]++; // The other worker comes.
    const what = cells === memory.gate ? "at the gate" : `${ms} ms`;
    waits.push(`${what} after tick ${memory.ticks[0]} with ${held} locks`);
  });
  assert.deepEqual(waits, [
    "at the gate after tick 0 with 0 locks",
    "1 ms after tick 1 with 0 locks",
  ]);
});

Deno.test("what one thread does to the rooms, the ghost and the case file, another sees", () => {
  const { world, memory } = playerOf(1, {});
  const [mine, theirs] = [0, 1].map(() => worldOver(memory, structuredClone(world)));
  [mine.clues[HALL], mine.occupants[HALL], mine.ghost.room, mine.caseFile] = [5, 6, VAN, 9];
  assert.deepEqual(
    [theirs.clues[HALL], theirs.occupants[HALL], theirs.ghost.room, theirs.caseFile],
    [5, 6, VAN, 9],
  );
});

Deno.test("no turn is played while another actor holds one of its locks", () => {
  for (const lock of [VAN, HALL, CASE_FILE]) {
    const { memory, player } = playerOf(1, {}), other = new Semaphores(memory.semaphores);
    const ticksWhileHeld: number[] = [];
    other.acquire(lock, 2);
    playWaiting(player, 1, (cells) => {
      if (cells !== memory.semaphores.holders) return;
      ticksWhileHeld.push(memory.ticks[0]);
      other.release(lock);
    });
    assert.deepEqual([ticksWhileHeld, memory.ticks[0]], [[0], 1]);
  }
});
