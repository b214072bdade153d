// How a user's bot tries moves: the forward model, as positions that never change.
import type { Measures, State } from "../data.ts";
import { OverflowError, PluginError } from "../errors.ts";
import { copyData } from "../plain_data.ts";
import type { Turn } from "../players.ts";
import { Slip } from "../slips.ts";
import { Snapshot } from "../snapshot.ts";
import type { Random } from "../stream.ts";
import { quote } from "../text.ts";
import { ForwardModel, type Knowledge, whyNoLookAhead } from "./forward_model.ts";
import { isSame } from "./moves.ts";

// A stack that overflows this many moves ahead is full of the bot's calls, and not of the game's.
const RUNAWAY_DEPTH = 500;

/** An immutable copy of a turn-based game, on which a bot can try moves. */
export interface Position<View = unknown, Move = unknown> {
  /** Whether the game has ended. */
  readonly isOver: boolean;
  /** The seat that moves next, numbered from 0. It is -1 once the game is over. */
  readonly seat: number;
  /** That seat's legal moves. The list is empty once the game is over. */
  readonly moves: readonly Move[];
  /** The seats that have won. The list is empty in a draw, and before the game ends. */
  readonly winners: readonly number[];
  /**
   * Each seat's result in this position: 1 for a win, 0.5 for a draw and 0 for a loss. In a game
   * that has scores and no wins, these are the scores.
   */
  readonly results: readonly number[];
  /** Returns a seat's view of this position. The default seat is the bot's own. */
  view(seat?: number): View;
  /** Returns the position after a legal move. Any dice are rolled from the bot's own stream. */
  after(move: Move): Position<View, Move>;
}

/**
 * A turn, with the means to try moves.
 *
 * @internal
 */
export interface OpenTurn<View = unknown, Move = unknown> extends Turn<View, Move> {
  /**
   * Returns the current position, to try moves on. In a game with hidden information, each call
   * samples the hidden parts again with the game's `imagine`.
   */
  readonly lookAhead: () => Position<View, Move>;
}

/** The turn that a bot is given. Its own fields are plain data, which a bot may clone or print. */
export class BotTurn implements OpenTurn {
  readonly view: unknown;
  readonly moves: readonly unknown[];
  readonly seat: number;
  readonly #random: Random;
  readonly #learn: () => Knowledge;
  #knowledge?: Knowledge;

  /** Most bots never look ahead, so `learn` is called only for one that does. */
  constructor(turn: Turn, { random, learn }: { random: Random; learn(): Knowledge }) {
    this.view = turn.view;
    this.moves = turn.moves;
    this.seat = turn.seat;
    this.#random = random;
    this.#learn = learn;
  }

  /** What the seat knows, for a bot of lockstep's own. */
  static knowledgeOf(turn: BotTurn): Knowledge {
    return turn.#knowledge ??= turn.#learn();
  }

  // A getter, so that a bot can unpack it like the fields.
  get lookAhead(): () => Position {
    return () => {
      const knowledge = BotTurn.knowledgeOf(this);
      const objection = whyNoLookAhead(knowledge.game);
      if (objection !== undefined) throw new Slip(`it called lookAhead(), but ${objection}`);
      const model = new ForwardModel(knowledge);
      const random = this.#random;
      const state = trying(0, () => model.imagine(random, { isChecked: true }));
      return new TriedPosition(state, { model, random });
    };
  }
}

/** What all the positions of one look-ahead are played with. */
interface Means {
  readonly model: ForwardModel;
  readonly random: Random;
}

class TriedPosition implements Position {
  readonly isOver: boolean;
  readonly seat: number;
  readonly #state: State;
  readonly #means: Means;
  #moves?: readonly unknown[];
  #measures?: Measures;

  constructor(state: State, means: Means) {
    this.#state = state;
    this.#means = means;
    this.isOver = this.#ask((model) => model.isOver(state));
    this.seat = this.isOver ? -1 : this.#ask((model) => model.toMove(state));
  }

  get moves(): readonly unknown[] {
    if (this.isOver) return [];
    return this.#moves ??= this.#ask((model) => copyData(model.legalMoves(this.#state)));
  }

  get winners(): readonly number[] {
    return this.isOver ? this.#ask((model) => model.winnersOf(this.#measure())) : [];
  }

  get results(): readonly number[] {
    return this.#ask((model) => model.resultsOf(this.#measure()));
  }

  view(seat: number = this.#means.model.knowledge.seat): unknown {
    const { game: { turns }, rules, seats } = this.#means.model.knowledge;
    if (!Number.isInteger(seat) || seat < 0 || seat >= seats) {
      throw new Slip(`it called view(${quote(seat)}), but the seats are 0 to ${seats - 1}.`);
    }
    const state = this.#state;
    return this.#ask(() => copyData(turns!.view ? turns!.view(state, { rules, seat }) : state));
  }

  after(tried: unknown): Position {
    const { seat, isOver } = this;
    const state = this.#copy();
    // A game will look for the very card that it listed, so the move is taken from the copy.
    const moves = isOver ? [] : this.#ask((model) => model.legalMoves(state));
    const move = moves.find((legal) => isSame(tried, legal));
    if (move === undefined) {
      const why = isOver ? "that position is over" : `the legal moves there are ${quote(moves)}`;
      throw new Slip(`it called after(${quote(tried)}), but ${why}.`);
    }
    this.#ask((model) => model.play(state, { seat, move, random: this.#means.random }));
    return new TriedPosition(state, this.#means);
  }

  #measure(): Measures {
    return this.#measures ??= this.#means.model.measure(this.#copy(), { isChecked: true });
  }

  #copy(): State {
    return new Snapshot(this.#state).copy;
  }

  #ask<T>(question: (model: ForwardModel) => T): T {
    const { model } = this.#means;
    return trying(this.#state.tick - model.knowledge.tick, () => question(model));
  }
}

/** Calls the game so many moves ahead. Its faults stay its own, and say that no real move met them. */
function trying<T>(depth: number, call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof OverflowError && depth > RUNAWAY_DEPTH) {
      throw new RangeError("Maximum call stack size exceeded");
    }
    if (error instanceof PluginError) error.add(" (while a bot was trying moves)");
    throw error;
  }
}
