import type { PageWindow } from "./dom.ts";

// Safari refuses more than 100 changes of the address in 10 seconds.
const PAUSE_MS = 200;

/** Keeps the part of a page's address after `#` up to date, as often as browsers allow. */
export class AddressWriter {
  readonly #page: Pick<PageWindow, "location" | "history">;
  #waiting?: string;
  #isPausing = false;
  /** The address as it was last written. */
  #written?: string;

  constructor(page: Pick<PageWindow, "location" | "history">) {
    this.#page = page;
  }

  /** Writes this now, or in a moment if the address has just been written. */
  follow(hash: string): void {
    this.#waiting = hash;
    if (this.#isPausing) return;
    this.write(hash);
    this.#isPausing = true;
    setTimeout(() => {
      this.#isPausing = false;
      // The reader may have typed another address meanwhile.
      const isOurs = this.#written === this.#page.location.hash;
      if (this.#waiting !== undefined && isOurs) this.follow(this.#waiting);
    }, PAUSE_MS);
  }

  /** Writes it now. */
  write(hash: string): void {
    this.forget();
    this.#page.history.replaceState(null, "", `#${hash}`);
    this.#written = this.#page.location.hash;
  }

  /** Drops what waits to be written. */
  forget(): void {
    this.#waiting = undefined;
  }
}
