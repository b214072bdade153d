import type { Random } from "../../../engine/stream.ts";
import {
  type Board,
  hasItem,
  itemLeftward,
  itemRightward,
  type Move,
  type Player,
  type Square,
} from "./board.ts";

/** What a bot sees: a read-only view of the whole board after the last tick. */
export interface BotView extends Readonly<Player> {
  /** The ticks played so far. */
  readonly tick: number;
  /** The side of the board. */
  readonly size: number;
  /** The other players, in seat order. */
  readonly rivals: readonly Readonly<Player>[];
  /** The remaining items, row by row. There is always at least one. */
  readonly items: readonly Square[];
  /** Returns whether a square holds an item. A square off the board holds none. */
  hasItem(row: number, col: number): boolean;
  /** The column of the nearest item in a row that is at or left of the bot's column, or -1. */
  itemToLeft(row: number): number;
  /** The column of the nearest item in a row that is right of the bot's column, or -1. */
  itemToRight(row: number): number;
}

/** A bot that plays collect. */
export interface Bot<Parameters = void> {
  /** The name that `--bots` takes. */
  readonly name: string;
  /** Returns the move for this tick. It must depend only on its arguments. */
  choose(view: BotView, random: Random, parameters: Parameters): Move;
}

/** A player's view of a board. It hands out copies, so a bot cannot change the game. */
export class LiveBotView implements BotView {
  readonly #board: Board;
  readonly #seat: number;

  constructor(board: Board, seat: number) {
    this.#board = board;
    this.#seat = seat;
  }

  get #player(): Player {
    return this.#board.players[this.#seat];
  }

  get tick(): number {
    return this.#board.tick;
  }

  get size(): number {
    return this.#board.size;
  }

  get row(): number {
    return this.#player.row;
  }

  get col(): number {
    return this.#player.col;
  }

  get score(): number {
    return this.#player.score;
  }

  get rivals(): Player[] {
    const rivals: Player[] = [];
    for (const player of this.#board.players) {
      const { row, col, score } = player;
      if (player !== this.#player) rivals.push({ row, col, score });
    }
    return rivals;
  }

  get items(): Square[] {
    const board = this.#board;
    const items: Square[] = [];
    for (let row = 0; row < board.size; row++) {
      let col = itemRightward(board, row, 0);
      for (; col >= 0; col = itemRightward(board, row, col + 1)) items.push({ row, col });
    }
    return items;
  }

  hasItem(row: number, col: number): boolean {
    return this.#isOnBoard(row) && this.#isOnBoard(col) && hasItem(this.#board, row, col);
  }

  itemToLeft(row: number): number {
    return this.#isOnBoard(row) ? itemLeftward(this.#board, row, this.col) : -1;
  }

  itemToRight(row: number): number {
    return this.#isOnBoard(row) ? itemRightward(this.#board, row, this.col + 1) : -1;
  }

  #isOnBoard(index: number): boolean {
    return index >= 0 && index < this.#board.size;
  }
}
