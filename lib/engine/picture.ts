import type { EventData } from "./data.ts";

/** How much an event matters: routine, notable, a gain or a loss; or a fault in its log. */
export type Tone = "plain" | "note" | "gain" | "loss" | "warning" | "error";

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
  /** Draws what such a picture makes. It is the `View` of `picture/view.ts`. */
  view(setting: never, frames: never): object;
}

/**
 * What a cell or a point is: a name in the legend, or a position in it, from 0. `false` and `true`
 * are 0 and 1.
 *
 * @internal
 */
export type FrameKind = string | number | boolean;

/**
 * A square of a grid. On a small board, text is also written in it. `null` and `""` are empty.
 *
 * @internal
 */
export type FrameCell =
  | FrameKind
  | null
  | undefined
  | { readonly kind?: FrameKind; readonly label?: string | number };

/**
 * An agent, or a node of a network. It may have other fields, which are not drawn.
 *
 * @internal
 */
export interface FramePoint {
  /** How far right it is; on a grid, its column. A network's nodes may leave their places out. */
  readonly x?: number;
  /** How far down it is; on a grid, its row. */
  readonly y?: number;
  /** What it is. */
  readonly kind?: FrameKind;
  /** Where it is going, in radians: `Math.atan2(dy, dx)`. */
  readonly heading?: number;
  /** A few characters to write on it. */
  readonly label?: string | number;
}

/** A game's state as a replay draws it: a grid, points, points on a grid, or a network. */
export interface Frame {
  /** The grid: its cells row by row, or a list of rows. With no legend, numbers are shades. */
  readonly cells?: ArrayLike<FrameCell> | readonly ArrayLike<FrameCell>[];
  /** The cells in a row, unless the grid is square; or the width of the points' space. */
  readonly width?: number;
  /** The height of the points' space; by default its width. */
  readonly height?: number;
  /** The agents or nodes. */
  readonly points?: readonly FramePoint[];
  /** The pairs of points that are joined, by position in `points`. */
  readonly links?: readonly ArrayLike<number>[];
  /**
   * Each kind's colour: `blue`, `orange`, `green`, `pink`, `yellow`, `purple`, `teal`, `grey`,
   * `red` or `none`.
   */
  readonly legend?: Readonly<Record<string, string>>;
}
