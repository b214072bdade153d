import { Simulation, type Sink } from "../../engine/simulation.ts";
import type { EventReader, LogRow } from "../../log/read/event_reader.ts";
import { hasOpenQuote } from "../../log/read/split_row.ts";
import type { RunStart } from "../../log/read/start_reader.ts";
import type { Audience } from "../../threads/drive.ts";
import { ExpectedRow } from "./expected_row.ts";
import { chooserFor } from "./logged_choices.ts";

/** Why a replay stopped before the run's `end` row. */
export interface Stop {
  /** `unfinished` if the log ends there, and `differs` if it goes on with a wrong row. */
  readonly code: "differs" | "unfinished";
  readonly line: number;
  /** What is wrong, safe for a terminal. */
  readonly message: string;
}

/**
 * Plays the run whose `start` row is the log's next, and takes each row that agrees. The audience
 * hears those events, and sees the state after the setup and after each tick that is whole in the
 * log. Returns nothing if the run agrees to its end. A row that differs is left in the log, unless
 * it is the `start` row itself.
 */
export function replay(
  log: EventReader,
  start: RunStart,
  audience: Audience = {},
): Stop | undefined {
  const expected = new ExpectedRow(log.columns, start);
  let stop: Stop | undefined;
  const sink: Sink = (event, tick) => {
    if (stop !== undefined) return;
    const row = log.peek(), isStart = row === start.row;
    // A description that means the same is right, as when a later version has a new rule.
    expected.become(isStart ? { ...event, detail: log.cell(row, "detail") } : event, tick);
    if (row === undefined) stop = unfinished(log.lastLine, tick);
    else if (expected.matches(row)) audience.sink?.(event, tick);
    else if (isTorn(row, log) || row.isCutShort && expected.text.startsWith(row.text)) {
      stop = unfinished(row.line, tick);
    } else stop = { code: "differs", line: row.line, message: expected.contrast(row) };
    if (stop?.code !== "differs" && row !== undefined || isStart) log.advance();
  };

  const simulation = new Simulation(start.match, start.seed, { sink });
  const choose = chooserFor(simulation, log);
  while (stop === undefined) {
    audience.onTick?.(simulation.state, simulation.isOver);
    if (simulation.isOver) break;
    const row = log.peek(), tick = simulation.state.tick + 1;
    if (row === undefined) return unfinished(log.lastLine, tick);
    const choices = choose();
    if (typeof choices === "string") return refuseTurn(log, { tick, why: choices });
    simulation.apply(choices);
    // A free tick always writes a row, since a hunter who must stay outside takes no tick.
    if (stop === undefined && start.match.conditions.threads === "free" && log.peek() === row) {
      return refuseTurn(log, { tick, why: "the hunter cannot enter, as the van is full" });
    }
  }
  return stop;
}

/** Whether a row is the stump that a writer left when it was stopped. */
export function isTorn(row: LogRow, log: EventReader): boolean {
  return row.isCutShort && (hasOpenQuote(row.text) || row.cells.length < log.columns.length);
}

function refuseTurn(log: EventReader, { tick, why }: { tick: number; why: string }): Stop {
  const row = log.peek()!;
  if (!isTorn(row, log)) {
    const message = `${why}; expected the turn of tick ${tick}, by someone who can take it`;
    return { code: "differs", line: row.line, message };
  }
  log.advance();
  return unfinished(row.line, tick);
}

function unfinished(line: number, tick: number): Stop {
  const message =
    `the log stops at tick ${tick}, before its end row; it is right as far as it goes`;
  return { code: "unfinished", line, message };
}
