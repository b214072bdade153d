import type { EventData } from "./game.ts";

/** How much an event matters: routine, notable, a gain or a loss. */
export type Tone = "plain" | "note" | "gain" | "loss";

/** An event in a replay's words. A marked one is among the few that the slider leads to. */
export type Sentence = readonly [tone: Tone, text: string, isMarked?: boolean];

/** Turns one run into plain data for a replay. It is handed each tick once, in order. */
export interface Picture<S = unknown, Setting = unknown, Shown = unknown> {
  /** The folder whose `view.ts` draws this data in the page: the game's, for `picture/view.ts`. */
  readonly view: string;
  /** What the game calls a tick. */
  readonly unit: string;
  /** The speed at which the replay starts. */
  readonly ticksPerSecond: number;
  /** A tick's events in words. */
  tell(events: readonly EventData[]): Sentence[];
  /** The world after a tick. It shares nothing with the state, and its objects keep their keys. */
  frame(state: S): Shown;
  /** What is the same in every frame. It is asked for last. */
  setting(): Setting;
  /** How a finished run ended, in a sentence. */
  outcome(state: S): string;
}

/** The `picture/mod.ts` of a game's folder. */
export interface PictureModule<S = unknown, Prepared = unknown> {
  /** Starts the picture of one run. */
  createPicture(rules: Prepared): Picture<S>;
}
