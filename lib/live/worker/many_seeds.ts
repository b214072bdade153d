// A worker's part in playing many seeds, which is that of a batch's worker.
import { InputError } from "../../engine/errors.ts";
import { parseWhole } from "../../engine/numbers.ts";
import { grouped } from "../../engine/text.ts";
import type { TaskPlayer } from "../../batch/pool/task_player.ts";
import { design } from "../../experiments/design.ts";
import { countRuns, type Experiment } from "../../experiments/experiment.ts";
import type { Job, Piece, Task } from "../../experiments/task.ts";
import { axesOf, VARY_LISTS } from "../../options/sweeps.ts";
import { gameFor } from "../../threads/game_for.ts";
import type { Commands } from "./commands.ts";
import type { Setup } from "./setup.ts";

/** A page keeps every run's measures, for its histograms. */
const MAX_PAGE_RUNS = 2_000_000;
const MAX_SWEPT_VALUES = 200;

/** What the reader asks, as it would be typed after `--runs` and `--vary`. */
export interface Question {
  readonly runs: string;
  readonly vary?: string;
}

/** A question that has been checked. */
export interface Plan {
  readonly experiment: Experiment;
  readonly job: Job;
  /** What the measures mean, where the game says so. */
  readonly meanings: Readonly<Record<string, string | undefined>>;
  readonly command: readonly string[];
}

/** The measures and totals of some runs in a row. */
export type Played = Pick<Piece, "played" | "columns" | "taskTotals">;

/** Checks a question about the rules of a setup. A rule that it varies is no longer set. */
export async function planSeeds(
  question: Question,
  { setup, commands }: { setup: Setup; commands: Commands },
): Promise<Plan> {
  const { mode, match: { game: plain, conditions: { threads, locks } } } = setup;
  if (mode === "turns" || mode === "keys") {
    throw new InputError("Only bots can play many seeds. Choose Watch first.");
  }
  const runs = parseWhole(question.runs, { name: "--runs", min: 1, max: MAX_PAGE_RUNS });
  const words = question.vary === undefined ? [] : [question.vary];
  const vary = VARY_LISTS.read(words, { name: "--vary", game: plain });
  const fixed = Object.entries(setup.given).filter(([key]) => !Object.hasOwn(vary, key));
  const given = { ...Object.fromEntries(fixed), ...locks !== undefined && { threads, locks } };
  const game = await gameFor(plain, given);
  const experiment = design(game, { given, vary: axesOf(vary), runs });
  const isLarge = countRuns(experiment) > MAX_PAGE_RUNS ||
    experiment.vary.some(({ values }) => values.length > MAX_SWEPT_VALUES);
  const command = commands.batch({ runs, vary });
  if (isLarge) {
    throw new InputError(
      `A page plays at most ${grouped(MAX_PAGE_RUNS)} runs and ${MAX_SWEPT_VALUES} values of a ` +
        `rule. For more, use: ${command.join(" ")}`,
    );
  }
  const { rules, measures, summarized } = experiment;
  const meanings = Object.keys(measures).map((name) => [name, game.describeMeasure?.(name)]);
  return {
    experiment,
    job: { game: game.name, rules, measures, tallied: summarized, hasColumns: true },
    meanings: Object.fromEntries(meanings),
    command,
  };
}

/** Plays all of a task. Only the end of the worker stops it. */
export function playTask(player: TaskPlayer, task: Task): Played[] {
  const pieces: Played[] = [];
  let isCarriedOn = false;
  for (let done = 0; done < task.count;) {
    const count = isCarriedOn ? 1 : task.count - done;
    const rest = { ...task, firstSeed: task.firstSeed + done, count };
    const { played, columns, taskTotals, isMidRun, fault } = player.play({
      tasks: [rest],
      isCarriedOn,
    });
    if (fault !== undefined) throw fault.error;
    if (played > 0) pieces.push({ played, columns, taskTotals });
    done += played;
    isCarriedOn = isMidRun;
  }
  return pieces;
}
