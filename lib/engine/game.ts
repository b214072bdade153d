import type { Rules, RuleSpecs } from "./rule_spec.ts";
import type { Random } from "./stream.ts";
import type { Paint } from "./text.ts";

/** A cell of an event or a table. One that does not apply is `undefined`. */
export type Cell = string | number | undefined;

/**
 * Something that happens in a game: a row of the event log, less its time, game, seed and tick.
 *
 * @internal
 */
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

/**
 * What every game's state has. The rest is the game's own, and must be plain JSON data.
 *
 * @internal
 */
export interface State {
  /** 0 after the setup. The engine raises it just before each `apply`. */
  tick: number;
}

/** A measure is 0 or 1, a whole number, or text. */
export type MeasureKind = "binary" | "whole" | "text";

/**
 * A game's measures by name, in the order of their columns.
 *
 * @internal
 */
export type MeasureKinds = Readonly<Record<string, MeasureKind>>;

/** The type of a measure's value. */
export type MeasureValue<Kind> = Kind extends "text" ? string : number;

/**
 * The values of a game's measures, in the order of their declaration.
 *
 * @internal
 */
export type Measures<Kinds extends MeasureKinds = MeasureKinds> = {
  readonly [Name in keyof Kinds]: MeasureValue<Kinds[Name]>;
};

/** How a run was played, where that is more than its seed and rules say. */
export interface Conditions {
  /** The seats, from 1, where people play. */
  readonly humans?: readonly number[];
  /** Bots choose only every this many ticks. */
  readonly botPace?: number;
  /** Set when each tick is one actor's turn, in the order that the threads happened to run. */
  readonly threads?: "free";
  /** How free threads took their locks. */
  readonly locks?: string;
}

/** Turns one run into the lines of its text view. */
export interface Narrator<S extends State = State> {
  /** The lines for an event, as it happens. */
  hear(event: EventData, tick: number): readonly string[];
  /** The lines for the world after the setup and after each tick. */
  show(state: S, isOver: boolean): readonly string[];
}

/**
 * A game under one set of rules. Actors count from 0, and actor `a` draws from stream `a + 1`.
 * Only `setup` and `choose` may draw, and only `apply` may change the state.
 */
export interface Mechanics<S extends State = State, Choice = unknown> {
  /** How many actors there are. */
  readonly actors: number;
  /** Makes the world of tick 0. */
  setup(random: Random, emit: Emit): S;
  /** Whether an actor still chooses. */
  inPlay(state: S, actor: number): boolean;
  /** An actor's choice, from the world as the last tick left it. Plain data, and never `null`. */
  choose(state: S, actor: number, random: Random): Choice;
  /** Plays a tick on a state that the caller owns. An actor that takes no turn has `null`. */
  apply(state: S, choices: readonly (Choice | null)[], emit: Emit): void;
  /**
   * Plays a moment's worth of ticks, at least one, and counts them in the state. It is a quicker
   * way to the very state and streams that `choose` and `apply` give, for when nobody listens.
   */
  sprint?(state: S, streams: readonly Random[]): void;
  /** Whether the game has ended. */
  isOver(state: S): boolean;
  /** The measures as they would be if the game ended here. */
  measure(state: S): Measures;
  /** The state less what these actors' `choose` never reads, so that a worker is sent less. */
  view?(state: S, actors: readonly number[]): S;
  /** The choice of a person that an event records, if it records one. */
  recall?(event: EventData): { actor: number; choice: Choice } | undefined;
  /** Starts the text view of a run. */
  narrate?(paint: Paint): Narrator<S>;
}

/** The contract between the engine and a game. */
export interface Game<Specs extends RuleSpecs = RuleSpecs> {
  /** The name on the command line and in the log. */
  readonly name: string;
  /** The number that keeps its streams apart from other games'. */
  readonly number: number;
  /** One line for `--help`. */
  readonly summary: string;
  /** The rules. */
  readonly rules: Specs;
  /** The game's own columns of the event log. */
  readonly columns: readonly string[];
  /** Refuses rules that are legal one by one, but not together. */
  validate?(rules: Rules<Specs>): void;
  /** The measures under these rules. */
  measures(rules: Rules<Specs>): MeasureKinds;
  /** Works out, once, what every run under these rules shares. */
  prepare(rules: Rules<Specs>, conditions: Conditions): Mechanics;
}
