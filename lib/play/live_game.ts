import { Draft, type Sink } from "../engine/draft.ts";
import type { Match } from "../engine/match.ts";
import type { Paint } from "../engine/text.ts";
import type { Board, Move } from "../games/collect/board.ts";
import type { CollectRules } from "../games/collect/rules.ts";
import { closing } from "../threads/closing.ts";
import { Crew } from "../threads/crew.ts";
import type { Step } from "./keys.ts";
import type { Scene } from "./panel.ts";
import { drawScreen, shortfall, type Size } from "./picture.ts";
import { Referee } from "./referee.ts";
import { Screen } from "./screen.ts";

/** Where a game is shown. */
export interface Display {
  readonly paint: Paint;
  size(): Size;
  write(text: string): void;
}

/** How a live game is set up. */
export interface LiveOptions {
  readonly seed: number;
  /** Whether each player gets a worker. Otherwise all choose on this thread, to the same effect. */
  readonly hasWorkers: boolean;
  /** The URLs of the plug-ins that workers must load. */
  readonly plugins?: readonly string[];
  /** Hears every event. */
  readonly sink?: Sink;
}

/** A game of collect with people in it. The main thread alone changes its board and draws it. */
export class LiveGame {
  readonly #options: LiveOptions;
  readonly #draft: Draft;
  readonly #seats: string[] = [];
  readonly #humans: number;
  readonly #referee: Referee;
  readonly #screen = new Screen();

  constructor(match: Match, options: LiveOptions) {
    this.#options = options;
    this.#humans = match.conditions.humans?.length ?? 0;
    this.#referee = new Referee(this.#humans);
    this.#draft = new Draft(match, options.seed, {
      sink: (happening, tick) => {
        if (happening.action === "join") this.#seats.push(String(happening.detail));
        options.sink?.(happening, tick);
      },
    });
  }

  /** Whether the game was played to its end. */
  get isOver(): boolean {
    return this.#draft.isOver;
  }

  /** The game as it stands. */
  get scene(): Scene {
    const { state, seed, match } = this.#draft, { phase, countdownMs } = this.#referee;
    return {
      board: state as Board,
      seed,
      maxTicks: (match.rules as CollectRules).maxTicks,
      seats: this.#seats,
      humans: this.#humans,
      hasWorkers: this.#options.hasWorkers,
      phase,
      countdownMs,
    };
  }

  /** Takes a key. It has its effect at the next beat. */
  press(key: Step | "pause", nowMs: number): void {
    if (key === "pause") this.#referee.togglePause();
    else this.#referee.press(key, nowMs);
  }

  /**
   * Plays until the game is over and its end has been shown, a beat each time `nextBeat` resolves.
   * The signal stops it between two ticks, even while a bot in a worker will not answer.
   */
  async play(
    display: Display,
    { signal, nextBeat }: { signal: AbortSignal; nextBeat(): Promise<void> },
  ): Promise<void> {
    const draft = this.#draft, referee = this.#referee, { hasWorkers, plugins } = this.#options;
    signal.throwIfAborted();
    const crew = hasWorkers ? new Crew(draft.match, plugins) : undefined;
    using _crew = closing(crew, signal);
    // The board appears only once a key can be answered at once.
    await crew?.ready();
    while (referee.phase !== "closed") {
      this.#draw(display);
      await nextBeat();
      signal.throwIfAborted();
      if (shortfall(this.scene, display.size()) !== undefined) referee.pause();
      const steps = referee.beat();
      if (steps === undefined) continue;
      draft.apply(crew === undefined ? this.#chooseHere(steps) : await crew.choose(draft, steps));
      if (draft.isOver) referee.finish();
    }
  }

  #chooseHere(steps: readonly (Move | undefined)[]): unknown[] {
    return this.#draft.choose().map((choice, seat) => steps[seat] ?? choice);
  }

  #draw(display: Display): void {
    const size = display.size();
    const lines = drawScreen(this.scene, { size, paint: display.paint });
    display.write(this.#screen.update(lines, size));
  }
}
