import type { Conditions, Game, Measures, Mechanics } from "../../engine/game.ts";
import { type Board, type Move, MOVES, standing } from "./board.ts";
import { type Bot, LiveBotView } from "./bot.ts";
import { COLLECT_RULES, type CollectRules } from "./rules.ts";
import { serveMessages } from "./serve.ts";
import { setUp } from "./setup.ts";
import { narrateCollect } from "./text_view.ts";

const SEATS = Array.from({ length: COLLECT_RULES.players.max }, (_, seat) => seat + 1);
const WINS = SEATS.map((seat) => `win_${seat}`), SCORES = SEATS.map((seat) => `score_${seat}`);

/** Players race for items on a board, played by these bots. */
export function createCollect(bots: readonly Bot[]): Game {
  const values = bots.map(({ name }) => name);
  return {
    name: "collect",
    number: 2,
    summary: "players race for items on a square board",
    rules: { ...COLLECT_RULES, bots: { ...COLLECT_RULES.bots, values } },
    columns: ["row", "col", "score"],
    measures: ({ players }: CollectRules) => ({
      size: "whole",
      items: "whole",
      ticks: "whole",
      margin: "whole",
      draw: "binary",
      ...Object.fromEntries(WINS.slice(0, players).map((name) => [name, "binary"])),
      ...Object.fromEntries(SCORES.slice(0, players).map((name) => [name, "whole"])),
    }),
    prepare: (rules: CollectRules, conditions) => prepare(rules, { bots, ...conditions }),
  };
}

function prepare(
  rules: CollectRules,
  { bots, humans = [], botPace = 1 }: Conditions & { bots: readonly Bot[] },
): Mechanics<Board, Move> {
  const dealt = rules.bots.split("+").map((name) => bots.find((bot) => bot.name === name)!);
  const seated = SEATS.slice(0, rules.players)
    .map((seat) => humans.includes(seat) ? undefined : dealt[(seat - 1) % dealt.length]);
  const seats = seated.map((bot) => bot?.name ?? "human");
  return {
    actors: rules.players,
    setup: (random, emit) => setUp(random, { rules, seats, emit }),
    inPlay: () => true,
    choose(board, seat, random) {
      const bot = seated[seat];
      if (bot === undefined || (board.tick + 1) % botPace !== 0) return "stay";
      return bot.choose(new LiveBotView(board, seat), random);
    },
    apply: (board, messages, emit) => serveMessages(board, messages as Move[], { rules, emit }),
    isOver: (board) => board.itemsLeft === 0 || board.tick >= rules.maxTicks,
    measure,
    view: (board) => ({ ...board, itemNumbers: [] }),
    recall({ role, id = 0, action, detail }) {
      const choice = MOVES.find((move) => move === detail);
      const isMessage = role === "player" && (action === "move" || action === "stay");
      return isMessage && humans.includes(id) && choice ? { actor: id - 1, choice } : undefined;
    },
    narrate: (paint) => narrateCollect({ rules, seats }, paint),
  };
}

function measure(board: Board): Measures {
  const { size, items, tick: ticks, players } = board;
  const { winner, margin } = standing(board);
  const measures: Record<string, number> = { size, items, ticks, margin, draw: Number(winner < 0) };
  players.forEach((_, seat) => measures[WINS[seat]] = Number(seat === winner));
  players.forEach(({ score }, seat) => measures[SCORES[seat]] = score);
  return measures;
}
