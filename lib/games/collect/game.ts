import type { Measures } from "../../engine/data.ts";
import type { GameSpec } from "../../engine/game.ts";
import { listed, quote } from "../../engine/text.ts";
import { type Board, type Move, MOVES, standing } from "./board.ts";
import { LiveBotView } from "./bot.ts";
import { BOTS } from "./bots.ts";
import { COLLECT_RULES, type CollectMeasureKinds, describeMeasure } from "./rules.ts";
import { HUMAN, type Seating, seatPlayers } from "./seating.ts";
import { serveMessages } from "./serve.ts";
import { setUp } from "./setup.ts";
import { narrateCollect } from "./text_view.ts";
import { describeEvent } from "./words.ts";

const SEATS = Array.from({ length: COLLECT_RULES.players.max }, (_, seat) => seat + 1);
const WINS = SEATS.map((seat) => `win_${seat}`);
const SCORES = SEATS.map((seat) => `score_${seat}`);

/** Players race for items on a board. */
export const collect: GameSpec<typeof COLLECT_RULES, CollectMeasureKinds, Board, Move, Seating> = {
  name: "collect",
  number: 2,
  summary: "players race for items on a square board",
  rules: COLLECT_RULES,
  columns: ["row", "col", "score"],
  measures: ({ players }) => ({
    size: "whole",
    items: "whole",
    ticks: "whole",
    margin: "whole",
    draw: "binary",
    ...Object.fromEntries(WINS.slice(0, players).map((name) => [name, "binary"])),
    ...Object.fromEntries(SCORES.slice(0, players).map((name) => [name, "whole"])),
  }),
  actors: ({ seats }) => seats.length,
  setup: ({ rules: { rules, seats }, random, emit }) => setUp(random, { rules, seats, emit }),
  choose(board, { rules: { bots, botPace }, actor: seat, random }) {
    const bot = bots[seat];
    if (bot === undefined || (botPace > 1 && (board.tick + 1) % botPace !== 0)) return "stay";
    return bot.choose(new LiveBotView(board, seat), random);
  },
  apply: (board, { rules: { rules }, choices, emit }) =>
    serveMessages(board, choices, { rules, emit }),
  isOver: (board, { rules }) => board.itemsLeft === 0 || board.tick >= rules.maxTicks,
  measure,

  examples: [
    "run collect --seed 1 --players 4 --bots greedy+random",
    "batch collect --vary priority=score,rotate --measure margin",
  ],
  describeMeasure,
  prepareRules: seatPlayers,
  viewFor: (board) => ({ ...board, itemNumbers: [] }),
  describeEvent,
  narrateRun: narrateCollect,
  loadThreads: async () => (await import("./threads/mod.ts")).threads,
  playerKind: {
    noun: "bot",
    rule: "bots",
    known: BOTS,
    reserved: [HUMAN],
    answers: {
      choose: (move: Move) =>
        MOVES.includes(move)
          ? undefined
          : `chose ${quote(move)}, but a move is ${listed(MOVES, "or")}`,
    },
  },
  conditionKeys: ["humans", "botPace"],
  recallChoice({ role, id = 0, action, detail }, { seats }) {
    const choice = MOVES.find((move) => move === detail);
    const isMessage = role === "player" && (action === "move" || action === "stay");
    return isMessage && seats[id - 1] === HUMAN && choice ? { actor: id - 1, choice } : undefined;
  },
  loadPicture: () => import("./picture/mod.ts"),
  loadKeyboard: () => import("./keyboard/mod.ts"),
};

function measure(board: Board): Measures<CollectMeasureKinds> {
  const { size, items, tick: ticks, players } = board;
  const { winner, margin } = standing(board);
  const measures: Record<string, number> = { size, items, ticks, margin, draw: Number(winner < 0) };
  players.forEach((_, seat) => measures[WINS[seat]] = Number(seat === winner));
  players.forEach(({ score }, seat) => measures[SCORES[seat]] = score);
  return measures as Measures<CollectMeasureKinds>;
}
