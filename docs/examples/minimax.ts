// A perfect player of noughts and crosses, which knows none of its rules.
import { defineBot, type Position } from "@lockstep/lockstep";

/** The result that a seat can force: 1 for a win, 0.5 for a draw and 0 for a loss. */
function valueOf(position: Position, seat: number, [least, most] = [0, 1]): number {
  if (position.isOver) return position.results[seat];
  const isMine = position.seat === seat;
  for (const move of position.moves) {
    const value = valueOf(position.after(move), seat, [least, most]);
    if (isMine) least = Math.max(least, value);
    else most = Math.min(most, value);
    // Alpha-beta pruning: the other side has a better way than to let the game come here.
    if (least >= most) break;
  }
  return isMine ? least : most;
}

export const minimax = defineBot({
  name: "minimax",
  game: "noughts",
  choose({ moves, seat, lookAhead }) {
    const now = lookAhead();
    const values = moves.map((move) => valueOf(now.after(move), seat));
    return moves[values.indexOf(Math.max(...values))];
  },
});
