import type { Emit } from "../../../engine/data.ts";
import { type Board, hasItem, type Move, toggleItem } from "./board.ts";
import type { CollectRules } from "./rules.ts";

/** Serves each player's message, in priority order. Nothing else changes the board. */
export function serveMessages(
  board: Board,
  messages: readonly (Move | null)[],
  { rules, emit }: { rules: CollectRules; emit: Emit },
): void {
  for (const seat of servingOrder(board, rules.priority)) {
    const message = messages[seat];
    if (message === null) continue;
    movePlayer(board, seat, message, emit);
    takeItem(board, seat, emit);
  }
}

/** Whether the game has ended. */
export function isOver(board: Board, rules: CollectRules): boolean {
  return board.itemsLeft === 0 || board.tick >= rules.maxTicks;
}

/** The seats, in the order in which they are served in the board's tick. */
export function servingOrder(
  { tick, players }: Board,
  priority: CollectRules["priority"],
): number[] {
  const order = new Array<number>(players.length);
  let seat = (tick - 1) % players.length;
  for (let i = 0; i < players.length; i++, seat++) {
    if (seat === players.length) seat = 0;
    // An insertion sort is stable, so equal scores keep the rotation's order.
    let at = i;
    while (priority === "score" && at > 0 && players[order[at - 1]].score < players[seat].score) {
      order[at] = order[--at];
    }
    order[at] = seat;
  }
  return order;
}

function movePlayer(board: Board, seat: number, message: Move, emit: Emit): void {
  const player = board.players[seat];
  const row = player.row + Number(message === "down") - Number(message === "up");
  const col = player.col + Number(message === "right") - Number(message === "left");
  const moves = message !== "stay" && row >= 0 && row < board.size && col >= 0 && col < board.size;
  if (moves) {
    player.row = row;
    player.col = col;
  }
  const action = moves ? "move" : "stay";
  emit?.({ role: "player", id: seat + 1, action, detail: message, ...player });
}

function takeItem(board: Board, seat: number, emit: Emit): void {
  const player = board.players[seat];
  if (!hasItem(board, player.row, player.col)) return;
  toggleItem(board, player.row, player.col);
  board.itemsLeft--;
  player.score++;
  const detail = board.itemNumbers[player.row * board.size + player.col];
  emit?.({ role: "player", id: seat + 1, action: "collect", detail, ...player });
}
