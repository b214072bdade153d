import type { Random } from "../../../engine/stream.ts";
import { type Move, MOVES, type Square, steps } from "./board.ts";
import type { Bot, BotView } from "./bot.ts";

const random: Bot = { name: "random", choose: (_view, random) => MOVES[random.draw(4)] };

const greedy: Bot = {
  name: "greedy",
  choose: (view, random) => stepTowards(random.pick(targetsOf(view)), { from: view, random }),
};

/** The bots that the rule `bots` can name. */
export const BOTS: readonly Bot[] = [greedy, random];

/** Each seat's bot. The bots that the rule names are dealt to the seats in turn. */
export function dealBots(named: readonly Bot[], seats: number): Bot[] {
  return Array.from({ length: seats }, (_, seat) => named[seat % named.length]);
}

/** A move that leads nearer to a square. Where two moves do, one is drawn. */
export function stepTowards(
  { row, col }: Square,
  { from, random }: { from: Square; random: Random },
): Move {
  const pick = random.draw(Number(row !== from.row) + Number(col !== from.col));
  const isVertical = row !== from.row && pick === 0;
  return MOVES[isVertical ? Number(row > from.row) : 2 + Number(col > from.col)];
}

/**
 * The items that a greedy player may head for, row by row: the nearest of those that no rival is
 * strictly nearer to, or failing that the nearest of all.
 */
function targetsOf(view: BotView): Square[] {
  // A rival who is nearer to an item is also nearer to every item behind it in its row. So each row
  // has only two candidates: the first to the left and the first to the right.
  const candidates: Square[] = [];
  for (let row = 0; row < view.size; row++) {
    for (const col of [view.itemToLeft(row), view.itemToRight(row)]) {
      if (col >= 0) candidates.push({ row, col });
    }
  }
  const { rivals } = view;
  const safe = candidates.filter(({ row, col }) =>
    rivals.every((rival) => steps(rival, row, col) >= steps(view, row, col))
  );
  const items = safe.length > 0 ? safe : candidates;
  const nearest = Math.min(...items.map(({ row, col }) => steps(view, row, col)));
  return items.filter(({ row, col }) => steps(view, row, col) === nearest);
}
