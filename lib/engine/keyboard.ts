import type { Paint } from "./text.ts";

/** The time from one tick to the next: half of the tenth of a second in which a key must show. */
export const TICK_MS = 50;

/** What a person's key asks for. It is that actor's choice. */
export type Direction = "up" | "down" | "left" | "right";

/** Where a live game stands. Ticks are played only while it is `playing`. */
export type Phase = "ready" | "playing" | "paused" | "over" | "closed";

/** The size of a terminal, in characters. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A live game as it stands. */
export interface LiveStatus<S = unknown, Prepared = unknown> {
  readonly state: S;
  readonly rules: Prepared;
  readonly seed: number;
  /** The names of each person's keys. People have the first seats. */
  readonly keys: readonly string[];
  readonly phase: Phase;
  /** While `ready`, the time until the start; while `over`, the time left to ask for a rematch. */
  readonly countdownMs: number;
}

/** The `keyboard/mod.ts` of a game's folder: how the game looks while people play it. */
export interface Keyboard<S = unknown, Prepared = unknown> {
  /** The flag whose smaller values fit a smaller terminal. */
  readonly SIZE_FLAG: string;
  /** The smallest terminal that holds the game. */
  sizeNeeded(status: LiveStatus<S, Prepared>): Size;
  /** The game's lines, on a terminal with so many rows. */
  drawGame(status: LiveStatus<S, Prepared>, options: { rows: number; paint: Paint }): string[];
  /** The lines that stay in the terminal after the game, whether or not it reached its end. */
  drawResult(status: LiveStatus<S, Prepared>, options: { isOver: boolean; paint: Paint }): string[];
}
