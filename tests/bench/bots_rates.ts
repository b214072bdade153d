// bots_rates.ts FILE GAME GAMES: prints the rollouts a second of mcts, and of a bare loop that plays
// as many random games from each of the same positions.
import { Match } from "../../lib/engine/match.ts";
import { copyData } from "../../lib/engine/plain_data.ts";
import { resolveRules } from "../../lib/engine/rules.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { seedStream, Stream } from "../../lib/engine/stream.ts";
import { loadCatalog } from "../../lib/plugins/load.ts";
import { placeStandIns } from "../../lib/plugins/seal.ts";

const ROLLOUTS = 1_000;

const [file, name, games] = Deno.args;
placeStandIns();
const game = (await loadCatalog([file])).game(name);
const match = new Match(game, resolveRules(game, { bots: "mcts" }));
// A copy of the module, so that neither side's calls shape how the other's are compiled.
const spec = Object.values(await import(`${file}#bare`)).find(({ kind }) => kind === "game");
const { rules } = match;
const random = new Stream(seedStream(0, 0, 0));

function bareRollouts(position): number {
  const { turns } = spec;
  const mover = turns.toMove(position, rules);
  const view = turns.view?.(position, { rules, seat: mover });
  let sum = 0;
  for (let i = 0; i < ROLLOUTS; i++) {
    const state = view === undefined
      ? copyData(position)
      : turns.imagine(copyData(view), { rules, seat: mover, random });
    state.tick = position.tick;
    while (!spec.isOver(state, rules)) {
      const seat = turns.toMove(state, rules);
      const moves = turns.legalMoves(state, rules);
      state.tick++;
      spec.apply(state, { rules, random, seat, move: moves[random.draw(moves.length)] });
    }
    const measures = spec.measure(state, rules);
    sum += measures.win_1 ?? measures.score_1;
  }
  return sum;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const totals = { searches: 0, ours: 0, bare: 0, sum: 0 };
for (let seed = 0; seed < Number(games); seed++) {
  const positions = [];
  const simulation = new Simulation(match, seed);
  const start = cpuSeconds();
  while (!simulation.isOver) {
    // The bot does not search where there is one move.
    if (game.turns.legalMoves(simulation.state, match.prepared).length > 1) {
      positions.push(copyData(simulation.state));
    }
    simulation.step();
  }
  const middle = cpuSeconds();
  for (const position of positions) totals.sum += bareRollouts(position);
  totals.searches += positions.length;
  totals.ours += middle - start;
  totals.bare += cpuSeconds() - middle;
}
const rollouts = totals.searches * ROLLOUTS;
console.log(JSON.stringify({ ours: rollouts / totals.ours, bare: rollouts / totals.bare }));
