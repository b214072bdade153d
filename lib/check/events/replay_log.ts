import { quote } from "../../engine/text.ts";
import type { Catalog } from "../../games/catalog.ts";
import type { EventReader, LogRow } from "../../log/read/event_reader.ts";
import { DamagedStart, type RunStart, StartReader } from "../../log/read/start_reader.ts";
import type { Findings } from "../findings.ts";
import { isTorn, replay, type Stop } from "./replay.ts";

// Two rows swapped across the start of a run spoil the run after them too, this many lines on.
const ECHO_LINES = 2;

/** What a log's replay needs, and who hears of it. */
export interface ReplayLogOptions {
  readonly catalog: Catalog;
  readonly findings: Findings;
  onRun(start: RunStart): void;
}

/** Plays every run of an event log again, and finds the first row of each that differs. */
export function replayLog(log: EventReader, { catalog, findings, onRun }: ReplayLogOptions): void {
  const starts = new StartReader(log, catalog), file = log.lines.name;
  const replayFrom = (row: LogRow): Stop | undefined => {
    if (!log.isStart(row)) return skipRow(log, notAStart(row, log));
    let start: RunStart;
    try {
      start = starts.read(row);
    } catch (error) {
      if (error instanceof DamagedStart) return skipRow(log, error.problem);
      throw error;
    }
    onRun(start);
    return replay(log, start);
  };

  if (log.peek() === undefined) {
    const message = "the log has its header, but no rows";
    findings.add({ file, line: log.lastLine, severity: "warning", code: "unfinished", message });
  }
  let echoEnd = 0;
  for (let row = log.peek(); row !== undefined; row = log.peek()) {
    const stop = log.takeHeader() ? undefined : replayFrom(row);
    if (stop === undefined) continue;
    const severity = stop.code === "differs" ? "error" : "warning";
    if (stop.line > echoEnd) findings.add({ file, severity, ...stop });
    echoEnd = stop.line + ECHO_LINES;
    log.seekStart();
  }
}

function notAStart(row: LogRow, log: EventReader): string {
  const what = ["role", "id", "action"].map((column) => log.cell(row, column)).join(",");
  return `the row ${quote(what)} is in no run; expected a row game,,start or the end of the log`;
}

function skipRow(log: EventReader, message: string): Stop {
  const row = log.peek()!, { line } = row;
  log.advance();
  if (!isTorn(row, log)) return { code: "differs", line, message };
  return { code: "unfinished", line, message: "the log stops in the middle of a run's first row" };
}
