import { type Direction, type Phase, TICK_MS } from "../engine/keyboard.ts";
import { Controls } from "./controls.ts";
import type { KeyMove } from "./keys.ts";

const READY_BEATS = 3_000 / TICK_MS;
/** How long the end stays up for a rematch. Keys that are still held must not reach the shell. */
const OVER_BEATS = 10_000 / TICK_MS;

/** Decides which beats of the clock are ticks of the game, and which keys count. */
export class Phases {
  readonly #humans: number;
  #controls: Controls;
  #phase: Phase = "ready";
  #beatsInPhase = 0;

  constructor(humans: number) {
    this.#humans = humans;
    this.#controls = new Controls(humans);
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** The time until a game that is `ready` starts, or one that is `over` closes, by itself. */
  get countdownMs(): number {
    return ((this.#phase === "over" ? OVER_BEATS : READY_BEATS) - this.#beatsInPhase) * TICK_MS;
  }

  /** Takes a step. The first one cuts the countdown short. A lone player has every key. */
  press({ seat, move }: KeyMove, nowMs: number): void {
    if (this.#phase === "ready") this.#enter("playing");
    if (this.#phase === "playing") this.#controls.press({ seat: seat % this.#humans, move }, nowMs);
  }

  /** Stops the ticks, and forgets the steps that wait. */
  pause(): void {
    if (this.#phase !== "ready" && this.#phase !== "playing") return;
    this.#enter("paused");
    this.#controls = new Controls(this.#humans);
  }

  /** Pauses a game, or carries on with a paused one. */
  togglePause(): void {
    if (this.#phase === "paused") this.#enter("playing");
    else this.pause();
  }

  /** Notes that the last tick has been played. */
  finish(): void {
    this.#enter("over");
  }

  /** Lets one beat pass. If it is a tick, returns each person's step. */
  beat(): (Direction | undefined)[] | undefined {
    this.#beatsInPhase++;
    if (this.#phase === "ready" && this.#beatsInPhase >= READY_BEATS) this.#enter("playing");
    if (this.#phase === "over" && this.#beatsInPhase >= OVER_BEATS) this.#enter("closed");
    return this.#phase === "playing" ? this.#controls.take() : undefined;
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#beatsInPhase = 0;
  }
}
