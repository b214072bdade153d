// The plain data that passes between a game and the engine.

/**
 * A cell of an event or a table. One that does not apply is `undefined`.
 *
 * @internal
 */
export type Cell = string | number | undefined;

/** Something that happens in a game: a row of the event log, less its time, game, seed and tick. */
export interface EventData {
  /** What kind of thing acts. */
  readonly role: string;
  /** Which one of them. */
  readonly id?: number;
  /** What it does. */
  readonly action: string;
  /** Anything more. */
  readonly detail?: string | number;
  /** The cells of the game's own columns. */
  readonly [column: string]: Cell;
}

/** Takes a game's events. It is absent when nobody listens, so call it as `emit?.(...)`. */
export type Emit = ((event: EventData) => void) | undefined;

/** Takes a run's events, from its `start` row to its `end` row. */
export type Sink = (event: EventData, tick: number) => void;

/**
 * What every game's state has. The rest is the game's own, and must be plain data.
 *
 * @internal
 */
export interface State {
  /** 0 after the setup. The engine raises it just before each `apply`. */
  tick: number;
}

/** A measure is 0 or 1, a whole number, any number, or text. */
export type MeasureKind = "binary" | "whole" | "real" | "text";

/**
 * A game's measures by name, in the order of their columns.
 *
 * @internal
 */
export type MeasureKinds = Readonly<Record<string, MeasureKind>>;

/**
 * The type of a measure's value.
 *
 * @internal
 */
export type MeasureValue<Kind> = Kind extends "text" ? string : number;

/** The values of a game's measures, in the order of their declaration. */
export type Measures<Kinds extends MeasureKinds = MeasureKinds> = {
  readonly [Name in keyof Kinds]: MeasureValue<Kinds[Name]>;
};

/**
 * Measures as a game gives them. One that is `null` or `undefined` is an empty cell.
 *
 * @internal
 */
export type GivenMeasures<Kinds extends MeasureKinds = MeasureKinds> = {
  readonly [Name in keyof Kinds]?:
    | MeasureValue<Kinds[Name]>
    | (Kinds[Name] extends "binary" ? boolean : never)
    | null;
};

/**
 * How a run was played, where that is more than its seed and rules say: who sat at the keyboard, or
 * how its threads ran. The log's `start` row records it.
 *
 * @internal
 */
export type Conditions = Readonly<Record<string, unknown>>;
