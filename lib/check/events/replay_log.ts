import { quote } from "../../engine/text.ts";
import type { Catalog } from "../../games/catalog.ts";
import type { EventReader } from "../../input/log/event_reader.ts";
import type { TableRow } from "../../input/table_reader.ts";
import { DamagedStart, type RunStart, StartReader } from "../../input/log/start_reader.ts";
import type { Findings } from "../findings.ts";
import { type RunList, SeenRuns } from "./batch_runs.ts";
import { isTorn, replay, type Stop } from "./replay.ts";

// Two rows swapped across the start of a run spoil the run after them too, this many lines on.
const ECHO_LINES = 2;

const WARNINGS = ["unfinished", "deadlock"];

/** The code of every finding in an event log. */
export const EVENT_CODES = [
  "differs",
  "doubled-run",
  "missing-run",
  "race",
  "failed",
  ...WARNINGS,
] as const;

/** What a log's replay needs, and who hears of it. */
export interface ReplayLogOptions {
  readonly catalog: Catalog;
  readonly findings: Findings;
  /** The runs that the log must have, if it is a batch's. */
  readonly runList?: RunList;
  onRun(start: RunStart): void;
  /** Hears of each run that the log follows, truly, to the end of its game. */
  onWholeRun(): void;
}

/** Plays every run of an event log again, and finds the first row of each that differs. */
export async function replayLog(log: EventReader, options: ReplayLogOptions): Promise<void> {
  const { catalog, findings, runList, onRun, onWholeRun } = options;
  const starts = new StartReader(log, catalog);
  const file = log.lines.name;
  let seen = new SeenRuns(runList);
  let hasLostStart = false;
  let echoEnd = 0;
  const reportMissing = (): void => {
    // A run whose start row is damaged has been reported as that.
    if (hasLostStart) return;
    for (const fault of seen.missing(log.lastLine)) findings.add({ file, ...fault });
  };
  const replayFrom = async (row: TableRow): Promise<Stop | undefined> => {
    const start = log.isStart(row) ? await readStart(starts, row) : notAStart(row, log);
    if (typeof start === "string") {
      hasLostStart = true;
      return skipRow(log, start);
    }
    onRun(start);
    const doubled = seen.add(start, log);
    let isOver = false;
    const stop = await replay(log, start, { onTick: (_, isLast) => void (isOver = isLast) });
    if (isOver && stop?.code !== "deadlock") onWholeRun();
    if (stop?.code === "differs" && start.isSeedRound) {
      const problem = `a spreadsheet has rounded the seed to ${log.cell(row, "seed")}, it seems`;
      throw log.lines.fault(
        row.line,
        `${problem}, as line ${stop.line} does not follow from it. Use the original file.`,
      );
    }
    if (doubled && stop?.code !== "differs" && row.line > echoEnd) {
      findings.add({ file, ...doubled });
    }
    return stop;
  };

  if (log.peek() === undefined) {
    const message = "the log has its header, but no rows";
    findings.add({ file, line: log.lastLine, severity: "warning", code: "unfinished", message });
  }
  let columns = log.columns;
  for (let row = log.peek(); row !== undefined; row = log.peek()) {
    if (log.takeHeader()) continue;
    // Logs that were joined end to end need not be of one batch.
    if (log.columns !== columns && runList === undefined) {
      reportMissing();
      [columns, seen] = [log.columns, new SeenRuns()];
    }
    const stop = await replayFrom(row);
    if (stop === undefined) continue;
    const severity = WARNINGS.includes(stop.code) ? "warning" : "error";
    if (stop.line > echoEnd) findings.add({ file, severity, ...stop });
    echoEnd = stop.line + ECHO_LINES;
    log.seekStart();
  }
  reportMissing();
}

// A damaged row gives what is wrong with it.
async function readStart(starts: StartReader, row: TableRow): Promise<RunStart | string> {
  try {
    return await starts.read(row);
  } catch (error) {
    if (error instanceof DamagedStart) return error.problem;
    throw error;
  }
}

function notAStart(row: TableRow, log: EventReader): string {
  const what = ["role", "id", "action"].map((column) => log.cell(row, column)).join(",");
  return `the row ${quote(what)} is in no run; expected a row game,,start or the end of the log`;
}

function skipRow(log: EventReader, message: string): Stop {
  const row = log.peek()!;
  const { line } = row;
  log.advance();
  if (!isTorn(row, log)) return { code: "differs", line, message };
  return { code: "unfinished", line, message: "the log stops in the middle of a run's first row" };
}
