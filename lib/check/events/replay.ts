import type { Sink } from "../../engine/data.ts";
import { InputError } from "../../engine/errors.ts";
import type { Match } from "../../engine/match.ts";
import { Simulation } from "../../engine/simulation.ts";
import { printable } from "../../engine/text.ts";
import type { EventReader } from "../../input/log/event_reader.ts";
import type { TableRow } from "../../input/table_reader.ts";
import { hasOpenQuote } from "../../input/split_row.ts";
import type { RunStart } from "../../input/log/start_reader.ts";
import type { Audience } from "../../drivers/drive.ts";
import { describeDeadlock, describeFailedRun, describeRace } from "../../threads/faults.ts";
import { type StepFollower, threadRunOf } from "../../threads/thread_run.ts";
import { checkThreads, loadThreads, threadedMatch } from "../../threads/threaded_game.ts";
import { THREAD_ROLE } from "../../threads/words.ts";
import { ExpectedRow } from "./expected_row.ts";
import { chooserFor, loggedScheduler } from "./logged_choices.ts";

/** What is wrong with a run of a log. */
export interface Stop {
  /**
   * `unfinished` if the log ends before the run's `end` row, and `differs` if it goes on with a
   * wrong row. With `race`, `failed` and `deadlock` the log is true, and shows threads going wrong.
   */
  readonly code: "differs" | "unfinished" | "race" | "failed" | "deadlock";
  readonly line: number;
  /** What is wrong, safe for a terminal. */
  readonly message: string;
}

/** Who follows a replay. The sink hears the game's own rows, and `onStep` those of its threads. */
export type ReplayAudience = Audience & StepFollower;

/**
 * Plays the run whose `start` row is the log's next, and takes each row that agrees. The audience
 * hears those events, and sees the state after the setup and after each tick that is whole in the
 * log. Returns nothing if the run agrees to its end. A row that differs is left in the log, unless
 * it is the `start` row itself.
 */
export async function replay(
  log: EventReader,
  start: RunStart,
  audience: ReplayAudience = {},
): Promise<Stop | undefined> {
  const { steps, threads } = start.match.conditions;
  let stop: Stop | undefined;
  let line = start.row.line;
  let raceLine: number | undefined;
  const match = !threads ? start.match : await withLoggedThreads(log, start, {
    onStart: audience.onStart,
    onStep(taken, run) {
      if (stop !== undefined) return;
      if (run.raceCount > 0) raceLine ??= line;
      audience.onStep?.(taken, run);
    },
  });
  if ("code" in match) return match;

  const expected = new ExpectedRow(log.columns, { ...start, match });
  const sink: Sink = (event, tick) => {
    if (stop !== undefined) return;
    const row = log.peek();
    const isStart = row === start.row;
    // A description that means the same is right, as when a later version has a new rule.
    expected.become(isStart ? { ...event, detail: log.cell(row, "detail") } : event, tick);
    if (row === undefined) stop = unfinished(log.lastLine, `at tick ${tick}`);
    else if (expected.matches(row)) {
      line = row.line;
      if (!steps || event.role !== THREAD_ROLE) audience.sink?.(event, tick);
    } else if (isTorn(row, log) || row.isCutShort && expected.text.startsWith(row.text)) {
      stop = unfinished(row.line, `at tick ${tick}`);
    } else stop = { code: "differs", line: row.line, message: expected.contrast(row) };
    if (stop?.code !== "differs" && row !== undefined || isStart) log.advance();
  };

  const simulation = new Simulation(match, start.seed, { sink });
  const { state } = simulation;
  const run = threadRunOf(state);
  const choose = await chooserFor(simulation, log);
  while (stop === undefined) {
    audience.onTick?.(state, simulation.isOver);
    const row = log.peek();
    const { tick } = state;
    if (simulation.isOver || run?.deadlock !== undefined) break;
    if (row === undefined) stop = unfinished(log.lastLine, `after tick ${tick}`);
    else if (run?.status === "halted") stop = refuseRow(log, tick, NO_STEP);
    else {
      const choices = choose();
      if (typeof choices === "string") return refuseTurn(log, tick, choices);
      simulation.apply(choices);
      // A free tick always writes a row, since an actor who must wait takes no tick.
      const isSilent = threads === "free" && !steps && stop === undefined && log.peek() === row;
      if (isSilent) return refuseTurn(log, tick, "that actor cannot enter yet");
    }
  }

  if (run === undefined || stop?.code === "differs") return stop;
  if (raceLine !== undefined) {
    return { code: "race", line: raceLine, message: oneLine(describeRace(run.races[0], run)) };
  }
  if (stop === undefined && run.failure !== undefined) {
    return { code: "failed", line, message: oneLine([describeFailedRun(run)]) };
  }
  if (stop !== undefined || run.deadlock === undefined) return stop;
  const waits = oneLine(describeDeadlock(run));
  if (simulation.isOver) return { code: "deadlock", line, message: waits };
  const row = log.peek();
  if (row === undefined || log.isStart(row) || log.takeHeader()) {
    return { code: "unfinished", line, message: `${waits} The log is right as far as it goes` };
  }
  return refuseRow(log, state.tick, "the threads are deadlocked; expected the end of the log");
}

const NO_STEP = "no thread can take this step now; expected a step of one that can";

/** The match as its threads played it, or else why no threads can have. */
async function withLoggedThreads(
  log: EventReader,
  { match, seed, row: { line } }: RunStart,
  follower: StepFollower,
): Promise<Match | Stop> {
  const { game, conditions: { steps, threads } } = match;
  try {
    if (steps) await checkThreads(match, seed);
    else if ((await loadThreads(game)).actorOf !== undefined) return match;
    else throw new InputError(`${game.name} is never played with the threads free and no steps.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    log.advance();
    return { code: "differs", line, message: `the start row is damaged: ${error.message}` };
  }
  const scheduler = threads === "free" ? loggedScheduler(log) : undefined;
  return await threadedMatch(match, { scheduler, ...follower });
}

/** Whether a row is the stump that a writer left when it was stopped. */
export function isTorn(row: TableRow, log: EventReader): boolean {
  return row.isCutShort && (hasOpenQuote(row.text) || row.cells.length < log.columns.length);
}

function refuseRow(log: EventReader, tick: number, message: string): Stop {
  const row = log.peek()!;
  if (!isTorn(row, log)) return { code: "differs", line: row.line, message };
  log.advance();
  return unfinished(row.line, `after tick ${tick}`);
}

function refuseTurn(log: EventReader, tick: number, why: string): Stop {
  const due = `expected the turn of tick ${tick + 1}, by someone who can take it`;
  return refuseRow(log, tick, `${why}; ${due}`);
}

function unfinished(line: number, when: string): Stop {
  const message = `the log stops ${when}, before its end row; it is right as far as it goes`;
  return { code: "unfinished", line, message };
}

function oneLine(lines: readonly string[]): string {
  return printable(lines.map((line) => line.trim()).join(" "));
}
