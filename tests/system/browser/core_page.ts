// Runs in the page: what the commands do, with nothing but the core.
import * as forces from "d3-force";
import { Match } from "../../../lib/engine/match.ts";
import { collectInto, type GameEvent } from "../../../lib/engine/reducer.ts";
import type { GivenRules } from "../../../lib/engine/rule_spec.ts";
import { resolveRules } from "../../../lib/engine/rules.ts";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { withMcts } from "../../../lib/engine/turns/mcts_bot.ts";
import { design, type Outline } from "../../../lib/experiments/design.ts";
import { summaryOf } from "../../../lib/experiments/summary.ts";
import { tasksOf } from "../../../lib/experiments/sweep.ts";
import { Catalog, completeGame } from "../../../lib/games/catalog.ts";
import { CsvBuffer } from "../../../lib/log/csv_buffer.ts";
import { EventLog } from "../../../lib/log/event_log.ts";
import { placeNodes } from "../../../lib/page/frames/network.ts";
import { type SweepTotals, tallyColumn } from "../../../lib/statistics/tally.ts";
import { explore } from "../../../lib/threads/explore.ts";
import { gameFor } from "../../../lib/threads/game_for.ts";
import { formatSchedule } from "../../../lib/threads/schedule.ts";
import { loadProgram } from "../../../lib/threads/threaded_game.ts";

interface Run {
  readonly game: string;
  readonly seed: number;
  readonly rules?: GivenRules;
}

async function matchOf({ game: name, rules = {} }: Omit<Run, "seed">): Promise<Match> {
  const game = await gameFor(new Catalog().game(name), rules);
  return new Match(game, resolveRules(game, rules));
}

/** The bytes of a run's event log, as Base64. */
export async function eventLog(run: Run): Promise<string> {
  const match = await matchOf(run);
  const buffer = new CsvBuffer();
  const log = new EventLog(buffer, { games: [match.game] });
  buffer.row(log.columns);
  new Simulation(match, run.seed, { sink: log.sink(run) }).finish();
  return buffer.take().toBase64();
}

/** The moves of a game between two searches, in which a higher bid is less likely to score. */
export function searchedMoves(seed: number): string {
  const game = withMcts(completeGame({
    name: "dice",
    rules: {},
    measures: { score_1: "whole", score_2: "whole" },
    setup: () => ({ score_1: 0, score_2: 0 }),
    turns: { toMove: ({ tick }) => tick % 2, legalMoves: () => [1, 2, 3, 4, 5] },
    apply(state, { seat, move, random }) {
      state[`score_${seat + 1}`] += random.draw(6) < move ? 0 : move;
    },
    isOver: ({ tick }) => tick === 40,
    measure: (state) => state,
  }));
  const match = new Match(game, resolveRules(game, { bots: "mcts+mcts:rollouts=500" }));
  const events: GameEvent[] = [];
  new Simulation(match, seed, { sink: collectInto(events, { game: game.name, seed }) }).finish();
  return events.filter(({ action }) => action === "plays").map(({ detail }) => detail).join("");
}

/** The row of `explore --format csv`. */
export async function exploration(run: Run & { locks: string; turns?: number }): Promise<string> {
  const { game, rules } = await matchOf(run);
  const match = new Match(game, rules, { threads: "seeded", locks: run.locks });
  const program = await loadProgram(match, run.seed);
  const found = await explore(program, { maxTurns: run.turns });
  const schedule = "moves" in found ? formatSchedule(found.moves, program) : "";
  return [found.verdict, found.states, found.steps, schedule].join(",");
}

/** The text of `summary.csv` for a batch of the haunt, which its kernel plays. */
export async function hauntSummary(outline: Outline): Promise<string> {
  const game = new Catalog().game("haunt");
  const experiment = design(game, outline);
  const { kernelFor } = await game.loadKernel!();
  const names = Object.keys(experiment.measures);
  const totals: SweepTotals = new Map();
  for (const task of tasksOf(experiment)) {
    const { prepared } = await matchOf({ game: "haunt", rules: task.rules });
    const columns = names.map(() => new Float64Array(task.count));
    const left = kernelFor(prepared)!.play(task, columns);
    if (left.length > 0) throw new Error(`The kernel left runs unplayed: ${left}`);
    const tallies = experiment.summarized.map((name) => tallyColumn(columns[names.indexOf(name)]));
    totals.set(task.combination, tallies);
  }
  return (await summaryOf(experiment, { totals })).csv;
}

/** A run's last frame and its outcome, as its picture gives them. */
export async function lastFrame(run: Run): Promise<string> {
  const match = await matchOf(run);
  const picture = (await match.game.loadPicture!()).createPicture(match.prepared);
  const { state } = new Simulation(match, run.seed).finish();
  return JSON.stringify([picture.frame(state), picture.setting(), picture.outcome(state)]);
}

/** Where a frame puts the nodes of a ring. */
export function ringPlaces(nodes: number): string {
  const links = Array.from({ length: nodes }, (_, node) => [node, (node + 1) % nodes] as const);
  return JSON.stringify(placeNodes({ nodes, links }, forces));
}
