// Classic logs: a file for each actor, as other people's programs for a game write them.
import type { EventData, Sink, State } from "./data.ts";
import type { Names, Words } from "./names.ts";
import type { Rules } from "./rule_spec.ts";

/** Something wrong in a log. `docs/findings.md` says what each code means. */
export interface Finding {
  readonly file: string;
  readonly line: number;
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly message: string;
}

/** The lines of a text file, one after another. A game reads its logs from this, and never from a disk. */
export interface Lines {
  /** What messages call the file. */
  readonly name: string;
  /** The number of the line last taken, from 1. */
  readonly line: number;
  /** Whether the line last taken was the file's last, and had no line end. */
  readonly isCutShort: boolean;
  /** Whether the file's name says that it is still being written. */
  readonly isPartial: boolean;
  /** What may separate the cells of a row. */
  readonly delimiters: readonly string[];
  /** The next few lines, among which a header or a first row is looked for. It takes none. */
  top(): string[];
  /** The line that many past the next one, without taking it. */
  peek(ahead?: number): string | undefined;
  take(): string | undefined;
  /** The cells of a row, without the quotes that a spreadsheet adds. */
  split(row: string, delimiter: string): string[];
  /** Whether a row is empty, or only a spreadsheet's padding. */
  isBlank(row: string): boolean;
  /** The error for a fault that keeps the file from being read. */
  fault(line: number, problem: Words): Error;
}

/** One row of a classic log, as a run of the game would have it. */
export interface ShownRow {
  readonly file: string;
  readonly line: number;
  /** The row as the file has it, if the audit `keepsText` and the file has a row. */
  readonly text?: string;
  /** None if the row cannot be read. */
  readonly events: readonly EventData[];
  /** The world after the row. The next row changes it. */
  readonly state: State;
  readonly findings: readonly Finding[];
}

/** The checks that an audit could not make of a game, by the codes of their findings. */
export interface SkippedChecks {
  readonly skipped: readonly string[];
  /** Those that were made of only some logs, or without the order of the rows. */
  readonly incomplete: readonly string[];
  /** What stood in their way, each as a clause. */
  readonly reasons: readonly string[];
}

/** One game of classic logs, for the game's picture. */
export interface ClassicGame {
  /** The rules that it was held to, with the players that its logs name. */
  readonly rules: Rules;
  /** The ids of those players, seat by seat. */
  readonly ids: readonly number[];
  readonly rows: Iterable<ShownRow>;
  readonly checks: SkippedChecks;
  /** Whether the logs follow every actor to the game's end. */
  readonly isWhole: boolean;
}

/** What an audit found. */
export interface AuditResult {
  /** File by file. */
  readonly findings: Finding[];
  readonly notes: string[];
  /** Whether the logs follow every actor of some game to its end. */
  readonly hasWholeGame: boolean;
}

/** The audit of one folder's classic logs. */
export interface Audit {
  /** Whether the logs read are of every side of the game. */
  readonly hasEverySide: boolean;
  /** Whether a log of the actor of these lines' first row has been read. It takes no line. */
  hasActorOf(lines: Lines): boolean;
  /** Reads one actor's file or, if `isJoined`, the files of several in one. */
  read(lines: Lines, options?: { isJoined?: boolean }): void;
  /** `isWhole` says that no file of the game is left unread. */
  finish(options: { isWhole: boolean }): AuditResult;
  /** Each game that the logs hold, once the audit is finished. */
  playbacks(): ClassicGame[];
}

/** What an audit reads of its files. */
export interface AuditOptions {
  /** Whether it passes over what earlier runs left in them. */
  readonly isLastGame?: boolean;
  /** Whether it keeps each row's text, for its playbacks. */
  readonly keepsText?: boolean;
  /** How many rows it takes before it refuses them all. */
  readonly maxRows?: number;
  /** The codes that a course allows. They are still reported. */
  readonly ignored?: readonly string[];
  /** The names in which a finding speaks of options. The default is a program's. */
  readonly names?: Names;
}

/** A game's classic logs. */
export interface Classic {
  /** The rules that an audit depends on. The logs do not record them. */
  readonly auditedRules: readonly string[];
  /** The codes that an audit's findings may have. */
  readonly codes: readonly string[];
  /** Whether a line begins as a row does. */
  isRow(text: string): boolean;
  /** A sink for one run. It hands `write` each row, with its line end, and its file's name. */
  sink(write: (fileName: string, row: string) => void, options: { startMs?: number }): Sink;
  audit(rules: Rules, options?: AuditOptions): Audit;
}

/** Whether a file is named as an actor's log is. */
export function isClassicFileName(name: string): boolean {
  return /^log_-?\d+\.csv$/i.test(name);
}
