import { InputError } from "../engine/errors.ts";
import { grouped, printable } from "../engine/text.ts";

/** What may be unpacked for one submission, or for the list of a class. */
export const LIMITS = {
  submission: { mebibytes: 256, entries: 20_000 },
  class: { mebibytes: 16_384, entries: 1_000_000 },
} as const;

/** An archive is past a limit, so nothing more of its submission is read. */
export class LimitError extends InputError {
  constructor(path: string, limit: string) {
    super(`${printable(path)}: the archive is over the limit of ${limit}.`);
  }
}

/** Counts what comes out of archives, since a small one can hold any amount. */
export class Budget {
  readonly #whose: keyof typeof LIMITS;
  #bytes = 0;
  #entries = 0;

  constructor(whose: keyof typeof LIMITS) {
    this.#whose = whose;
  }

  /** Counts bytes or entries before they are unpacked. `path` is what an error names. */
  spend(path: string, { bytes = 0, entries = 0 }: { bytes?: number; entries?: number }): void {
    const most = LIMITS[this.#whose];
    if ((this.#bytes += bytes) > most.mebibytes * 2 ** 20) {
      throw new LimitError(path, `${grouped(most.mebibytes)} MiB unpacked for a ${this.#whose}`);
    }
    if ((this.#entries += entries) > most.entries) {
      throw new LimitError(path, `${grouped(most.entries)} entries for a ${this.#whose}`);
    }
  }
}
