// Holds the search to SPIN, on models written from the manual. Needs spin and cc.
//
// A model has its own idea of a fault: a game that ends broken, or threads that never end. Where it
// finds none, the two must also agree on every way in which the game can end.
import assert from "node:assert/strict";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { GHOST_TYPES } from "../../../lib/games/haunt/plain/evidence.ts";
import type { Machine } from "../../../lib/threads/machine.ts";
import {
  type Case,
  cellsOf,
  CORRIDOR,
  matchFor,
  programFor,
  searchEnds,
} from "../../threads/support.ts";
import { verify } from "./spin.ts";

async function askSpin({ game, locks }: Case, defines: Record<string, unknown>) {
  const { verdict, output } = await verify(game, {
    defines: { ...defines, [String(locks).toUpperCase()]: 1 },
  });
  const ends = [...new Set(output.match(/(?<=^END ).*/gm))].sort();
  return { verdict: verdict === "failed" ? "race" : verdict, ends };
}

function compare(
  given: Case,
  { verdicts, maxTurns, fewestEnds, defines, describe }: {
    verdicts: Record<string, string>;
    maxTurns?: number;
    fewestEnds: number;
    defines(simulation): Record<string, unknown>;
    describe(machine: Machine): string;
  },
) {
  for (const [locks, verdict] of Object.entries(verdicts)) {
    Deno.test(`SPIN agrees on ${given.game} with --locks ${locks}: ${verdict}`, async () => {
      const own = { ...given, locks };
      const ours = await searchEnds(await programFor(own), { maxTurns, describe });
      const reduced = await searchEnds(await programFor(own), {
        maxTurns,
        describe,
        isReduced: true,
      });
      const spins = await askSpin(own, defines(new Simulation(matchFor(own), given.seed!)));
      assert.deepEqual([ours.verdict, reduced.verdict, spins.verdict], [verdict, verdict, verdict]);
      if (verdict !== "safe") return;
      assert.deepEqual([ours.ends, reduced.ends], [spins.ends, spins.ends]);
      assert.ok(ours.ends.length >= fewestEnds, `only ${ours.ends.length} ends`);
    });
  }
}

const draws = (streams, count: number, bound: number) =>
  streams.flatMap((stream) => Array.from({ length: count }, () => stream.draw(bound)));

const LOCKS = { ordered: "safe", unordered: "deadlock", none: "race" };

compare({ game: "haunt", seed: 7, house: CORRIDOR, hunters: 2, capacity: 2, giveUp: 30 }, {
  verdicts: LOCKS,
  maxTurns: 4,
  fewestEnds: 20,
  defines: ({ state: { ghost, hunters }, streams }) => ({
    TURNS: 4,
    CAPACITY: 2,
    GIVE_UP: 30,
    GHOST_ROOM: ghost.room,
    KINDS: GHOST_TYPES[ghost.type].kinds,
    DEVICES: hunters.map(({ device }) => device),
    DICE_EACH: 12,
    DICE: draws(streams, 12, 600),
  }),
  describe(machine) {
    const actors = machine.next.map(({ turn }) => JSON.parse(turn.start.local!));
    const cells = cellsOf(machine);
    return [
      ...actors.flatMap(({ room, boredom, fear = 0 }) => [room, boredom, fear]),
      ...["Van clues", "Hall clues", "Attic clues", "case file"].map((name) => cells[name]),
    ].join(" ");
  },
});

const TYPES = "AAHHAHAHAHA";

compare({
  game: "continents",
  seed: 1,
  continents: 3,
  capacity: 3,
  travellers: 1,
  epochs: 2,
  respawn: true,
  roster: { types: TYPES },
}, {
  verdicts: LOCKS,
  fewestEnds: 100,
  defines: () => ({
    EPOCHS: 2,
    PLAYERS: TYPES.length,
    TYPES: [...TYPES].map((type) => Number(type === "H")),
  }),
  describe(machine) {
    const cells = cellsOf(machine);
    const players: number[] = [];
    for (const queue of ["queue 0", "queue 1", "queue 2"]) {
      for (let i = 0; i < cells[`${queue} length`]; i++) players.push(cells[`${queue}[${i}]`]);
    }
    for (let i = cells["global queue front"]; i < cells["global queue back"]; i++) {
      players.push(cells[`global queue[${i % TYPES.length}]`]);
    }
    return players.map((player) => player >> 1).join(" ");
  },
});

compare({ game: "collect", seed: 1, size: 3, itemPercent: 100, bots: "random", maxTicks: 4 }, {
  verdicts: { queues: "safe", none: "race" },
  fewestEnds: 1,
  defines: ({ streams }) => ({ TICKS: 4, MOVES: draws(streams, 4, 4) }),
  describe(machine) {
    const cells = cellsOf(machine);
    return ["square 1", "score 1", "square 2", "score 2"].map((name) => cells[name]).join(" ");
  },
});
