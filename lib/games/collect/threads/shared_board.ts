import { arrayOver, type Thread } from "../../../engine/thread_program.ts";
import { type Board, hasItem, MOVES, toggleItem, wordsPerRow } from "../plain/board.ts";

/** The cell with the tick for which the main thread wants messages. */
export const TICK = 0;

const FIELDS = ["square", "score", "message", "messages sent"] as const;

/** The board in shared memory: the tick, some cells for each player, and one for each item. */
export class SharedBoard {
  /** The memory at the start. */
  readonly memory: Int32Array;
  readonly #start: Board;

  constructor(board: Board) {
    const { size, players, items } = this.#start = { ...board };
    this.memory = new Int32Array(this.#itemCell(items) + 1).fill(1, this.#itemCell(1));
    this.memory[TICK] = 1;
    players.forEach(({ row, col }, seat) =>
      this.memory[this.cell(seat, "square")] = row * size + col
    );
  }

  /** A cell of a player's. */
  cell(seat: number, field: typeof FIELDS[number]): number {
    return TICK + 1 + seat * FIELDS.length + FIELDS.indexOf(field);
  }

  /**
   * A board for one turn of a thread's, or nothing if no item is left. An item's cell is read when
   * the rules first look at its row, and only if the thread `believes` the item to be there still.
   */
  look(thread: Thread, believes: { itemBits: number[] }): Board | undefined {
    const { size } = this.#start;
    const known = { ...this.#start, itemBits: believes.itemBits };
    const words = wordsPerRow(size);
    const isRead = new Set<number>();
    const itemBits = arrayOver((word) => {
      const row = Math.floor(word / words);
      const first = word % words * 32;
      for (let col = first; col < Math.min(size, first + 32) && !isRead.has(word); col++) {
        if (!hasItem(known, row, col)) continue;
        if (thread.read(this.#cellOfItemAt(row, col)) === 0) toggleItem(known, row, col);
      }
      isRead.add(word);
      return known.itemBits[word];
    }, (word, bits) => known.itemBits[word] = bits);
    const players = known.players.map((_, seat) => {
      const square = thread.read(this.cell(seat, "square"));
      const col = square % size;
      return { row: (square - col) / size, col, score: thread.read(this.cell(seat, "score")) };
    });
    const isAnyLeft = known.itemBits.some((bits, word) => bits !== 0 && itemBits[word] !== 0);
    return isAnyLeft ? { ...known, tick: thread.turn - 1, players, itemBits } : undefined;
  }

  /** Writes where a player now is, and takes the item there if the player has scored. */
  update(
    thread: Thread,
    seat: number,
    { board, hasScored }: { board: Board; hasScored: boolean },
  ): void {
    const { row, col, score } = board.players[seat];
    thread.write(this.cell(seat, "square"), row * board.size + col);
    if (!hasScored) return;
    thread.write(this.#cellOfItemAt(row, col), 0);
    thread.write(this.cell(seat, "score"), score);
  }

  /** A cell's name. */
  nameCell(cell: number): string {
    if (cell === TICK) return "tick";
    if (cell > this.#itemCell(0)) return `item ${cell - this.#itemCell(0)}`;
    return `${fieldOf(cell)} ${Math.ceil(cell / FIELDS.length)}`;
  }

  /** A cell's value, where that is not a number. */
  showValue(cell: number, value: number): string | undefined {
    const { size } = this.#start;
    if (cell > this.#itemCell(0)) return value === 0 ? "gone" : "there";
    if (fieldOf(cell) === "square") return `(${Math.floor(value / size)} ${value % size})`;
    return fieldOf(cell) === "message" ? MOVES[value] : undefined;
  }

  #cellOfItemAt(row: number, col: number): number {
    return this.#itemCell(this.#start.itemNumbers[row * this.#start.size + col]);
  }

  #itemCell(item: number): number {
    return TICK + this.#start.players.length * FIELDS.length + item;
  }
}

function fieldOf(cell: number): typeof FIELDS[number] | undefined {
  return FIELDS[(cell - TICK - 1) % FIELDS.length];
}
