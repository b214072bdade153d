import { OverflowError, SlipError } from "../engine/errors.ts";
import { findPlace } from "./stack.ts";

/** A slip, and where it was made. */
export interface SlipReport {
  readonly method: string;
  /** The file and line, or `""` if they are not known. */
  readonly place: string;
  readonly problem: string;
}

/** The error for a slip of the definition with that label. */
export function slipError(label: string, report: SlipReport): SlipError {
  return new SlipError(`The ${label} went wrong in ${whereOf(report)}: ${report.problem}`);
}

/** The error for a definition that overflowed the stack. */
export function overflowError(label: string, at: Omit<SlipReport, "problem">): OverflowError {
  return new OverflowError(
    `The ${label} had a stack overflow in ${whereOf(at)}: a function calls itself without end or ` +
      "too deeply, or a long list is spread into a call. Use a loop.",
  );
}

function whereOf({ method, place }: Omit<SlipReport, "problem">): string {
  return place === "" ? `${method}()` : `${method}(), at ${place}`;
}

/** The first frame of an error that is outside this package, as `fire.ts:12`; or else `""`. */
export function placeOf(error: unknown): string {
  const place = findPlace(error);
  return place === undefined ? "" : `${place.file}:${place.line}`;
}
