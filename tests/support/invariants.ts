// What must hold after every tick of each game, whatever its rules.
import assert from "node:assert/strict";
import { GHOST_TYPES } from "../../lib/games/haunt/plain/evidence.ts";
import { sceneOf } from "../../lib/games/haunt/plain/world.ts";

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

function continents(rules) {
  const total = rules.roster?.types.length ?? rules.players;
  return (world, measures) => {
    const waiting = world.queue.slice(world.front);
    const living = [...world.lands.flat(), ...waiting];
    const dead = rules.respawn ? 0 : sum([...world.killed, ...world.eaten]);
    assert.equal(new Set(living.map((player) => player >> 1)).size, living.length, "doubled");
    assert.equal(living.length + dead, total, "a player is lost");
    assert.equal(measures.queued_h, sum(waiting.map((player) => player & 1)));
    assert.equal(measures.queued_a + measures.queued_h, waiting.length);
    assert.equal(measures.alive_a + measures.alive_h, living.length - waiting.length);
    for (const land of world.lands) {
      assert.ok(land.length <= rules.capacity, "over capacity");
      assert.ok(land.length === rules.capacity || waiting.length === 0, "not refilled");
    }
    assert.ok(world.dragon >= 0 && world.dragon < rules.continents);
  };
}

function collect(rules) {
  return (board, measures) => {
    let onBoard = 0;
    for (let bits of board.itemBits) for (; bits !== 0; bits &= bits - 1) onBoard++;
    assert.equal(onBoard + sum(board.players.map(({ score }) => score)), measures.items);
    assert.equal(onBoard, board.itemsLeft);
    for (const { row, col } of board.players) {
      assert.ok(Math.min(row, col) >= 0 && Math.max(row, col) < board.size, "off the board");
    }
    const wins = Object.keys(measures).filter((name) => name.startsWith("win_"));
    assert.equal(measures.draw + sum(wins.map((name) => measures[name])), 1, "one outcome");
    assert.ok(board.tick <= rules.maxTicks);
  };
}

function haunt(rules) {
  const { house } = sceneOf(rules);
  return ({ ghost, hunters, occupants, clues, caseFile }, measures) => {
    const counted = house.rooms.map(() => 0);
    const { mask } = GHOST_TYPES[ghost.type];
    for (const { room } of [ghost, ...hunters]) if (room >= 0) counted[room]++;
    assert.deepEqual(occupants, counted, "somebody is lost or doubled");
    assert.ok(Math.max(...counted) <= rules.capacity, "over capacity");
    assert.ok([caseFile, ...clues].every((bits) => (bits & ~mask) === 0), "false evidence");
    const inside = hunters.filter(({ room }) => room >= 0);
    for (const { room, trail, fear, boredom } of inside) {
      assert.ok(fear < rules.fear && boredom < rules.boredom, "stayed past a limit");
      assert.equal(trail[0] ?? room, 0, "the trail starts in the van");
      assert.ok(trail.every((from, i) => house.doors[from].includes(trail[i + 1] ?? room)));
    }
    const left = measures.left_evidence + measures.left_bored + measures.left_afraid;
    assert.equal(left + hunters.filter(({ room }) => room >= -1).length, hunters.length);
    assert.ok(measures.solved === 1 || measures.left_evidence === 0);
  };
}

/** For each game, what makes the check of a state and its measures under some rules. */
export const INVARIANTS = { continents, collect, haunt };
