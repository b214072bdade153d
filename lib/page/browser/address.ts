import type { PageWindow } from "./dom.ts";

// Safari refuses more than 100 changes of the address in 10 seconds.
const PAUSE_MS = 200;

/** Keeps the part of a page's address after `#` up to date, as often as browsers allow. */
export class AddressWriter {
  readonly #page: Pick<PageWindow, "location" | "history">;
  #waiting?: string;
  #isPausing = false;
  /** The address as the page last wrote or read it. */
  #known?: string;

  constructor(page: Pick<PageWindow, "location" | "history">) {
    this.#page = page;
  }

  /** Writes this now, or in a moment if the address has just been written. */
  follow(hash: string): void {
    this.#waiting = hash;
    // The reader may have gone to another address, which the page has yet to read.
    if (this.#isPausing || this.#known !== this.#page.location.hash) return;
    this.write(hash);
    this.#isPausing = true;
    setTimeout(() => {
      this.#isPausing = false;
      if (this.#waiting !== undefined) this.follow(this.#waiting);
    }, PAUSE_MS);
  }

  /** Writes it now. */
  write(hash: string): void {
    this.#page.history.replaceState(null, "", `#${hash}`);
    this.read();
  }

  /** Returns what follows the `#`, and drops what waited to replace it. */
  read(): string {
    this.#waiting = undefined;
    this.#known = this.#page.location.hash;
    return this.#known.slice(1);
  }
}
