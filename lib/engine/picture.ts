import type { EventData } from "./data.ts";

/** How much an event matters: routine, notable, a gain or a loss; a fault; or a log's own row. */
export type Tone = "plain" | "note" | "gain" | "loss" | "warning" | "error" | "row";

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

/** The number on a player's piece, and the position of its colour among the page's. */
export interface Badge {
  readonly number: number;
  readonly colour: number;
}

/** The `picture/mod.ts` of a game's folder. */
export interface PictureModule<S = unknown, Prepared = unknown> {
  /** Starts the picture of one run. Classic logs give `badges`, which otherwise go by seat. */
  createPicture(rules: Prepared, options?: { badges?: readonly Badge[] }): Picture<S>;
  /** Draws what such a picture makes. It is the `View` of `picture/view.ts`. */
  view(setting: never, frames: never): object;
}

/**
 * The category of a cell or a point, which sets its colour: a name in the legend, or an index into
 * the legend. `false` and `true` count as 0 and 1.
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
  /** The horizontal position, or the column on a grid. A network's nodes may omit `x` and `y`. */
  readonly x?: number;
  /** The vertical position, which grows downwards, or the row on a grid. */
  readonly y?: number;
  /** The category, which sets the colour. */
  readonly kind?: FrameKind;
  /** The direction of travel, in radians: `Math.atan2(dy, dx)`. */
  readonly heading?: number;
  /** A few characters to write on the point. */
  readonly label?: string | number;
}

/** A picture of a game's state: a grid, points, points on a grid, or a network. */
export interface Frame {
  /**
   * The grid, as a flat list row by row or a list of rows. Without a legend, numbers are shaded.
   */
  readonly cells?: ArrayLike<FrameCell> | readonly ArrayLike<FrameCell>[];
  /** The number of columns (optional for a square grid), or the width of the points' space. */
  readonly width?: number;
  /** The height of the points' space. The default is the width. */
  readonly height?: number;
  /** The agents or nodes. */
  readonly points?: readonly FramePoint[];
  /** The links of a network, as pairs of indexes into `points`. */
  readonly links?: readonly ArrayLike<number>[];
  /**
   * The colour of each category: `blue`, `orange`, `green`, `pink`, `yellow`, `purple`, `teal`,
   * `grey`, `red` or `none`.
   */
  readonly legend?: Readonly<Record<string, string>>;
}
