// Collect, as a plug-in to edit. Its rules are described in the manual's games.md.
//
//   rules.ts      the rules that can be set
//   setup.ts      the board, and where the players and the items start
//   serve.ts      a tick: who is served first, how players move and take items, and the end
//   bots.ts       how the players choose
//   measures.ts   the measures
//   board.ts      the state
import { defineGame } from "@lockstep/lockstep";
import { type Bot, LiveBotView } from "./bot.ts";
import { BOTS, dealBots } from "./bots.ts";
import { frame } from "./frame.ts";
import { describeMeasure, measure, measuresFor } from "./measures.ts";
import { type CollectRules, COLUMNS, RULES } from "./rules.ts";
import { isOver, serveMessages } from "./serve.ts";
import { setUp } from "./setup.ts";
import { describeEvent } from "./words.ts";

export default defineGame({
  name: "collect",
  // A seed draws what it draws in the built-in game, so the two can be compared seed by seed.
  variantOf: "collect",
  summary: "a variant of collect",
  rules: RULES,
  columns: COLUMNS,
  measures: measuresFor,
  // The rule `bots` chooses among these and any that other plug-ins define for collect.
  players: BOTS,
  prepareRules,

  // Each player is an actor, and its choice is its move.
  actors: ({ bots }) => bots.length,
  setup: ({ rules: { rules, seats }, random, emit }) => setUp(random, { rules, seats, emit }),
  choose: (board, { rules: { bots }, actor: seat, random }) =>
    bots[seat].choose(new LiveBotView(board, seat), random),
  apply: (board, { rules: { rules }, choices, emit }) =>
    serveMessages(board, choices, { rules, emit }),
  isOver: (board, { rules }) => isOver(board, rules),
  measure,

  describeMeasure,
  describeEvent,
  frame,
});

/** What all runs under these rules share. The other methods get it as their `rules`. */
function prepareRules(
  rules: CollectRules,
  { players }: { players: readonly object[] },
): { rules: CollectRules; bots: Bot[]; seats: string[] } {
  const bots = dealBots(players as Bot[], rules.players);
  return { rules, bots, seats: bots.map(({ name }) => name) };
}
