// A user's own measures on any game, worked out from its events.
import type { Cell, Emit, EventData, MeasureKind, State } from "./data.ts";
import { copyData } from "./plain_data.ts";

/**
 * A measure that is computed from a run's events, as a reducer is. Its accumulator must be
 * JSON-like data.
 *
 * @internal
 */
export interface EventMeasure<Kept = unknown> {
  /** The measure's name, in snake_case. */
  readonly name: string;
  /** The type of its value. */
  readonly kind: MeasureKind;
  /** A few words that explain it. */
  readonly help?: string;
  /** What messages call it. */
  readonly label?: string;
  /** The accumulator's first value. Without it, the measure is missing until it is updated. */
  readonly initial?: Kept;
  /** Returns the accumulator after one more event, or `undefined` to leave it unchanged. */
  update(kept: Kept, event: EventData & { readonly tick: number }): Kept | undefined | void;
  /** Converts the accumulator to the measure's value. The default is the accumulator itself. */
  value?(kept: Kept): Cell | boolean | null;
}

/** What a run's measures keep, by name. It lies in the state, so that it is saved with it. */
export type Kept = Record<string, unknown>;

/** A state that may carry it. */
export interface MeasuredState extends State {
  $measures?: Kept;
}

/** Whether a field of a state is the game's, and not one that the engine has added. */
export function isGamesOwn(field: string): boolean {
  return field !== "tick" && field !== "$measures";
}

/** What the measures keep before any event. */
export function initialKept(measures: readonly EventMeasure[]): Kept {
  return Object.fromEntries(measures.map(({ name, initial }) => [name, copyData(initial)]));
}

/** Passes events on to `emit`, and updates the measures with each. */
export function measuring(
  emit: Emit,
  { measures, kept, tick }: { measures: readonly EventMeasure[]; kept: Kept; tick: number },
): Emit {
  return (event) => {
    emit?.(event);
    const timed = { tick, ...event };
    for (const measure of measures) {
      const updated = measure.update(kept[measure.name], timed);
      if (updated !== undefined) kept[measure.name] = updated;
    }
  };
}
