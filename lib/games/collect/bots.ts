import { MOVES, type Square } from "./board.ts";
import type { Bot, BotView } from "./bot.ts";

const random: Bot = { name: "random", choose: (_view, random) => MOVES[random.draw(4)] };

const greedy: Bot = {
  name: "greedy",
  choose(view, random) {
    let targets = nearestItems(view, view.rivals);
    if (targets.length === 0) targets = nearestItems(view, []);
    const { row, col } = targets[random.draw(targets.length)];
    const isDiagonal = row !== view.row && col !== view.col;
    const pick = random.draw(isDiagonal ? 2 : 1);
    if (row !== view.row && pick === 0) return row < view.row ? "up" : "down";
    return col < view.col ? "left" : "right";
  },
};

/** The built-in bots. A released bot never changes its play. */
export const BOTS: readonly Bot[] = [greedy, random];

/**
 * The nearest of the items that none of the rivals is strictly nearer to, row by row.
 *
 * A rival who is nearer to an item is also nearer to every item behind it, so each row has only
 * two candidates: the first to the left and the first to the right. Rows are searched outward
 * until they are farther away than the best item so far.
 */
function nearestItems(view: BotView, rivals: readonly Square[]): Square[] {
  const { row: myRow, col: myCol, size } = view;
  const nearest: Square[] = [];
  let best = 2 * size;
  const consider = (row: number, col: number): void => {
    if (col < 0) return;
    const distance = Math.abs(row - myRow) + Math.abs(col - myCol);
    if (distance > best) return;
    for (const rival of rivals) {
      if (Math.abs(row - rival.row) + Math.abs(col - rival.col) < distance) return;
    }
    if (distance < best) { while (nearest.length > 0) nearest.pop(); }
    best = distance;
    let at = nearest.length;
    for (; at > 0 && nearest[at - 1].row > row; at--) nearest[at] = nearest[at - 1];
    nearest[at] = { row, col };
  };
  const lastOffset = Math.max(myRow, size - 1 - myRow);
  for (let offset = 0; offset <= best && offset <= lastOffset; offset++) {
    for (let row = myRow - offset; row <= myRow + offset; row += Math.max(1, 2 * offset)) {
      consider(row, view.itemToLeft(row));
      consider(row, view.itemToRight(row));
    }
  }
  return nearest;
}
