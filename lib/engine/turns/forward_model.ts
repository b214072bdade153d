// A forward model is a game's rules in the hands of a player, who tries moves on states of their
// own. This one is made from what a seat sees and keeps nothing else of the real game, so whatever
// uses it cannot learn a hidden card. Its chance comes from a stream that its user brings.
import type { Measures, State } from "../data.ts";
import { PluginError } from "../errors.ts";
import { isGamesOwn } from "../event_measures.ts";
import type { AnyGameSpec } from "../game.ts";
import { copyData } from "../plain_data.ts";
import { Snapshot } from "../snapshot.ts";
import type { Random } from "../stream.ts";
import { quote } from "../text.ts";
import type { TurnMethods } from "./methods.ts";
import { isSame } from "./moves.ts";
import { resultsOf, resultsWanted, type SeatMeasures, seatMeasures, winnersOf } from "./results.ts";

/** All that a seat knows when it is to move. It shares nothing with the game's state. */
export interface Knowledge {
  readonly game: AnyGameSpec;
  readonly rules: unknown;
  readonly seats: number;
  readonly seat: number;
  readonly tick: number;
  readonly moves: readonly unknown[];
  /** The names of the state's fields. */
  readonly fields: readonly string[];
  /** The seat's view, which must not be changed. */
  readonly view: unknown;
  /** Whether any object stands in two places of the view. */
  readonly hasShared: boolean;
}

/** What the seat that is to move knows of a state. */
export function knowledgeOf(
  state: State,
  { game, rules, seat }: Pick<Knowledge, "game" | "rules" | "seat">,
): Knowledge {
  const { view, legalMoves } = game.turns!;
  const { copy, hasShared } = new Snapshot(view ? view(state, { rules, seat }) : state);
  return {
    game,
    rules,
    seats: game.actors!(rules),
    seat,
    tick: state.tick,
    moves: copyData(legalMoves(state, rules)),
    fields: Object.keys(state).filter(isGamesOwn),
    view: copy,
    hasShared,
  };
}

/** Why no move can be tried in a game, if that is so, as words that follow "but". */
export function whyNoLookAhead({ name, turns }: AnyGameSpec): string | undefined {
  if (turns!.view === undefined || turns!.imagine !== undefined) return undefined;
  return `${name} has a view, so the real state would show what is hidden. Add ` +
    "imagine(view, { rules, seat, random }) to its turns. It returns a whole state that agrees " +
    "with the view, with whatever is hidden drawn from random.";
}

/** Faster means than those that a model has by default. */
export interface ModelOptions {
  /** The game's methods without the guards of a plug-in. */
  readonly methods?: TurnMethods;
  /** Gives a copy of the view. */
  copyView?(): unknown;
}

/** Plays a game on states that a seat imagines. */
export class ForwardModel {
  readonly knowledge: Knowledge;
  readonly #methods: TurnMethods;
  readonly #copyView: () => unknown;
  readonly #rules: unknown;
  readonly #choices: unknown[];
  #resultNames?: SeatMeasures;

  constructor(knowledge: Knowledge, { methods, copyView }: ModelOptions = {}) {
    const { game, rules, seats, view } = knowledge;
    this.knowledge = knowledge;
    const { isOver, apply, measure } = game;
    this.#methods = methods ?? { ...game.turns!, isOver, apply, measure };
    this.#copyView = copyView ?? (() => new Snapshot(view).copy);
    this.#rules = rules;
    this.#choices = new Array(seats).fill(null);
  }

  /** Whether the seat's view is less than the whole state. */
  get hasSecrets(): boolean {
    return this.knowledge.game.turns!.view !== undefined;
  }

  /** A new state that the game may now be in, for all that the seat knows. */
  imagine(random: Random, { isChecked }: { isChecked: boolean }): State {
    const { game, rules, seat, tick } = this.knowledge;
    const view = this.#copyView();
    if (!this.hasSecrets) return view as State;
    const { imagine } = isChecked ? game.turns! : this.#methods;
    const state = { ...imagine!(view, { rules, seat, random }), tick };
    if (isChecked) this.#checkImagined(state);
    return state;
  }

  isOver(state: State): boolean {
    return this.#methods.isOver(state, this.#rules);
  }

