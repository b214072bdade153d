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
  const { row: myRow, col: myCol, size } = view, lastOffset = Math.max(myRow, size - 1 - myRow);
  let nearest: Square[] = [], best = 2 * size;
  for (let offset = 0; offset <= best && offset <= lastOffset; offset++) {
    for (let row = myRow - offset; row <= myRow + offset; row += Math.max(1, 2 * offset)) {
      for (let side = 0; side < 2; side++) {
        const col = side === 0 ? view.itemToLeft(row) : view.itemToRight(row);
        const distance = offset + Math.abs(col - myCol);
        if (col < 0 || distance > best) continue;
        const item = { row, col };
        if (isAnyNearer(rivals, item, distance)) continue;
        if (distance < best) nearest = [item];
        else insertByRow(nearest, item);
        best = distance;
      }
    }
  }
  return nearest;
}

function isAnyNearer(rivals: readonly Square[], { row, col }: Square, distance: number): boolean {
  for (let i = 0; i < rivals.length; i++) {
    if (Math.abs(row - rivals[i].row) + Math.abs(col - rivals[i].col) < distance) return true;
  }
  return false;
}

function insertByRow(items: Square[], item: Square): void {
  let at = items.length;
  for (; at > 0 && items[at - 1].row > item.row; at--) items[at] = items[at - 1];
  items[at] = item;
}
