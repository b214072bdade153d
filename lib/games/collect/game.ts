// The built-in game: the rules of plain/, with all that only a built-in game has.
import type { GameSpec } from "../../engine/game.ts";
import { listed, quote } from "../../engine/text.ts";
import { type Board, type Move, MOVES } from "./plain/board.ts";
import { LiveBotView } from "./plain/bot.ts";
import { BOTS } from "./plain/bots.ts";
import {
  type CollectMeasureKinds,
  describeMeasure,
  measure,
  measuresFor,
} from "./plain/measures.ts";
import { COLUMNS, RULES } from "./plain/rules.ts";
import { isOver, serveMessages } from "./plain/serve.ts";
import { setUp } from "./plain/setup.ts";
import { describeEvent } from "./plain/words.ts";
import { HUMAN, type Seating, seatPlayers } from "./seating.ts";
import { chooseGreedily } from "./targets.ts";
import { narrateCollect } from "./text_view.ts";

const [GREEDY] = BOTS;

/** Players race for items on a board. */
export const collect: GameSpec<typeof RULES, CollectMeasureKinds, Board, Move, Seating> = {
  name: "collect",
  number: 2,
  summary: "players race for items on a square board",
  rules: RULES,
  columns: COLUMNS,
  measures: measuresFor,
  actors: ({ seats }) => seats.length,
  setup: ({ rules: { rules, seats }, random, emit }) => setUp(random, { rules, seats, emit }),
  choose(board, { rules: { bots, botPace }, actor: seat, random }) {
    const bot = bots[seat];
    if (bot === undefined || (botPace > 1 && (board.tick + 1) % botPace !== 0)) return "stay";
    if (bot === GREEDY) return chooseGreedily(board, seat, random);
    return bot.choose(new LiveBotView(board, seat), random);
  },
  apply: (board, { rules: { rules }, choices, emit }) =>
    serveMessages(board, choices, { rules, emit }),
  isOver: (board, { rules }) => isOver(board, rules),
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
  loadKernel: () => import("./kernel/mod.ts"),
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
