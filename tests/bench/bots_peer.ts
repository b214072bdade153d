// bots_peer.ts GAMES: plays Connect Four between mcts and boardgame.io's MCTSBot, both by the
// example's own functions, and prints their rates and the score at equal time.
import { Match } from "../../lib/engine/match.ts";
import { resolveRules } from "../../lib/engine/rules.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import { choicesFor } from "../../lib/engine/turns/people.ts";
import { loadCatalog } from "../../lib/plugins/load.ts";

const FILE = new URL("../../docs/examples/connect4.ts", import.meta.url).href;
// Run with --no-lock: its hundred packages would be in the lock file, which every start reads.
const PEER = "npm:boardgame.io@0.50.2/dist/cjs";
const PEER_ROLLOUTS = 100;
const TRIAL_GAMES = 4;

// A trial is noisy, and ours must not get more time than the peer.
const MARGIN = 0.8;

// In any other mode it checks each state at every move.
process.env.NODE_ENV = "production";
const { MCTSBot } = await import(`${PEER}/ai.js`);
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = await import(
  `${PEER}/internal.js`
);

const spec = (await import(`${FILE}#peer`)).default;
const game = (await loadCatalog([FILE])).game("connect4");

// Its states hold no typed arrays.
const peerGame = ProcessGameConfig({
  setup: () => ({ cells: [...spec.setup().cells], winner: 0, tick: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, move) {
      G.tick++;
      spec.apply(G, { seat: Number(playerID), move });
    },
  },
  endIf: ({ G }) => spec.isOver(G) && (G.winner ? { winner: `${G.winner - 1}` } : { draw: true }),
});
const reduce = CreateGameReducer({ game: peerGame });
const enumerate = (G) => spec.turns.legalMoves(G).map((move) => ({ move: "drop", args: [move] }));

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Plays games with the seats taken in turn, and gives our points and each side's time a move. */
async function duel({ games, rollouts }) {
  const match = new Match(game, resolveRules(game, { bots: `mcts:rollouts=${rollouts}` }));
  const [ours, peers] = [{ seconds: 0, moves: 0 }, { seconds: 0, moves: 0 }];
  let points = 0;
  for (let seed = 0; seed < games; seed++) {
    const ourSeat = seed % 2;
    const simulation = new Simulation(match, seed);
    const peer = new MCTSBot({ game: peerGame, enumerate, seed, iterations: PEER_ROLLOUTS });
    let state = InitializeGame({ game: peerGame, numPlayers: 2 });
    while (!simulation.isOver) {
      const seat = simulation.state.tick % 2;
      const start = cpuSeconds();
      const move = seat === ourSeat
        ? simulation.choose()[seat]
        : (await peer.play(state, `${seat}`)).action.payload.args[0];
      // Ours does not search where there is one move.
      if (enumerate(state.G).length > 1) {
        const side = seat === ourSeat ? ours : peers;
        side.seconds += cpuSeconds() - start;
        side.moves++;
      }
      simulation.apply(choicesFor(match, { seat, move }));
      const payload = { type: "drop", args: [move], playerID: `${seat}` };
      state = reduce(state, { type: "MAKE_MOVE", payload });
    }
    if (!state.ctx.gameover) throw new Error(`The two games differ, with the seed ${seed}`);
    const measures = simulation.measure();
    points += measures[`win_${ourSeat + 1}`] + measures.draw / 2;
  }
  return { points, ours: ours.seconds / ours.moves, peers: peers.seconds / peers.moves };
}

const trial = await duel({ games: TRIAL_GAMES, rollouts: 10_000 });
const rollouts = Math.floor(MARGIN * 10_000 * trial.peers / trial.ours);
const games = Number(Deno.args[0]);
const { points, ours, peers } = await duel({ games, rollouts });
console.log(JSON.stringify({
  ourRate: rollouts / ours,
  peerRate: PEER_ROLLOUTS / peers,
  percent: 100 * points / games,
  ourMs: 1000 * ours,
  peerMs: 1000 * peers,
}));
