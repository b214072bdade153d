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
 * The one contract between the engine and a game, be it built in or a user's. Actors count from 0,
 * and actor `a` draws from stream `a + 1`. Only `apply` may change the state.
 *
 * Everything after `measure` is an ability that a game may offer. The rest of the code asks a game
 * what it can do, and never which game it is.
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
  /** The name on the command line and in the log. */
  readonly name: string;
  /** Keeps its streams apart from other games'. The default is 0; a plug-in may take 4 and up. */
  readonly number?: number;
  /** The built-in game whose random streams a plug-in's game draws from, in place of a `number`. */
  readonly variantOf?: string;
  /** A variant's own bots or strategies. With these it also takes those of other plug-ins. */
  readonly players?: readonly PlayerSpec[];
  /** One line for `--help`. */
  readonly summary?: string;
  /** The rules. The key `giveUp` is the flag `--give-up`. */
  readonly rules: Specs;
  /** The game's own columns of the event log. */
  readonly columns?: readonly string[];
  /** The measures, in the order of their columns. They may depend on the rules. */
  readonly measures: Kinds | { of(rules: Rules<Specs>): Kinds }["of"];
  /** How many actors there are. A model has none, and a game with turns has 2 by default. */
  actors?(rules: Prepared): number;
  /** Makes the world of tick 0, as plain data. The engine adds `tick` to it. */
  setup(context: { rules: Prepared; seed: number; random: Random; emit: Emit }): World;
  /** An actor's choice from the world as the last tick left it, as plain data; `null` passes. */
  choose?(
    state: Readonly<World & State>,
    context: { rules: Prepared; actor: number; random: Random; players: readonly PlayerSpec[] },
  ): Choice;
  /** Plays a tick by changing the state, whose `tick` is already the new one. */
  apply(
    state: World & State,
    context: {
      rules: Prepared;
      choices: readonly Choice[];
      random: Random;
      emit: Emit;
      /** In a game with turns, the seat that moves. */
      seat: number;
      /** In a game with turns, its move. */
      move: Choice;
    },
  ): void;
  /** Whether the game has ended. */
  isOver(state: Readonly<World & State>, rules: Prepared): boolean;
  /** The measures as they would be if the game ended here. */
  measure(state: Readonly<World & State>, rules: Prepared): GivenMeasures<Kinds>;

  /** Makes it a game with turns, whose actors are seats for bots, in place of `choose`. */
  readonly turns?: {
    /** The seat, from 0, that moves next. */
    toMove(state: Readonly<World & State>, rules: Prepared): number;
    /** The moves that it may make, as plain data. */
    legalMoves(state: Readonly<World & State>, rules: Prepared): readonly Choice[];
    /** All that a seat may see, as plain data. By default it is the whole state. */
    view?(state: Readonly<World & State>, context: { rules: Prepared; seat: number }): View;
    /** A whole state that agrees with a seat's view, with what is hidden drawn from `random`. */
    imagine?(
      view: NoInfer<View>,
      context: { rules: Prepared; seat: number; random: Random },
    ): NoInfer<World>;
    /** Whether a person in another seat must not be told of this move. */
    isSecret?(move: NoInfer<Choice>, rules: Prepared): boolean;
    /** The move that a click on a cell of the frame means. Cells count from 0, row by row. */
    moveAt?(
      view: unknown extends View ? Readonly<NoInfer<World> & State> : NoInfer<View>,
      cell: number,
      context: { rules: Prepared; seat: number },
    ): NoInfer<Choice> | undefined;
  };
  /** Command lines for `--help`, less `lockstep`. */
  readonly examples?: readonly string[];
  /** What a measure means, in a few words that follow its name. */
  describeMeasure?(name: string): string | undefined;
  /** Throws for rules that are legal one by one, but not together. */
  validateRules?(rules: Rules<Specs>): void;
  /** Works out, once, what all runs under these rules share. The methods get it as `rules`. */
  prepareRules?(
    rules: Rules<Specs>,
    context: { players: readonly PlayerSpec[]; conditions: Conditions },
  ): Prepared;
  /** Whether an actor still chooses. One that does not has the choice `null`. */
  isInPlay?(state: Readonly<World & State>, actor: number, rules: Prepared): boolean;
  /** The state less what these actors' `choose` never reads, so that a worker is sent less. */
  viewFor?(state: Readonly<World & State>, actors: readonly number[]): World & State;
  /** An event as a sentence, for the text view and the replay; `undefined` leaves it untold. */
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
  /** The world as plain data, which the replay draws; or with a `seat`, what that seat may see. */
  frame?(state: Readonly<World & State>, rules: Prepared, viewer: { seat?: number }): Frame;
  /** A picture with a script of its own, which only a built-in game can put into a page. */
  loadPicture?(): Promise<PictureModule<World & State, Prepared>>;
  /** Play at the keyboard. */
  loadKeyboard?(): Promise<Keyboard<World & State, Prepared>>;
  /** Many seeds at once, for a batch. */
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
