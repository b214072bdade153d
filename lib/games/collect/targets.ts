// A quicker way to the moves of the greedy bot in plain/bots.ts, against which it is tested. It
// relies on the game's rules, so a variant, whose rules may be any, goes without it.
import type { Random } from "../../engine/stream.ts";
import {
  type Board,
  hasItem,
  itemLeftward,
  itemRightward,
  type Move,
  type Player,
  type Square,
  steps,
} from "./plain/board.ts";
import { stepTowards } from "./plain/bots.ts";

// Farther than any square is from another, and above every column.
const COLUMN_BITS = 11;
const FAR = 1 << COLUMN_BITS;

const targetsBySeat: Targets[] = [];

/** The greedy bot's move. */
export function chooseGreedily(board: Board, seat: number, random: Random): Move {
  const player = board.players[seat];
  const targets = targetsBySeat[seat] ??= new Targets();
  targets.update(board, player);
  return stepTowards(targets.at(random.draw(targets.count)), { from: player, random });
}

/**
 * The items that a greedy player may head for, row by row.
 *
 * They depend on the board alone. But searching is most of a game's time, so what a search has found
 * is kept, and used again for as long as another search could find nothing else.
 */
export class Targets {
  /** How many there are. */
  count = 0;
  /** Each as `row * FAR + col`. Entries past `count` mean nothing. */
  readonly #squares: number[] = [];
  // The last search: whose it was, when, how far its targets were, and the fewest steps by which a
  // rival was nearer to an item that it passed over.
  #player?: Player;
  #tick = 0;
  #distance = 0;
  #rivalsLead = 0;

  /** One of them. */
  at(index: number): Square {
    return { row: this.#squares[index] >> COLUMN_BITS, col: this.#squares[index] & FAR - 1 };
  }

  /** Makes them those of this player, on the board as it is. */
  update(board: Board, player: Player): void {
    // Items only vanish, and in a tick a player gains at most a step on an item, or two on a rival.
    const ticks = board.tick - this.#tick;
    if (player === this.#player && 2 * ticks < this.#rivalsLead) {
      this.#keepThoseAt(this.#distance - ticks, board);
      if (this.count > 0) return;
    }
    this.#player = player;
    this.#tick = board.tick;
    this.#rivalsLead = FAR;
    this.#search(board, board.players);
    if (this.count === 0) this.#search(board, [player]);
  }

  #keepThoseAt(distance: number, board: Board): void {
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      const { row, col } = this.at(index);
      if (steps(this.#player!, row, col) !== distance || !hasItem(board, row, col)) continue;
      this.#squares[kept++] = this.#squares[index];
    }
    this.count = kept;
  }

  /**
   * A rival who is nearer to an item is at least as much nearer to every item behind it, so each row
   * has only two candidates: the first to the left and the first to the right. Rows are searched
   * outward until they are farther away than the best item so far.
   */
  #search(board: Board, players: readonly Player[]): void {
    const { row: myRow, col: myCol } = this.#player!;
    const lastOffset = Math.max(myRow, board.size - 1 - myRow);
    let best = FAR;
    this.count = 0;
    for (let offset = 0; offset <= best && offset <= lastOffset; offset++) {
      for (let row = myRow - offset; row <= myRow + offset; row += Math.max(1, 2 * offset)) {
        const reach = best - offset;
        if (!mayHoldItem(board, row, myCol - reach, myCol + reach)) continue;
        for (let side = 0; side < 2; side++) {
          const col = side === 0
            ? itemLeftward(board, row, myCol)
            : itemRightward(board, row, myCol + 1);
          const distance = offset + Math.abs(col - myCol);
          if (col < 0 || distance > best) continue;
          const lead = distance - fewestSteps(players, row, col);
          if (lead > 0) {
            this.#rivalsLead = Math.min(this.#rivalsLead, lead);
          } else {
            if (distance < best) this.count = 0;
            best = distance;
            this.#insert(row * FAR + col);
          }
        }
      }
    }
    this.#distance = best;
  }

  #insert(square: number): void {
    const squares = this.#squares;
    let at = this.count++;
    for (; at > 0 && squares[at - 1] > square; at--) squares[at] = squares[at - 1];
    squares[at] = square;
  }
}

function fewestSteps(players: readonly Player[], row: number, col: number): number {
  let fewest = FAR;
  for (let i = 0; i < players.length; i++) fewest = Math.min(fewest, steps(players[i], row, col));
  return fewest;
}

/** Whether a row is worth a search between two columns. On a narrow board one word tells. */
function mayHoldItem(
  { size, itemBits }: Board,
  row: number,
  from: number,
  to: number,
): boolean {
  if (row < 0 || row >= size) return false;
  return size >= 32 || (itemBits[row] & -1 << Math.max(from, 0) & ~(-2 << Math.min(to, 30))) !== 0;
}
