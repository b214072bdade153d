import { InputError, WorkError } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { causeOf } from "./system_error.ts";

/** Reads from a file of a batch, and names the file if the system refuses. */
export function reading<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new InputError(`Cannot read ${quote(path)}: ${causeOf(error)}.`);
  }
}

/** Changes a file of a batch, and names the file if the system refuses. */
export function writing<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw writeFailure(path, error);
  }
}

/** The error for a write that the system refused. */
export function writeFailure(path: string, error: unknown): WorkError {
  return new WorkError(`Cannot write ${quote(path)}: ${causeOf(error)}.`);
}