  toMove(state: State): number {
    const seat = this.#methods.toMove(state, this.#rules);
    if ((seat | 0) === seat && seat >= 0 && seat < this.#choices.length) return seat;
    const seats = `its seats are 0 to ${this.#choices.length - 1}`;
    throw this.#fault(`gave ${quote(seat)} from toMove(), but ${seats}`);
  }

  legalMoves(state: State): readonly unknown[] {
    const moves = this.#methods.legalMoves(state, this.#rules);
    if (moves.length > 0) return moves;
    throw this.#fault(`gave ${quote(moves)} from legalMoves(), though it is not over`);
  }

  /** Plays one of the state's own legal moves on it. Nobody hears of it. */
  play(
    state: State,
    { seat, move, random }: { seat: number; move: unknown; random: Random },
  ): void {
    const choices = this.#choices;
    state.tick++;
    choices[seat] = move;
    this.#methods.apply(state, {
      rules: this.#rules,
      choices,
      random,
      emit: undefined,
      seat,
      move,
    });
    choices[seat] = null;
  }

  /** The measures as they would be if the game ended here. It may spoil the state. */
  measure(state: State, { isChecked }: { isChecked: boolean }): Measures {
    const { measure } = isChecked ? this.knowledge.game : this.#methods;
    return measure(state, this.#rules) as Measures;
  }

  /** What a game with these measures was worth to each seat. */
  resultsOf(measures: Measures): number[] {
    return resultsOf(measures, this.#resultNames ??= this.#findResults(measures));
  }

  /** The seats that won a game with these measures. */
  winnersOf(measures: Measures): number[] {
    return winnersOf(measures, this.#resultNames ??= this.#findResults(measures));
  }

  #findResults(measures: Measures): SeatMeasures {
    const { seats } = this.knowledge;
    const names = seatMeasures(Object.keys(measures), seats);
    if (names !== undefined) return names;
    throw this.#fault(`does not say who won: it lacks ${resultsWanted(seats)}`);
  }

  #checkImagined(state: State): void {
    const problem = this.#disagreementOf(state);
    if (problem !== undefined) throw this.#fault(`returned a state from imagine() ${problem}`);
  }

  #disagreementOf(state: State): string | undefined {
    const { game, rules, seat, moves, fields, view: real } = this.knowledge;
    const { view, toMove, legalMoves } = game.turns!;
    const missing = fields.find((field) => !(field in state));
    if (missing !== undefined) return `without ${quote(missing)}, but it must be a whole one`;
    const seen = contrast(view!(state, { rules, seat }), real);
    if (seen !== undefined) return `that disagrees with the view of seat ${seat}: ${seen}`;
    const advice = "The view must hold all that decides this";
    if (game.isOver(state, rules)) return `that is over, though the game is not. ${advice}`;
    const mover = toMove(state, rules);
    if (mover !== seat) return `in which seat ${quote(mover)} is to move, not ${seat}. ${advice}`;
    const imagined = legalMoves(state, rules);
    if (isSame(imagined, moves) || includesAll(imagined, moves) && includesAll(moves, imagined)) {
      return undefined;
    }
    return `whose legal moves are ${quote(imagined)}, not ${quote(moves)}. ${advice}`;
  }

  #fault(problem: string): PluginError {
    return new PluginError(`The game ${quote(this.knowledge.game.name)} ${problem}`);
  }
}

/** How an imagined view differs from the real one, by its first field that does. */
function contrast(imagined: unknown, real: unknown): string | undefined {
  if (isSame(imagined, real)) return undefined;
  const fields = Object(real) === real && !Array.isArray(real) ? Object.keys(real as object) : [];
  const field = fields.find((field) => !isSame(Object(imagined)[field], Object(real)[field]));
  if (field === undefined) return `it would be ${quote(imagined)}, not ${quote(real)}`;
  const [is, was] = [imagined, real].map((view) => quote(Object(view)[field]));
  return `${quote(field)} would be ${is}, not ${was}`;
}

function includesAll(moves: readonly unknown[], others: readonly unknown[]): boolean {
  return others.every((other) => moves.some((move) => isSame(move, other)));
}
