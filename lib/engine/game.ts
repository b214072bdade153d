import type { Classic } from "./classic.ts";
import type { Conditions, Emit, EventData, GivenMeasures, MeasureKinds, State } from "./data.ts";
import type { EventMeasure } from "./event_measures.ts";
import type { KernelModule } from "./kernel.ts";
import type { Keyboard } from "./keyboard.ts";
import type { Frame, PictureModule } from "./picture.ts";
import type { PlayerKind, PlayerSpec } from "./players.ts";
import type { HostedProgram } from "./program.ts";
import type { Rules, RuleSpecs } from "./rule_spec.ts";
import type { Random } from "./stream.ts";
import type { Paint } from "./text.ts";
import type { GameThreads } from "./thread_program.ts";

/**
 * Turns one run into the lines of its text view.
 *
 * @internal
 */
export interface Narrator<S extends State = State> {
  /** The lines for an event, as it happens. */
  hear(event: EventData, tick: number): readonly string[];
  /** The lines for the world after the setup and after each tick. */
  show(state: S, isOver: boolean): readonly string[];
}

/**
 * The two ends of a conversation with the user.
 *
 * @internal
 */
export interface Dialogue {
  /** Asks until `accept` returns in place of refusing. Its answer is absent once the input ends. */
  ask<T>(question: string, accept: (answer: string | undefined) => T): Promise<T>;
  /** Says something. */
  tell(message: string): void;
}

/**
 * The definition of a game or model. Built-in games and plug-ins share this one contract. Only
 * `apply` may change the state. Actors are numbered from 0, and actor `a` draws from random stream
 * `a + 1`.
 *
 * Every field after `measure` is an optional ability. The rest of lockstep checks which abilities a
 * game has, and never which game it is.
 *
 * @internal
 */
export interface GameSpec<
  Specs extends RuleSpecs = RuleSpecs,
  Kinds extends MeasureKinds = MeasureKinds,
  World extends object = object,
  Choice = unknown,
  Prepared = Rules<Specs>,
  View = unknown,
