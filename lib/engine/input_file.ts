import { EntryError } from "./errors.ts";

/** One row of a user's table: its line in the file, and its cells by lower-case column name. */
export interface InputRow {
  readonly line: number;
  readonly cells: Readonly<Record<string, string | undefined>>;
  /** Whether the row's one cell is a whole line without quotes, which may hide delimiters. */
  readonly isBare?: boolean;
  /** What separates its cells, if it has several. */
  readonly delimiter?: string;
}

/** One line of a file that has no header. */
export interface InputLine {
  readonly line: number;
  readonly text: string;
  /** Whether it stood without quotes. */
  readonly isBare: boolean;
}

/** How a header's names are matched with those that are wanted. */
export interface Matching {
  /** Gives the same for two spellings of one name. By default they may differ only in letter case. */
  keyOf?(text: string): string;
}

/** A user's file, decoded. A game reads its file rules from this, and never from a disk. */
export interface InputFile {
  /** The rows under the header that has every `required` column, if there is such a header. */
  table(
    required: readonly string[],
    optional?: readonly string[],
    matching?: Matching,
  ): InputRow[] | undefined;
  /** The lines that are not empty, without the padding and quotes that a spreadsheet adds. */
  list(): InputLine[];
  /** The error for a fault on a line. */
  fault(line: number, problem: string): Error;
}

/** What a file rule made of an input file. */
export interface Reading {
  /** The rule's value, not yet checked. */
  readonly value: unknown;
  /** The line that each entry of the value came from. */
  readonly lines: readonly number[];
}

/** A rule's file, and the line that each entry of the rule's value came from. */
export interface ReadFile extends Pick<Reading, "lines"> {
  readonly input: InputFile;
}

/** An error, with its file and line if it is a fault in an entry of one of these rules. */
export function placeEntry(error: unknown, files: ReadonlyMap<string, ReadFile>): unknown {
  if (!(error instanceof EntryError && files.has(error.rule))) return error;
  const { input, lines } = files.get(error.rule)!;
  return error.entry in lines ? input.fault(lines[error.entry], error.problem) : error;
}
