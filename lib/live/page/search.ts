// "Show me": the search of `explore`, on a worker of its own.
import { messageOf } from "../../engine/errors.ts";
import { counted } from "../../engine/text.ts";
import { markup } from "../../drawing/markup.ts";
import { commandLine } from "../../page/words.ts";
import { runKeyOf, type Settings, UNKEPT, without } from "../settings.ts";
import type { Screen } from "./dom.ts";
import { type Remote, Stopped } from "./remote.ts";

/** What a search needs of its page. */
interface SearchOptions {
  settings(): Settings;
  newRemote(): Remote;
  /** Hears the settings whose schedule leads to a fault, and how many steps that takes. */
  onFound(settings: Settings, steps: number): void;
}

/** The search of a page. */
export class Searching {
  readonly #screen: Screen;
  readonly #options: SearchOptions;
  #remote?: Remote;
  /** The threads that the last search was of. */
  #subject = "";

  constructor(screen: Screen, options: SearchOptions) {
    this.#screen = screen;
    this.#options = options;
    screen.onClick("search", () => this.#remote ? this.#remote.stop() : this.#search());
  }

  /** Ends a search, and takes its verdict away, if that is of other threads than these. */
  follow(settings: Settings): void {
    if (subjectOf(settings) === this.#subject) return;
    this.#remote?.stop();
    this.#screen.fill("found", "");
  }

  async #search(): Promise<void> {
    const screen = this.#screen;
    const settings = this.#options.settings();
    const starvation = Boolean(screen.control("starvation")?.checked);
    const remote = this.#remote = this.#options.newRemote();
    const onProgress = (states: number): void =>
      screen.fill("found", `Searching: ${counted(states, "state")} so far.`);
    this.#subject = subjectOf(settings);
    screen.control("search").textContent = "Stop the search";
    onProgress(0);
    try {
      const { sentences: [verdict, ...notes], way, command } = await remote.call(
        "search",
        { settings, starvation },
        { onProgress },
      );
      screen.fill(
        "found",
        markup`<p><b>${verdict}</b></p>${notes.map((note) => markup`<p>${note}</p>`)}
          <p>${commandLine(command)}</p>`,
      );
      if (way) this.#options.onFound({ ...settings, schedule: way.schedule }, way.steps);
    } catch (error) {
      screen.fill("found", error instanceof Stopped ? "" : messageOf(error));
    } finally {
      remote.stop();
      this.#remote = undefined;
      screen.control("search").textContent = "Show me";
    }
  }
}

function subjectOf(settings: Settings): string {
  return runKeyOf(without(settings, ["schedule", ...UNKEPT]));
}
