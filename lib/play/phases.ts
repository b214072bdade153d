import { type Direction, type Phase, TICK_MS } from "../engine/keyboard.ts";
import { Controls } from "./controls.ts";
import type { Step } from "./keys.ts";

const READY_BEATS = 3_000 / TICK_MS;
/** After the game, the keyboard must be quiet for this long, or held keys would reach the shell. */
const QUIET_BEATS = 1_000 / TICK_MS;
const MOST_CLOSING_BEATS = 5_000 / TICK_MS;

/** Decides which beats of the clock are ticks of the game, and which keys count. */
export class Phases {
  readonly #humans: number;
  #controls: Controls;
  #phase: Phase = "ready";
  #beatsInPhase = 0;
  #quietBeats = 0;

  constructor(humans: number) {
    this.#humans = humans;
    this.#controls = new Controls(humans);
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** While `ready`, the time until the game starts by itself. */
  get countdownMs(): number {
    return (READY_BEATS - this.#beatsInPhase) * TICK_MS;
  }

  /** Takes a step. The first one cuts the countdown short. */
  press(step: Step, nowMs: number): void {
    this.#quietBeats = 0;
    if (step.seat >= this.#humans) return;
    if (this.#phase === "ready") this.#enter("playing");
    if (this.#phase === "playing") this.#controls.press(step, nowMs);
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
    this.#quietBeats++;
    if (this.#phase === "ready" && this.#beatsInPhase >= READY_BEATS) this.#enter("playing");
    const hasSettled = this.#quietBeats >= QUIET_BEATS || this.#beatsInPhase >= MOST_CLOSING_BEATS;
    if (this.#phase === "over" && hasSettled) this.#enter("closed");
    return this.#phase === "playing" ? this.#controls.take() : undefined;
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#beatsInPhase = this.#quietBeats = 0;
  }
}
