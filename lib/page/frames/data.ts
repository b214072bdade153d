/** The colours that a legend can name, each for a light page and a dark one. */
export const COLOURS: Readonly<Record<string, string>> = {
  blue: "light-dark(#0072b2, #56b4e9)",
  orange: "light-dark(#e07b00, #f59b42)",
  green: "light-dark(#009e73, #3fd0a4)",
  pink: "light-dark(#cc5fa0, #e895c3)",
  yellow: "light-dark(#d9bb00, #e6dc52)",
  purple: "light-dark(#5b3bb4, #9a86ff)",
  teal: "light-dark(#17b3c9, #9be6ee)",
  grey: "light-dark(#80868e, #868c96)",
  red: "light-dark(#c41e2a, #ff5f5f)",
  none: "transparent",
};

/** A kind of cell or point. */
export interface Kind {
  readonly name: string;
  readonly colour: string;
  /** Whether any point is of this kind, and whether any of those has a heading. */
  isPoint?: boolean;
  hasHeading?: boolean;
}

/** A point. Its kind is a position in the run's kinds, and its heading is in degrees. */
export type PackedPoint = readonly [
  x: number | null,
  y: number | null,
  kind: number | null,
  heading: number | null,
  label: string,
];

/** A game's frame as the page holds it. */
export interface PackedFrame {
  /** Each cell's position in the run's kinds, row by row. */
  readonly cells: readonly (readonly (number | null)[])[];
  /** The cells that are shaded, and those that are written in, laid out likewise. */
  readonly shades: readonly (readonly (number | null)[])[];
  readonly labels: readonly (readonly string[])[];
  readonly points: readonly PackedPoint[];
  readonly links: readonly (readonly [from: number, to: number])[];
}

/** What all of a run's frames share. */
export interface FrameLayout {
  readonly kinds: Kind[];
  /** What the picture takes in. A cell's middle is at whole numbers. */
  readonly bounds: { left: number; top: number; right: number; bottom: number };
  /** The least and the most of the shaded numbers. */
  shades?: [least: number, most: number];
  /** Whether the grid is drawn as tiles: it has text in a cell, or is a small one of a game with turns. */
  isBoard?: boolean;
  /** The places of a network's nodes, where the game gives none. */
  places?: (readonly [x: number, y: number])[];
}

/** What stays the same through a run. */
export interface FramesSetting {
  readonly measures: readonly string[];
  /** The measures that get a curve. By default they are the numbers that change in the run. */
  readonly curves?: readonly string[];
  /** Absent for a game that has no frame. */
  readonly space?: FrameLayout;
}

/** A tick's data. */
export interface FramesTick {
  readonly measures: readonly (number | string | null)[];
  /** Each field as JSON, which takes a fraction of the memory until its tick is drawn. */
  readonly world?: Readonly<Record<keyof PackedFrame, string>>;
}
