// A measure that no run has is often a slip, and CSV shows it only as a row or cells that are absent.
import type { Piece } from "../../experiments/task.ts";
import { listed } from "../../engine/text.ts";
import { notice } from "../terminal.ts";

/** Mentions the measures that no run has a value for, if there are any. */
export function noticeMissing(names: readonly string[]): void {
  if (names.length > 0) notice(`No run has a value for ${listed(names, "or")}.`);
}

/** Follows a batch's pieces, and keeps the measures that no run has had so far. */
export class MissingMeasures {
  #names?: string[];

  /** Takes the next piece. It has its columns wherever a plug-in is loaded. */
  add({ columns }: Piece): void {
    this.#names = (this.#names ?? Object.keys(columns))
      .filter((name) => columns[name].values.every(Number.isNaN));
  }

  /** Those measures, in the order of their columns. */
  get names(): readonly string[] {
    return this.#names ?? [];
  }
}
