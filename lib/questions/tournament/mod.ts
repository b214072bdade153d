import { MAX_RUNS } from "../../experiments/experiment.ts";
import { grouped } from "../../engine/text.ts";
import { namesOption, wholeOption } from "../../options/option.ts";
import type { Answered, CellTable, Chart, QuestionKind } from "../question.ts";
import { meritOf, type Results } from "./results.ts";
import type { TournamentResult } from "./standings.ts";
import {
  dealingRule,
  TOURNAMENT_RUNS,
  tournamentQuestion,
  type TournamentRequest,
} from "./tournament.ts";
import { tell } from "./words.ts";

/** Plays bots against each other. */
export const kind: QuestionKind<TournamentRequest, TournamentResult> = {
  usage: "GAME [RULES] --bots A,B,C [FLAGS]",
  description: "Plays a round-robin tournament between bots, and ranks them.",
  details: [
    "Every pair of bots plays the same seeds from every seat. The result is each bot's share " +
    "of the wins, with a draw counted as half, and a table of who beats whom. If the game " +
    "has scores but no winner, the bots are ranked by their mean score.",
  ],
  examples: ["tournament collect --bots greedy,random --players 4"],
  options: {
    bots: namesOption({ value: "A,B,C", help: "the bots that compete; a bot can be listed twice" }),
    runs: wholeOption(
      `number of seeds for each pair of bots (default ${grouped(TOURNAMENT_RUNS)})`,
      {
        min: 2,
        max: MAX_RUNS,
      },
    ),
  },
  ownRule: dealingRule,
  ask: tournamentQuestion,
  files: {
    tournament: { table: ({ result }) => resultsTable(result.standings, ["bot"]) },
    pairings: { table: ({ result }) => resultsTable(result.pairings, ["bot", "opponent"]) },
  },
  tell,
  charts,
};

function resultsTable<Key extends string>(
  rows: readonly (Results & Record<Key, string>)[],
  keys: readonly Key[],
): CellTable {
  const scores = rows[0].score === undefined ? [] : ["score", "score_low", "score_high"];
  return [
    [...keys, "games", "wins", "draws", "share", "ci_low", "ci_high", ...scores],
    ...rows.map((row) => [
      ...keys.map((key) => row[key]),
      ...[row.games, row.wins, row.draws],
      ...[row.share, row.ciLow, row.ciHigh].map((share) => share.toFixed(6)),
      ...[row.score, row.scoreLow, row.scoreHigh].slice(0, scores.length),
    ]),
  ];
}

function charts({ result: { standings, pairings } }: Answered<TournamentResult>): Chart[] {
  const isShare = standings[0].score === undefined;
  const merit = isShare ? "share of the wins" : "mean score";
  const axis = { quantity: merit, column: isShare ? "share" : "score", isShare };
  return [
    {
      ...axis,
      title: "Each bot against all the others",
      note: `Each bot's ${merit}, with its 95% confidence interval` +
        `${isShare ? "" : " if the result varies by seed"}.`,
      along: "bot",
      rows: standings.map((results) => ({ name: results.bot, ...meritOf(results) })),
    },
    {
      ...axis,
      title: "Each bot against each opponent",
      note: `Each tile is the ${merit} for the bot in its row.`,
      along: "opponent",
      down: "bot",
      names: standings.map(({ bot }) => bot),
      tiles: pairings.map((results) => {
        const { bot, opponent } = results;
        return { name: `${bot} against ${opponent}`, x: opponent, y: bot, ...meritOf(results) };
      }),
    },
  ];
}
