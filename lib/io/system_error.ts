import { InputError, messageOf, WorkError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { keepLeases } from "./lease.ts";

/** Why the operating system refused, without the host's trimmings: `no space left on device`. */
export function causeOf(error: unknown): string {
  const cause = messageOf(error)
    .replace(/ \(os error \d+\).*$/s, "") // Deno: Not a directory (os error 20): stat 'a/b'
    .replace(/^E[A-Z]+: ([^,]+),.*$/s, "$1"); // Node: ENOTDIR: not a directory, stat 'a/b'
  return cause.charAt(0).toLowerCase() + cause.slice(1);
}

/** The error for a read that the system refused. */
export function cannotRead(path: string, error: unknown): InputError {
  return new InputError(`Cannot read ${quote(path)}: ${causeOf(error)}.`);
}

/** The error for a write that the system refused. */
export function cannotWrite(path: string, error: unknown): WorkError {
  return new WorkError(`Cannot write ${quote(path)}: ${causeOf(error)}.`);
}

/** Reads from a path, and names it if the system refuses. */
export function reading<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** Changes a file, and names it if the system refuses or if its lock has been lost. */
export function writing<T>(path: string, operation: () => T): T {
  try {
    keepLeases();
    return operation();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}