> {
  /** The game's name in commands and logs: lower-case letters, digits, `_` and `-`. */
  readonly name: string;
  /** Gives the game its own random streams. A plug-in may use 4 or more. The default is 0. */
  readonly number?: number;
  /** The name of a built-in game whose random streams this game shares, in place of `number`. */
  readonly variantOf?: string;
  /** The bots or strategies of a variant. With this list, other plug-ins can add theirs too. */
  readonly players?: readonly PlayerSpec[];
  /** A one-line description for `--help`. */
  readonly summary?: string;
  /** The game's parameters, by camelCase key. The key `giveUp` becomes the flag `--give-up`. */
  readonly rules: Specs;
  /** The names of extra columns in the event log, which `emit` can then fill. */
  readonly columns?: readonly string[];
  /**
   * The game's outputs, by snake_case name and in column order. Each is `"binary"`, `"whole"`,
   * `"real"` or `"text"`. If the outputs depend on the rules, give a function of the rules.
   */
  readonly measures: Kinds | { of(rules: Rules<Specs>): Kinds }["of"];
  /** Returns the number of actors or seats. A game with turns has 2 by default. */
  actors?(rules: Prepared): number;
  /**
   * Returns the initial state. It must be JSON-like data, though it may contain typed arrays.
   * lockstep adds a `tick` field, which starts at 0.
   */
  setup(context: { rules: Prepared; seed: number; random: Random; emit: Emit }): World;
  /**
   * Returns one actor's choice for the next tick, as JSON-like data, or `null` to pass. Every actor
   * sees the same state, and must not change it.
   */
  choose?(
    state: Readonly<World & State>,
    context: { rules: Prepared; actor: number; random: Random; players: readonly PlayerSpec[] },
  ): Choice;
  /**
   * Advances the game by one tick, changing the state in place. `state.tick` is already the number
   * of the new tick.
   */
  apply(
    state: World & State,
    context: {
      rules: Prepared;
      choices: readonly Choice[];
      random: Random;
      emit: Emit;
      /** In a game with turns, the seat that is moving, numbered from 0. */
      seat: number;
      /** In a game with turns, the chosen move. It is one of those from `legalMoves`. */
      move: Choice;
    },
  ): void;
  /** Returns `true` when the run should end. */
  isOver(state: Readonly<World & State>, rules: Prepared): boolean;
  /**
   * Returns the measures for the current state. It can be called at any tick, not only the last. A
   * measure that is `null` or `undefined` is recorded as missing.
   */
  measure(state: Readonly<World & State>, rules: Prepared): GivenMeasures<Kinds>;

  /**
   * Makes this a turn-based game, in which one bot or person moves in each tick. Use it in place of
   * `choose`. Name the results `win_1`, `win_2`... or `score_1`, `score_2`... among the measures,
   * so that bots know who won.
   */
  readonly turns?: {
    /** Returns the seat that moves next, numbered from 0. */
    toMove(state: Readonly<World & State>, rules: Prepared): number;
    /** Returns the moves that the next seat may make, as JSON-like data. List at least one. */
    legalMoves(state: Readonly<World & State>, rules: Prepared): readonly Choice[];
    /**
     * Returns the part of the state that one seat is allowed to see, for a game with hidden
     * information. Without `view`, every seat sees the whole state.
     */
    view?(state: Readonly<World & State>, context: { rules: Prepared; seat: number }): View;
    /**
     * Returns a complete state that is consistent with a seat's view, with the hidden parts drawn
     * from `random`. Bots use it to look ahead in a game that has a `view`.
     */
    imagine?(
      view: NoInfer<View>,
      context: { rules: Prepared; seat: number; random: Random },
    ): NoInfer<World>;
    /** Returns `true` if the other people in the game must not be told this move. */
    isSecret?(move: NoInfer<Choice>, rules: Prepared): boolean;
    /**
     * Returns the move for a click on a cell of the frame in a live page, or `undefined` if there
     * is none. Cells are numbered from 0, row by row.
     */
    moveAt?(
      view: NoInfer<View>,
      cell: number,
      context: { rules: Prepared; seat: number },
    ): NoInfer<Choice> | undefined;
  };
  /** Example commands for `--help`, without the leading `lockstep`. */
  readonly examples?: readonly string[];
  /** Returns a few words that explain a measure. Charts show them after its name. */
  describeMeasure?(name: string): string | undefined;
  /** Throws an error if the rules are valid one by one, but not in combination. */
  validateRules?(rules: Rules<Specs>): void;
  /**
   * Precomputes data that all runs with these rules share, such as a map. The other methods receive
   * the result as their `rules`, and must not change it.
   */
  prepareRules?(
    rules: Rules<Specs>,
    context: { players: readonly PlayerSpec[]; conditions: Conditions },
  ): Prepared;
  /** Returns `false` for an actor that no longer chooses. Its choice is then `null`. */
  isInPlay?(state: Readonly<World & State>, actor: number, rules: Prepared): boolean;
  /**
   * Returns the state without the parts that these actors' `choose` never reads. This reduces the
   * data that is copied to a worker thread.
   */
  viewFor?(state: Readonly<World & State>, actors: readonly number[]): World & State;
  /** Returns a sentence for an event in the text view and the replay, or `undefined` to omit it. */
  describeEvent?(event: EventData, rules: Prepared): string | undefined;
  /** Starts a text view of the game's own, in place of a list of its events. */
  narrateRun?(rules: Prepared, paint: Paint): Narrator<World & State>;
  /** The kind of player that plug-ins can add to it. */
  readonly playerKind?: PlayerKind;
  /** The keys of the conditions that `prepareRules` reads and checks. */
  readonly conditionKeys?: readonly string[];
  /** The choice of a person that an event records, if it records one. */
  recallChoice?(event: EventData, rules: Prepared): { actor: number; choice: Choice } | undefined;
  /** A file rule whose content `run --ask` has the user type in. */
  readonly askedRule?: { readonly key: string; ask(dialogue: Dialogue): Promise<unknown> };
  /** What the `start` row says in place of the rules and conditions, where that is other. */
  describeRun?(rules: Rules<Specs>): object;
  /**
   * Returns a picture of the state, for replays and live pages. When a person is playing,
   * `viewer.seat` is that person's seat, so the picture can leave out hidden information.
   */
  frame?(state: Readonly<World & State>, rules: Prepared, viewer: { seat?: number }): Frame;
  /** A picture with a script of its own, which only a built-in game can put into a page. */
  loadPicture?(): Promise<PictureModule<World & State, Prepared>>;
  /** Play at the keyboard. */
  loadKeyboard?(): Promise<Keyboard<World & State, Prepared>>;
  /** Many seeds at once, for a batch. It compiles WebAssembly, so ask `hasSimd` first. */
  loadKernel?(): Promise<KernelModule<Prepared>>;
  /** Threads that play it on shared memory, for free and seeded threads and for `explore`. */
  loadThreads?(): Promise<GameThreads>;
  /** The logs of other people's programs for this game, and their audit. */
  loadClassic?(): Promise<Classic>;
}

/**
 * Any game, as it was written.
 *
 * @internal
 */
export type AnyGameSpec = GameSpec<RuleSpecs, MeasureKinds, object, unknown, unknown>;

/** What all of a tick's choices are made with, and where they go. */
export interface Choosing {
  readonly rules: unknown;
  readonly players: readonly PlayerSpec[];
  readonly streams: readonly Random[];
  readonly choices: unknown[];
}

/** A game with the defaults of its contract filled in. */
export interface Game extends AnyGameSpec {
  readonly number: number;
  readonly summary: string;
  readonly columns: readonly string[];
  readonly measures: (rules: Rules) => MeasureKinds;
  /** What messages call a plug-in's game. */
  readonly label?: string;
  /** Whether the plug-ins that take part in it have portable arithmetic, and not the engine's. */
  readonly isPortable?: boolean;
  /** Fills in every actor's choice in one call, so that a plug-in is guarded once a tick. */
  chooseAll?(state: State, context: Choosing): void;
  /** A user's threaded program, which only threads can play. */
  readonly program?: HostedProgram;
  /** The last of its measures, which plug-ins have added. */
  readonly eventMeasures?: readonly EventMeasure[];
}
