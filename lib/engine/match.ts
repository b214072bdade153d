import type { Conditions, Emit, MeasureKinds, Measures, State } from "./data.ts";
import { initialKept, type MeasuredState, measuring } from "./event_measures.ts";
import type { Game } from "./game.ts";
import { entriesIn, type PlayerSpec } from "./players.ts";
import type { Rules } from "./rule_spec.ts";
import { readSettings } from "./rules.ts";
import { playerOf } from "./settings.ts";
import { refusingUnknown } from "./slips.ts";
import { Observer, Snapshot } from "./snapshot.ts";
import type { Random } from "./stream.ts";

/** The version of the event log's format. Raise it only with a migration from the one before. */
export const LOG_FORMAT = 1;

/** What messages call the definitions from plug-ins that take part under these rules. */
export function pluginLabelsOf(game: Game, rules: Rules): string[] {
  const parts = [game, ...playersOf(game, rules), ...game.eventMeasures ?? []];
  return [...new Set(parts.flatMap(({ label }) => label ?? []))];
}

/**
 * The players that some rules name, in their order, each with its parameters filled in. One with
 * settings has them in its name.
 */
function playersOf(game: Game, rules: Rules): PlayerSpec[] {
  return entriesIn(rules, game).map((entry) => {
    const { known, answers } = game.playerKind!;
    const player = known.find(({ name }) => name === playerOf(entry))!;
    const { name, parameters } = player;
    if (parameters === undefined) return player;
    const settings = readSettings(entry, { parameters });
    const given = Object.entries(parameters)
      .map(([key, spec]) => [key, settings[key] ?? rules[`${name}.${key}`] ?? spec.default]);
    const values = refusingUnknown(Object.freeze(Object.fromEntries(given)), { noun: "parameter" });
    const methods = Object.keys(answers).map((method) => {
      const answer = Reflect.get(player, method);
      return [method, (view: unknown, random: unknown): unknown => answer(view, random, values)];
    });
    return { ...player, ...Object.fromEntries(methods), name: entry };
  });
}

/** Whether a plug-in can change the events under these rules, as a measure cannot. */
export function hasPluginInLog(game: Game, rules: Rules): boolean {
  return [game, ...playersOf(game, rules)].some(({ label }) => label !== undefined);
}

/** What a `start` row says of the arithmetic. Without it, any plug-in had the engine's own. */
export function describeArithmeticOf(game: Game, rules: Rules): { arithmetic?: "portable" } {
  return game.isPortable && hasPluginInLog(game, rules) ? { arithmetic: "portable" } : {};
}

/** How a state is measured. */
export interface MeasureOptions {
  /** Whether nothing will read the state again, so that it needs no guard against a change. */
  readonly isSpare?: boolean;
  /** Whether a plug-in must be given a copy, whatever that costs. */
  readonly isCopied?: boolean;
}

/** A game, its resolved rules and its conditions: everything about a run but the seed. */
export class Match {
  readonly game: Game;
  readonly rules: Rules;
  readonly conditions: Conditions;
  /** What the game's methods get as their `rules`. */
  readonly prepared: unknown;
  /** How many actors there are. */
  readonly actors: number;
  readonly measureKinds: MeasureKinds;
  readonly #players: readonly PlayerSpec[];
  /** Keeps a plug-in's `measure` from changing a state. */
  readonly #observer?: Observer;
  #description?: string;

  constructor(game: Game, rules: Rules, conditions: Conditions = {}) {
    this.game = game;
    this.rules = rules;
    this.conditions = conditions;
    this.#players = playersOf(game, rules);
    this.prepared = game.prepareRules?.(rules, { players: this.#players, conditions }) ?? rules;
    this.actors = game.actors?.(this.prepared) ?? 0;
    this.measureKinds = game.measures(rules);
    this.#observer = game.label === undefined ? undefined : new Observer();
  }

  /** The `detail` of a run's `start` row: all that is needed to play it again. */
  get description(): string {
    const { game, rules, conditions } = this;
    return this.#description ??= JSON.stringify({
      format: LOG_FORMAT,
      rules,
      ...conditions,
      ...game.describeRun?.(rules),
      ...describeArithmeticOf(game, rules),
    });
  }

  /** The world of tick 0. */
  setup({ seed, random, emit }: { seed: number; random: Random; emit: Emit }): State {
    const measures = this.game.eventMeasures;
    const kept = measures && initialKept(measures);
    if (kept) emit = measuring(emit, { measures, kept, tick: 0 });
    const state = this.game.setup({ rules: this.prepared, seed, random, emit }) as MeasuredState;
    state.tick = 0;
    if (kept) state.$measures = kept;
    return state;
  }

  /** Whether an actor still chooses. */
  isInPlay(state: State, actor: number): boolean {
    return this.game.isInPlay?.(state, actor, this.prepared) ?? true;
  }

  /** The choice of an actor in play. */
  choose(state: State, actor: number, random: Random): unknown {
    return this.game.choose!(state, {
      rules: this.prepared,
      actor,
      random,
      players: this.#players,
    });
  }

  /** Fills in each actor's choice, which is `null` for one that is not in play. */
  chooseAll(state: State, streams: readonly Random[], choices: unknown[]): void {
    const { game, prepared: rules } = this;
    const players = this.#players;
    if (game.chooseAll) return game.chooseAll(state, { rules, players, streams, choices });
    for (let actor = 0; actor < streams.length; actor++) {
      choices[actor] = this.isInPlay(state, actor)
        ? this.choose(state, actor, streams[actor])
        : null;
    }
  }

  /** Plays the state's tick. An actor that takes no turn has the choice `null`. */
  apply(state: MeasuredState, choices: readonly unknown[], emit: Emit, random?: Random): void {
    const measures = this.game.eventMeasures;
    if (measures) emit = measuring(emit, { measures, kept: state.$measures!, tick: state.tick });
    this.game.apply(state, {
      rules: this.prepared,
      choices,
      random: random!,
      emit,
      seat: 0,
      move: null,
    });
  }

  /** Whether the game has ended. */
  isOver(state: State): boolean {
    return this.game.isOver(state, this.prepared);
  }

  /** The game's own measures as they would be if it ended here. A log's `end` row has these. */
  ownMeasures(state: State, options?: MeasureOptions): Measures {
    const { game, prepared } = this;
    if (this.#observer === undefined || options?.isSpare) {
      return game.measure(state, prepared) as Measures;
    }
    if (options?.isCopied) return game.measure(new Snapshot(state).copy, prepared) as Measures;
    return this.#observer.read(state, (seen) => game.measure(seen, prepared) as Measures);
  }

  /** Those, and the measures that plug-ins have added, in the order of `measureKinds`. */
  measure(state: MeasuredState, options?: MeasureOptions): Measures {
    const own = this.ownMeasures(state, options);
    const { eventMeasures } = this.game;
    const kept = state.$measures;
    if (eventMeasures === undefined) return own;
    const valueOf = (name: string): unknown =>
      own[name] ??
        (kept && eventMeasures.find((added) => added.name === name)?.value?.(kept[name]));
    return Object.fromEntries(
      Object.keys(this.measureKinds).map((name) => [name, valueOf(name)]),
    ) as Measures;
  }
}
