import assert from "node:assert/strict";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { Stream } from "../../../lib/engine/stream.ts";
import { MOVES } from "../../../lib/games/collect/plain/board.ts";
import { Targets } from "../../../lib/games/collect/targets.ts";
import { matchOf } from "../../support/games.ts";

function listed(targets: Targets, board, seat: number) {
  targets.update(board, board.players[seat]);
  return Array.from({ length: targets.count }, (_, index) => targets.at(index));
}

Deno.test("kept targets are a new search's, however players move and whenever one asks", () => {
  const random = new Stream([1, 2, 3, 4]);
  const kept = new Targets();
  for (let seed = 0; seed < 300; seed++) {
    const rules = { players: 1 + seed % 4, size: [6, 12, 40][seed % 3], itemPercent: 1 + seed % 7 };
    const simulation = new Simulation(matchOf("collect", { ...rules, maxTicks: 80 }), seed);
    for (const board = simulation.state; !simulation.isOver;) {
      for (let asks = random.draw(3); asks > 0; asks--) {
        assert.deepEqual(listed(kept, board, 0), listed(new Targets(), board, 0), `seed ${seed}`);
      }
      simulation.apply(
        simulation.choose().map((move) => random.draw(4) ? move : random.pick(MOVES)),
      );
    }
  }
});
