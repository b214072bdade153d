import { type LiveStatus, TICK_MS } from "../../../engine/keyboard.ts";
import { grouped, type Paint, printable, type Style } from "../../../engine/text.ts";
import { type Board, standing } from "../plain/board.ts";
import type { Seating } from "../seating.ts";
import { seatStyle, verdict } from "../text_view.ts";

/** With the largest derived board this makes 79 columns: erasing from the 80th would clear it. */
export const PANEL_WIDTH = 26;

/** All that the screen shows. */
export type Status = LiveStatus<Board, Seating>;

/** The lines beside the board. Their number never changes during a game. */
export function drawPanel(status: Status, paint: Paint): string[] {
  const keys = status.keys
    .map((names, seat) => paint(seatStyle(seat), spread(names, `player ${seat + 1}`)));
  return [
    ...drawScores(status, paint),
    "",
    ...drawPhase(status, paint),
    "",
    ...keys,
    spread(
      status.phase === "over" ? `r rematch (${seconds(status.countdownMs)})` : "p pause",
      "q quit",
    ),
    paint("dim", spread("* item", "& shared square")),
  ];
}

/** The top of the panel: the scores, and what is left of the items and the time. */
export function drawScores(status: Status, paint: Paint): string[] {
  const { state: board, seed, rules: { rules: { maxTicks }, seats } } = status;
  const scores = board.players.map(({ score }, seat) => {
    const line = spread(`Player ${seat + 1}  ${printable(seats[seat])}`, grouped(score));
    return paint("bold", paint(seatStyle(seat), line));
  });
  return [
    paint("bold", "C O L L E C T"),
    paint("dim", `seed ${seed}`),
    "",
    ...scores,
    drawShares(board, paint),
    "",
    spread("Items left", `${grouped(board.itemsLeft)} of ${grouped(board.items)}`),
    spread("Time left", clock((maxTicks - board.tick) * TICK_MS)),
  ];
}

/** A bar of all the items: each player's share of them, then those that are left. */
function drawShares({ players, items }: Board, paint: Paint): string {
  let taken = 0;
  let drawn = 0;
  let bar = "";
  players.forEach(({ score }, seat) => {
    taken += score;
    const end = Math.floor(PANEL_WIDTH * taken / items);
    // Neighbours differ in shade, so that the shares can be told apart without colour.
    bar += paint(seatStyle(seat), (seat % 2 === 0 ? "█" : "▒").repeat(end - drawn));
    drawn = end;
  });
  return bar + paint("dim", "─".repeat(PANEL_WIDTH - drawn));
}

function drawPhase({ state: board, phase, countdownMs }: Status, paint: Paint): string[] {
  const notice = (style: Style, headline: string, hint: string): string[] => [
    paint("bold", paint(style, headline)),
    hint,
  ];
  if (phase === "ready") {
    return notice("yellow", `Get ready: ${seconds(countdownMs)}`, "Move to start now.");
  }
  if (phase === "paused") return notice("yellow", "Paused", "Press p to carry on.");
  if (phase === "playing") return notice("green", "Go!", "Take the most items.");
  const { winner } = standing(board);
  const cause = board.itemsLeft === 0 ? "The last item is gone." : "Time is up.";
  return notice(winner < 0 ? "yellow" : seatStyle(winner), verdict(board), cause);
}

/** A line of the panel with text at both ends. The left gives way if they would meet. */
function spread(left: string, right: string): string {
  const room = PANEL_WIDTH - right.length - 1;
  return `${left.slice(0, room).padEnd(room)} ${right}`;
}

function seconds(ms: number): number {
  return Math.ceil(ms / 1_000);
}

function clock(ms: number): string {
  return `${Math.floor(seconds(ms) / 60)}:${String(seconds(ms) % 60).padStart(2, "0")}`;
}
