// Kuhn poker: three cards, one for each player, an ante of 1 and one bet of 1.
import { defineBot, defineGame } from "@lockstep/lockstep";

const CARDS = ["J", "Q", "K"];

function isHandOver(moves: readonly string[]): boolean {
  return moves.length >= 2 && moves.at(-1) !== "bet";
}

/** Returns the seat that did not fold or, at a showdown, the seat with the higher card. */
function winnerOf(cards: readonly string[], moves: readonly string[]): number {
  const lastToMove = (moves.length - 1) % 2;
  if (moves.at(-1) === "fold") return 1 - lastToMove;
  return CARDS.indexOf(cards[0]) > CARDS.indexOf(cards[1]) ? 0 : 1;
}

export const kuhn = defineGame({
  name: "kuhn",
  summary: "Kuhn poker",
  rules: {},
  measures: { score_1: "whole", score_2: "whole" },
  setup: ({ random }) => ({ cards: random.shuffle([...CARDS]), moves: [] as string[] }),
  turns: {
    toMove: ({ moves }) => moves.length % 2,
    legalMoves: ({ moves }) => moves.includes("bet") ? ["call", "fold"] : ["check", "bet"],
    view: ({ cards, moves }, { seat }) => ({ card: cards[seat], moves }),
    // The opponent holds either of the other two cards, with equal probability.
    imagine({ card, moves }, { seat, random }) {
      const others = random.shuffle(CARDS.filter((other) => other !== card));
      return { cards: others.toSpliced(seat, 0, card), moves };
    },
  },
  apply({ moves }, { move }) {
    moves.push(move);
  },
  isOver: ({ moves }) => isHandOver(moves),
  measure({ cards, moves }) {
    if (!isHandOver(moves)) return {};
    const stake = moves.at(-1) === "call" ? 2 : 1;
    const firstGain = winnerOf(cards, moves) === 0 ? stake : -stake;
    return { score_1: firstGain, score_2: -firstGain };
  },
  // A player sees only their own card. In a replay `viewer` is undefined, and both cards show.
  frame: ({ cards, moves }, _rules, { seat: viewer }) => ({
    cells: [0, 1].map((seat) => [
      { kind: ["first", "second"][seat], label: (viewer ?? seat) === seat ? cards[seat] : "?" },
      { label: moves[seat] },
      { label: moves[seat + 2] },
    ]),
  }),
});

// The Nash equilibrium strategy. Every value of `bluff` from 0 to 1/3 is equally good.
export const optimal = defineBot({
  name: "optimal",
  game: kuhn,
  parameters: {
    bluff: { kind: "real", default: 0.2, min: 0, max: 1, help: "chance to open on a jack" },
  },
  choose({ view, moves }, random, { bluff }) {
    // For each history of moves, the probability of betting or calling with a jack, queen and king.
    const chances: Record<string, number[]> = {
      "": [bluff, 0, 3 * bluff],
      "check": [1 / 3, 0, 1],
      "bet": [0, 1 / 3, 1],
      "check bet": [0, bluff + 1 / 3, 1],
    };
    const chance = chances[view.moves.join(" ")][CARDS.indexOf(view.card)];
    const pays = random.float() < chance;
    const isFacingBet = moves.includes("call");
    if (isFacingBet) return pays ? "call" : "fold";
    return pays ? "bet" : "check";
  },
});
