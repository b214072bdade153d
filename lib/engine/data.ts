// The plain data that passes between a game and the engine.

/**
 * A cell of an event or a table. One that does not apply is `undefined`.
 *
 * @internal
 */
export type Cell = string | number | undefined;

/** An event: one row of the event log. lockstep adds the timestamp, game, seed and tick. */
export interface EventData {
  /** The kind of agent that acts, such as `"wolf"`. The role `"game"` is reserved. */
  readonly role: string;
  /** The number of the agent that acts. */
  readonly id?: number;
  /** What the agent does, such as `"eats"`. */
  readonly action: string;
  /** Any extra text or number. */
  readonly detail?: string | number;
  /** The values for the game's own `columns`. */
  readonly [column: string]: Cell;
}

/**
 * Records an event. It is `undefined` when no log is kept, so call it as `emit?.(...)`, and do not
 * change the state or draw random numbers inside its argument.
 */
export type Emit = ((event: EventData) => void) | undefined;

/** Takes a run's events, from its `start` row to its `end` row. */
export type Sink = (event: EventData, tick: number) => void;

/**
 * What every game's state has. The rest is the game's own, and must be plain data.
 *
 * @internal
 */
export interface State {
  /** The current tick. It is 0 after `setup`, and lockstep adds 1 before each `apply`. */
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

/** The values of a game's measures, in the order in which they are declared. */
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

/** A record's entry under a name that a user chose, which may be "constructor". */
export function ownOf<T>(
  record: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
