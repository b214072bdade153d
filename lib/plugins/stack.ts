// Finds the user's own line in a stack trace. A live page has another way (lib/live/worker/host.ts).
import type { Place } from "../engine/program.ts";
import { printable } from "../engine/text.ts";

const OWN_CODE = readable(new URL("../", import.meta.url).href);

// A module that was loaded a second time has a fragment after its name.
const FRAME = /(file:\/\/.+?)(?:#\w+)?:(\d+):\d+\)?$/gm;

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
