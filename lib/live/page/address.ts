import { AddressWriter } from "../../page/browser/address.ts";
import { formatSettings, parseSettings, type Settings, UNKEPT, without } from "../settings.ts";
import type { LiveWindow } from "./dom.ts";

/** The page's address, which follows the settings. It overrides those that the page was made with. */
export class Address {
  readonly #window: LiveWindow;
  readonly #made: Settings;
  readonly #writer: AddressWriter;

  constructor(window: LiveWindow, made: Settings) {
    this.#window = window;
    this.#made = made;
    this.#writer = new AddressWriter(window);
  }

  /** The settings that it stands for. */
  read(): Settings {
    return { ...this.#made, ...without(parseSettings(this.#writer.read()), UNKEPT) };
  }

  /** Writes these settings now, or in a moment if it has just been written. */
  follow(settings: Settings): void {
    this.#writer.follow(formatSettings(without(settings, UNKEPT)));
  }

  /** Writes them as a new entry in the browser's history, so that Back returns to those `left`. */
  push(settings: Settings, left: Settings): void {
    this.write(left);
    this.#window.history.pushState(null, "", this.#window.location.hash);
    this.write(settings);
  }

  /** Writes them now. */
  write(settings: Settings): void {
    this.#writer.write(formatSettings(without(settings, UNKEPT)));
  }
}
