import type { EventData } from "../../engine/game.ts";
import { counted } from "../../engine/text.ts";
import type { Board } from "../../games/collect/board.ts";
import { verdict } from "../../games/collect/text_view.ts";
import { type CollectFrame, type CollectSetting, collectView } from "../browser/collect_view.ts";
import type { Line } from "../browser/film.ts";
import type { Camera } from "./camera.ts";

/** Films collect. The items are kept once, so a frame is only the players. */
export function collectCamera(): Camera<Board, CollectSetting, CollectFrame> {
  const seats: string[] = [], items: number[] = [], hauls: number[][] = [];
  let size = 0;

  const tell = ({ role, id = 0, action, detail, row, col, score }: EventData): Line[] => {
    const square = Number(row) * size + Number(col), place = `row ${row}, column ${col}`;
    const player = `Player ${id}`;
    if (role === "item") {
      items.push(square);
      return [];
    }
    switch (action) {
      case "draw":
        size = Number(detail);
        return [["note", `The board is ${size} × ${size}.`]];
      case "join":
        seats.push(String(detail));
        hauls.push([]);
        return [["note", `${player} (${detail}) starts at ${place}.`]];
      case "collect":
        hauls[id - 1].push(square);
        return [["gain", `${player} takes item ${detail}, and has ${score}.`]];
      case "move":
        return [["note", `${player} moves ${detail} to ${place}.`]];
      default:
        return [[
          "plain",
          `${player} ${detail === "stay" ? "stays" : "hits the edge"} at ${place}.`,
        ]];
    }
  };

  return {
    view: collectView,
    unit: "tick",
    ticksPerSecond: 8,
    tell(events) {
      const lines = events.flatMap(tell);
      if (events[0].action !== "draw") return lines;
      return [...lines, ["note", `The board holds ${counted(items.length, "item")}.`]];
    },
    frame: ({ players }) =>
      players.map(({ row, col, score }) => ({ square: row * size + col, score })),
    setting: () => ({ size, seats, items: items.sort((a, b) => a - b), hauls }),
    outcome: (board) => `${verdict(board)} The game took ${counted(board.tick, "tick")}.`,
  };
}
