import { OverflowError, SlipError } from "../engine/errors.ts";
import type { Place } from "../engine/program.ts";
import { printable } from "../engine/text.ts";

const OWN_CODE = readable(new URL("../", import.meta.url).href);

// A module that was loaded a second time has a fragment after its name.
const FRAME = /(file:\/\/.+?)(?:#\w+)?:(\d+):\d+\)?$/gm;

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

/** The first frame of an error that is outside this package. */
export function findPlace(error: unknown): Place | undefined {
  const stack = String(error instanceof Error && error.stack);
  for (const [, written, line] of stack.matchAll(FRAME)) {
    const url = readable(written);
    if (url.startsWith(OWN_CODE)) continue;
    return {
      file: printable(url.slice(url.lastIndexOf("/") + 1)),
      line: Number(line),
      url: written,
    };
  }
}

// Deno decodes the URLs of a stack, and Node does not.
function readable(url: string): string {
  try {
    return decodeURI(url);
  } catch {
    return url;
  }
}
