// Classic logs: a file for each actor, as other people's programs for a game write them.
import type { Sink } from "./data.ts";
import type { Rules } from "./rule_spec.ts";

/** Something wrong in a log. `docs/check.md` says what each code means. */
export interface Finding {
  readonly file: string;
  readonly line: number;
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly message: string;
}

/** The lines of a text file, one after another. */
export interface Lines {
  /** What messages call the file. */
  readonly name: string;
  /** The number of the line last taken, from 1. */
  readonly line: number;
  /** Whether the line last taken was the file's last, and had no line end. */
  readonly isCutShort: boolean;
  /** The line that many past the next one, without taking it. */
  peek(ahead?: number): string | undefined;
  take(): string | undefined;
  /** The error for a fault that keeps the file from being read. */
  fault(line: number, problem: string): Error;
}

/** The audit of one folder's classic logs. */
export interface Audit {
  /** Whether the logs read are of every side of the game. */
  readonly hasEverySide: boolean;
  /** Reads one actor's file or, if `isJoined`, the files of several in one. */
  read(lines: Lines, options?: { isJoined?: boolean }): void;
  /** The findings, file by file. `isWhole` says that no file of the game is left unread. */
  finish(options: { isWhole: boolean }): Finding[];
}

/** A game's classic logs. */
export interface Classic {
  /** The rules that an audit depends on. The logs do not record them. */
  readonly auditedRules: readonly string[];
  /** Whether a line begins as a row does. */
  isRow(text: string): boolean;
  /** A sink for one run. It hands `write` each row, with its line end, and its file's name. */
  sink(write: (fileName: string, row: string) => void, options: { startMs?: number }): Sink;
  audit(rules: Rules): Audit;
}

/** Whether a file is named as an actor's log is. */
export function isClassicFileName(name: string): boolean {
  return /^log_-?\d+\.csv$/i.test(name);
}
