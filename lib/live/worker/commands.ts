// The commands that do in a terminal what a page shows.
import { BATCH_OPTIONS, type BatchRequest } from "../../options/batch.ts";
import { type Call, callOf, commandParts, namedGame, runCall } from "../../options/command_line.ts";
import { EXPLORE_OPTIONS, type ExploreRequest } from "../../options/explore.ts";
import type { Options } from "../../options/option.ts";
import { PLAY_FLAGS } from "../../play/seats.ts";
import type { Setup } from "./setup.ts";

/** Writes the commands of one setup. Files have their names, and no folder. */
export class Commands {
  readonly #setup: Setup;
  readonly #plugins: readonly string[];

  constructor(setup: Setup, plugins: readonly string[] = []) {
    this.#setup = setup;
    this.#plugins = plugins;
  }

  /** The command that repeats the run, or seats the same people at the same game. */
  run(): string[] {
    const { mode, given, seed, match: { game, conditions } } = this.#setup;
    if (mode === "turns" || mode === "keys") {
      const { humans, botPace } = conditions as { humans: number[]; botPace: number };
      const own = { seed, ...mode === "keys" && { humans: humans.length, "bot-pace": botPace } };
      const flags = Object.entries(own).map(([name, value]) => [name, String(value)] as const);
      const ownFlags = Object.keys(PLAY_FLAGS);
      return this.#parts({ command: "play", rules: given, flags, ownFlags });
    }
    const { threads, ...steps } = conditions as { threads?: "seeded" };
    return this.#parts(runCall(given, { seed, ...!game.program && { threads }, ...steps }));
  }

  /** The command that plays many seeds. */
  batch(request: BatchRequest): string[] {
    const { given, match: { game, conditions: { threads, locks } } } = this.#setup;
    const rules = Object.entries(given).filter(([key]) => request.vary?.[key] === undefined);
    const onThreads = game.program === undefined && { threads, locks };
    return this.#parts(callOf("batch", {
      options: BATCH_OPTIONS as Options,
      request: { ...request, ...onThreads, rules: Object.fromEntries(rules) },
    }));
  }

  /** The command that searches the threads. */
  explore(request: ExploreRequest): string[] {
    const { given, seed, match: { game, conditions: { locks } } } = this.#setup;
    return this.#parts(callOf("explore", {
      options: EXPLORE_OPTIONS as Options,
      request: { ...request, ...game.program === undefined && { locks, seed }, rules: given },
    }));
  }

  #parts(call: Call): string[] {
    const { match, fileNames } = this.#setup;
    const paths = { plugins: this.#plugins, rules: fileNames };
    return commandParts(call, { game: namedGame(match.game), paths });
  }
}
