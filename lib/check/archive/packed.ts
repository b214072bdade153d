// What the readers of every kind of archive have in common.
import { ExplainedError, InputError } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { causeOf } from "../../io/system_error.ts";
import type { Budget } from "../budget.ts";

/** A path in an archive. */
export interface PackedPath {
  /** The names between its separators, with any `..`. */
  readonly parts: readonly string[];
  /** Whether it is not UTF-8, and was read in an encoding that may not be its own. */
  readonly isUncertain: boolean;
}

/** A file, a folder or a symbolic link in an archive. */
export interface Packed extends PackedPath {
  /** A folder has no content. `shownPath` is what an error calls the file. */
  read?(shownPath: string, budget: Budget): Promise<Uint8Array>;
  /** Equal for files of equal content, where that is known. */
  readonly checksum?: number;
  /** Where a symbolic link leads, from its own folder. Its `read` says that nothing is there. */
  readonly target?: readonly string[];
  /** Why entries next to this one may be lost. */
  damage?: string;
}

/** How an archive is listed. */
export interface UnpackOptions {
  /** What errors call the archive. */
  readonly path: string;
  readonly budget: Budget;
  /** The encoding of names that are not UTF-8, as `TextDecoder` calls it. */
  readonly nameEncoding?: string;
  /** Whether a file of this name may ever be read. */
  isWanted(name: string): boolean;
}

/** Our own reason not to unpack something, as against a library's. */
export class Refusal extends Error {}

/** The `read` of a link whose target is not in the archive. */
export function brokenLink(target: readonly string[]): Packed["read"] {
  const why = `it is a link to ${target.join("/")}, which is not in the archive`;
  return (shownPath) => unpacking(shownPath, () => Promise.reject(new Refusal(why)));
}

/** What is said of an archive that cannot be listed in full. */
export function damageTo(path: string, why: string): string {
  return printable(`${path}: files may be missing from the archive, as ${why}.`);
}

/** Does some unpacking, and names the path if it fails. */
export async function unpacking<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ExplainedError) throw error;
    const cause = causeOf(error).replace(/\.$/, "");
    const why = error instanceof Refusal
      ? cause
      : `it is damaged, or packed in a rare way (${cause})`;
    throw new InputError(printable(`${path}: cannot unpack it, as ${why}.`));
  }
}
