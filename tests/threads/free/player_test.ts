import { strict as assert } from "node:assert";
import { Draft } from "../../../lib/engine/draft.ts";
import type { HauntRules } from "../../../lib/games/haunt/rules.ts";
import type { World } from "../../../lib/games/haunt/world.ts";
import type { LockKind } from "../../../lib/threads/free/lock_kind.ts";
import { Player } from "../../../lib/threads/free/player.ts";
import { Semaphores } from "../../../lib/threads/free/semaphores.ts";
import { share } from "../../../lib/threads/free/shared_world.ts";
import { matchOf } from "../../support/games.ts";

const VAN = 0, HALL = 1, ATTIC = 2, CASE_FILE = 3;
const house = [{ from: "Van", to: "Hall" }, { from: "Hall", to: "Attic" }];

/** Plays one actor's turns alone. Gives each turn's locks, in the order taken, and the last tick. */
function lockedBy(actor: number, { locks = "ordered", turns = 1, clues = 0, capacity = 8 }) {
  const match = matchOf("haunt", { house, hunters: 2, capacity }), seed = 1;
  const world = new Draft(match, seed).state as World, memory = share(world);
  memory.clues.fill(clues);
  const briefing = { rules: match.rules as HauntRules, seed, actors: [actor], memory };
  const player = new Player({ ...briefing, locks: locks as LockKind });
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
      if (locks === "none") continue;
      assert.deepEqual([tickAtLock, tickAtRelease], [before, memory.ticks[0]], "an unlocked tick");
      assert.deepEqual([...memory.semaphores.holders], [0, 0, 0, 0]);
    }
  } finally {
    Object.assign(Semaphores.prototype, { acquire, release });
  }
  return { taken, tick: memory.ticks[0], ghostRoom: world.ghost.room };
}

Deno.test("a hunter locks its room and the next in number order, then the case file if of use", () => {
  const inVan = [VAN, HALL, CASE_FILE], inHall = [VAN, HALL, ATTIC];
  assert.deepEqual(lockedBy(1, { turns: 2 }).taken, [inVan, inHall]);
  assert.deepEqual(lockedBy(1, { turns: 2, clues: 127 }).taken, [inVan, [...inHall, CASE_FILE]]);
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
