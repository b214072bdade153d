import type { Measures } from "../../../engine/data.ts";
import { type Board, standing } from "./board.ts";
import { type CollectRules, RULES } from "./rules.ts";

const SEATS = Array.from({ length: RULES.players.max }, (_, seat) => seat + 1);
const WINS = SEATS.map((seat) => `win_${seat}`);
const SCORES = SEATS.map((seat) => `score_${seat}`);

/** The measures of collect: five of the game, then a win and a score for each seat. */
export type CollectMeasureKinds = {
  readonly size: "whole";
  readonly items: "whole";
  readonly ticks: "whole";
  readonly margin: "whole";
  readonly draw: "binary";
  readonly [win: `win_${number}`]: "binary";
  readonly [score: `score_${number}`]: "whole";
};

/** The measures of a game with this many players. */
export function measuresFor({ players }: CollectRules): CollectMeasureKinds {
  return {
    size: "whole",
    items: "whole",
    ticks: "whole",
    margin: "whole",
    draw: "binary",
    ...Object.fromEntries(WINS.slice(0, players).map((name) => [name, "binary"])),
    ...Object.fromEntries(SCORES.slice(0, players).map((name) => [name, "whole"])),
  };
}

/** The measures as they would be if the game ended here. */
export function measure(board: Board): Measures<CollectMeasureKinds> {
  const { size, items, tick: ticks, players } = board;
  const { winner, margin } = standing(board);
  const measures: Record<string, number> = { size, items, ticks, margin, draw: Number(winner < 0) };
  players.forEach((_, seat) => measures[WINS[seat]] = Number(seat === winner));
  players.forEach(({ score }, seat) => measures[SCORES[seat]] = score);
  return measures as Measures<CollectMeasureKinds>;
}

const MEANINGS = new Map([
  ["size", "the side of the board"],
  ["items", "items on the board at the start"],
  ["ticks", "ticks played"],
  ["margin", "the highest score less the next"],
  ["draw", "whether the highest score is shared"],
]);

/** What a measure means. */
export function describeMeasure(name: string): string | undefined {
  const [, what, seat] = /^(win|score)_(\d)$/.exec(name) ?? [];
  if (what === undefined) return MEANINGS.get(name);
  return what === "win" ? `whether player ${seat} wins` : `items taken by player ${seat}`;
}
