import type { Sink, State } from "../engine/data.ts";
import type { Keyboard, LiveStatus, Size } from "../engine/keyboard.ts";
import type { Match } from "../engine/match.ts";
import { Simulation } from "../engine/simulation.ts";
import { MAX_SEED } from "../engine/stream.ts";
import type { Paint } from "../engine/text.ts";
import { ActorWorkers } from "../drivers/actor_workers.ts";
import { closing } from "../drivers/closing.ts";
import { type KeyMove, keyNames } from "./keys.ts";
import { Phases } from "./phases.ts";
import { layOut, Screen, shortfall } from "./screen.ts";

/** Where a game is shown. */
export interface Display {
  readonly paint: Paint;
  size(): Size;
  write(text: string): void;
}

/** How a live game is set up. */
export interface LiveOptions {
  readonly keyboard: Keyboard;
  readonly seed: number;
  /** The URLs of the plug-ins that workers must load. */
  readonly plugins?: readonly string[];
  /** Gives what hears the events of the game with a seed: the first, and then each rematch. */
  sinkFor?(seed: number): Sink | undefined;
}

/** A game with people in it. The main thread alone changes its state and draws it. */
export class LiveGame {
  readonly #options: LiveOptions;
  #simulation: Simulation;
  readonly #humans: number;
  #phases: Phases;
  readonly #screen = new Screen();
  #wantsRematch = false;

  constructor(match: Match, options: LiveOptions) {
    this.#options = options;
    this.#humans = (match.conditions.humans as number[] | undefined)?.length ?? 0;
    this.#phases = new Phases(this.#humans);
    this.#simulation = new Simulation(match, options.seed, {
      sink: options.sinkFor?.(options.seed),
    });
  }

  /** Whether the game was played to its end. */
  get isOver(): boolean {
    return this.#simulation.isOver;
  }

  /** The game as it stands. */
  get status(): LiveStatus<State> {
    const { state, seed, match } = this.#simulation;
    const { phase, countdownMs } = this.#phases;
    const keys = keyNames(this.#humans);
    return { state, rules: match.prepared, seed, keys, phase, countdownMs };
  }

  /** Why a terminal is too small for the game, if it is. */
  shortfall(size: Size): string | undefined {
    return shortfall(size, this.#options.keyboard.sizeNeeded(this.status));
  }

  /** The lines of the whole screen. */
  draw(size: Size, paint: Paint): string[] {
    const { status } = this;
    const { keyboard } = this.#options;
    const lines = keyboard.drawGame(status, { rows: size.rows, paint });
    return layOut(lines, { size, needed: keyboard.sizeNeeded(status) });
  }

  /** Takes a key. It has its effect at the next beat. */
  press(key: KeyMove | "pause" | "rematch", nowMs: number): void {
    if (key === "pause") this.#phases.togglePause();
    else if (key === "rematch") this.#wantsRematch = this.#phases.phase === "over";
    else this.#phases.press(key, nowMs);
  }

  /**
   * Plays until a game is over and nobody asks for a rematch, a beat each time `nextBeat` resolves.
   * The signal stops it between two ticks, even while a bot in a worker will not answer.
   */
  async play(
    display: Display,
    { signal, nextBeat }: { signal: AbortSignal; nextBeat(): Promise<void> },
  ): Promise<void> {
    signal.throwIfAborted();
    const workers = new ActorWorkers(this.#simulation.match, this.#options.plugins);
    using _workers = closing(workers, signal);
    // The board appears only once a key can be answered at once.
    await workers.ready();
    while (this.#phases.phase !== "closed") {
      const size = display.size();
      display.write(this.#screen.update(this.draw(size, display.paint), size));
      await nextBeat();
      signal.throwIfAborted();
      if (this.#wantsRematch) this.#startRematch();
      const simulation = this.#simulation;
      const phases = this.#phases;
      if (this.shortfall(display.size()) !== undefined) phases.pause();
      const steps = phases.beat();
      if (steps === undefined) continue;
      simulation.apply(await workers.choose(simulation, steps));
      if (simulation.isOver) phases.finish();
    }
  }

  #startRematch(): void {
    const { match, seed: last } = this.#simulation;
    const seed = last === MAX_SEED ? 0 : last + 1;
    this.#simulation = new Simulation(match, seed, { sink: this.#options.sinkFor?.(seed) });
    this.#phases = new Phases(this.#humans);
    this.#wantsRematch = false;
  }
}
