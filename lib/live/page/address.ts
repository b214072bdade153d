import { formatSettings, parseSettings, type Settings, UNKEPT, without } from "../settings.ts";
import type { LiveWindow } from "./dom.ts";

// Safari refuses more than 100 changes of the address in 10 seconds.
const PAUSE_MS = 200;

/** The page's address, which follows the settings. It overrides those that the page was made with. */
export class Address {
  readonly #window: LiveWindow;
  readonly #made: Settings;
  #waiting?: Settings;
  #isPausing = false;

  constructor(window: LiveWindow, made: Settings) {
    this.#window = window;
    this.#made = made;
  }

  /** The settings that it stands for. */
  read(): Settings {
    this.#waiting = undefined;
    return {
      ...this.#made,
      ...without(parseSettings(this.#window.location.hash.slice(1)), UNKEPT),
    };
  }

  /** Writes these settings now, or in a moment if it has just been written. */
  follow(settings: Settings): void {
    this.#waiting = settings;
    if (this.#isPausing) return;
    this.write(settings);
    this.#isPausing = true;
    const { hash } = this.#window.location;
    setTimeout(() => {
      this.#isPausing = false;
      // The reader may have typed another address meanwhile.
      if (this.#waiting && hash === this.#window.location.hash) this.follow(this.#waiting);
    }, PAUSE_MS);
  }

  /** Writes them now. */
  write(settings: Settings): void {
    this.#waiting = undefined;
    this.#window.history.replaceState(null, "", `#${formatSettings(without(settings, UNKEPT))}`);
  }
}
