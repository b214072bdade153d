import { Simulation, type Sink } from "../engine/simulation.ts";
import type { Match } from "../engine/match.ts";
import type { Paint } from "../engine/text.ts";
import type { Board, Move } from "../games/collect/board.ts";
import type { CollectRules } from "../games/collect/rules.ts";
import { closing } from "../threads/closing.ts";
import { ActorWorkers } from "../threads/actor_workers.ts";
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
  readonly #simulation: Simulation;
  readonly #seats: string[] = [];
  readonly #humans: number;
  readonly #referee: Referee;
  readonly #screen = new Screen();

  constructor(match: Match, options: LiveOptions) {
    this.#options = options;
    this.#humans = match.conditions.humans?.length ?? 0;
    this.#referee = new Referee(this.#humans);
    this.#simulation = new Simulation(match, options.seed, {
      sink: (event, tick) => {
        if (event.action === "join") this.#seats.push(String(event.detail));
        options.sink?.(event, tick);
      },
    });
  }

  /** Whether the game was played to its end. */
  get isOver(): boolean {
    return this.#simulation.isOver;
  }

  /** The game as it stands. */
  get scene(): Scene {
    const { state, seed, match } = this.#simulation, { phase, countdownMs } = this.#referee;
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
    const simulation = this.#simulation,
      referee = this.#referee,
      { hasWorkers, plugins } = this.#options;
    signal.throwIfAborted();
    const workers = hasWorkers ? new ActorWorkers(simulation.match, plugins) : undefined;
    using _workers = closing(workers, signal);
    // The board appears only once a key can be answered at once.
    await workers?.ready();
    while (referee.phase !== "closed") {
      this.#draw(display);
      await nextBeat();
      signal.throwIfAborted();
      if (shortfall(this.scene, display.size()) !== undefined) referee.pause();
      const steps = referee.beat();
      if (steps === undefined) continue;
      simulation.apply(
        workers === undefined ? this.#chooseHere(steps) : await workers.choose(simulation, steps),
      );
      if (simulation.isOver) referee.finish();
    }
  }

  #chooseHere(steps: readonly (Move | undefined)[]): unknown[] {
    return this.#simulation.choose().map((choice, seat) => steps[seat] ?? choice);
  }

  #draw(display: Display): void {
    const size = display.size();
    const lines = drawScreen(this.scene, { size, paint: display.paint });
    display.write(this.#screen.update(lines, size));
  }
}
