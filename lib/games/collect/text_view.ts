import type { Narrator } from "../../engine/game.ts";
import { counted, type Paint, type Style } from "../../engine/text.ts";
import { type Board, hasItem, standing } from "./plain/board.ts";
import type { CollectRules } from "./plain/rules.ts";
import { deriveSize } from "./plain/setup.ts";

const SEAT_STYLES: readonly Style[] = ["cyan", "magenta", "green", "blue"];
const LARGEST_BOARD_SHOWN = 60;
const BAR_WIDTH = 30;

/** The look of a seat, from 0. */
export function seatStyle(seat: number): Style {
  return SEAT_STYLES[seat % SEAT_STYLES.length];
}

/** One square as a character: a player's number, `&` for several, `*` for an item, or `.`. */
export function drawSquare(board: Board, row: number, col: number, paint: Paint): string {
  const seats = board.players.flatMap((at, seat) => at.row === row && at.col === col ? [seat] : []);
  if (seats.length > 1) return paint("bold", "&");
  if (seats.length === 1) return paint("bold", paint(seatStyle(seats[0]), String(seats[0] + 1)));
  return hasItem(board, row, col) ? paint("yellow", "*") : paint("dim", ".");
}

/** Shows the board's size with its derivation, the board at the start and the end, and the scores. */
export function narrateCollect(
  { rules, seats }: { rules: CollectRules; seats: readonly string[] },
  paint: Paint,
): Narrator<Board> {
  const picture = (board: Board): string[] => {
    if (board.size > LARGEST_BOARD_SHOWN) return [paint("dim", "  (too large to draw)")];
    const line = Array.from({ length: board.size }, (_, i) => i);
    return line.map((row) =>
      `  ${line.map((col) => drawSquare(board, row, col, paint)).join(" ")}`
    );
  };
  const scores = ({ players, items }: Board): string[] => {
    const width = Math.max(...seats.map((bot) => bot.length));
    return players.map(({ score }, seat) => {
      const bar = paint(seatStyle(seat), "█".repeat(Math.round(BAR_WIDTH * score / items)));
      const points = String(score).padStart(String(items).length);
      return `  Player ${seat + 1}  ${seats[seat].padEnd(width)}  ${points} ${bar}`.trimEnd();
    });
  };
  return {
    hear: () => [],
    show(board, isOver) {
      if (board.tick === 0) {
        const title = `At the start: ${counted(board.items, "item")} (*)`;
        return ["", explainSize(board, rules), "", paint("bold", title), ...picture(board)];
      }
      if (!isOver) return [];
      const title = `After ${counted(board.tick, "tick")}: ${
        counted(board.itemsLeft, "item")
      } left`;
      const ending = ["", ...scores(board), "", paint("bold", verdict(board))];
      return ["", paint("bold", title), ...picture(board), ...ending];
    },
  };
}

function explainSize({ roll, size }: Board, rules: CollectRules): string {
  const board = `The board is ${size} x ${size}`;
  if (rules.size !== undefined) return `${board}, as --size says.`;
  const { quotient, remainder } = deriveSize(roll);
  const raised = remainder === size ? "" : `, + 15 = ${size}`;
  return `${board}: r = ${roll}, floor(2375 / (5 * ${roll})) = ${quotient}, ` +
    `mod 25 = ${remainder}${raised}.`;
}

/** Who won and by how much, as a sentence. */
export function verdict(board: Board): string {
  const { winner, margin } = standing(board);
  return winner < 0 ? "It is a draw." : `Player ${winner + 1} wins by ${margin}.`;
}
