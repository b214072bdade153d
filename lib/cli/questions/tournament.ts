import { MAX_RUNS } from "../../batch/experiment.ts";
import { flagOf } from "../../engine/rules.ts";
import { grouped, listed } from "../../engine/text.ts";
import { meritOf, type Results } from "../../questions/tournament/results.ts";
import { botOf, clearWins, type TournamentResult } from "../../questions/tournament/standings.ts";
import {
  dealingRule,
  TOURNAMENT_RUNS,
  tournamentQuestion,
} from "../../questions/tournament/tournament.ts";
import { sameInAll } from "../../statistics/words.ts";
import { Figures } from "../batch/figures.ts";
import type { Command } from "../command.ts";
import { type AnswerText, type Asked, questionCommand } from "./question_command.ts";

/** Plays bots against each other. */
export const command: Command = questionCommand({
  name: "tournament",
  usage: "tournament GAME [RULES] --bots A,B,C [FLAGS]",
  description: "Plays every pairing of the bots on the same seeds, from every seat, and gives " +
    "each bot's share of the wins, a draw counting half, and who beats whom. A game with " +
    "scores and no wins ranks them by their mean score.",
  flags: {
    bots: { value: "A,B,C", help: "the bots; one may be named twice" },
    runs: { value: "N", help: `seeds for each pairing (default ${grouped(TOURNAMENT_RUNS)})` },
  },
  examples: ["tournament collect --bots greedy,random --players 4"],
  ownRule: dealingRule,
  ask: (subject, args) =>
    tournamentQuestion(subject, {
      bots: args.text("bots")?.toLowerCase().split(",").map((name) => name.trim()),
      runs: args.whole("runs", { min: 2, max: MAX_RUNS }),
    }),
  view,
});

function view(result: TournamentResult, { subject, measures }: Asked): AnswerText {
  const { standings, pairings } = result;
  const bots = standings.map(({ bot }) => bot);
  const seeds = pairings[0].games / 2;
  const hasScores = standings[0].score !== undefined;
  const merits = standings.map(meritOf);
  const margins = merits.flatMap(({ low, high }) => low === undefined ? [] : (high! - low) / 2);
  const figures = new Figures(hasScores ? "real" : "binary", margins);
  const merit = (results: Results): string => figures.plain(meritOf(results).value);
  const width = Math.max(...merits.map(({ high }) => figures.plain(high).length));
  const rows = standings.map((results, i) => {
    const { low, high } = merits[i];
    const interval = low === undefined
      ? sameInAll(seeds)
      : `${figures.plain(low)} to ${figures.plain(high).padStart(width)}`;
    const counts = [results.games, results.wins, results.draws].map(grouped);
    return [results.bot, ...counts, merit(results), interval];
  });

  const wins = new Set(clearWins(result));
  const byBot = Map.groupBy(pairings, ({ bot }) => bot);
  const cell = (bot: string, other: string): string => {
    const pairing = byBot.get(bot)!.find(({ opponent }) => opponent === other);
    return pairing === undefined ? "" : merit(pairing) + (wins.has(pairing) ? "*" : " ");
  };
  const [a, b = a] = new Set(bots.map(botOf));
  const dealings = new Set([`${a}+${b}`, `${b}+${a}`]);
  return {
    sentence: sentenceOf(result, `${hasScores ? "a mean score of " : ""}${merit(standings[0])}`),
    tables: [
      [["bot", "games", "wins", "draws", hasScores ? "score" : "share", "95% interval"], ...rows],
      [["against", ...bots], ...bots.map((a) => [a, ...bots.map((b) => cell(a, b))])],
    ],
    notes: [
      `Every pairing played the same ${grouped(seeds)} seeds from every seat. ` +
      `${hasScores ? "" : "A draw counts half. "}A * marks a clear win for the row's bot: ` +
      "luck alone gives any * less than 1 time in 20.",
    ],
    confirmation: {
      command: "batch",
      flags: [
        ["vary", `${flagOf(dealingRule(subject.game)!)}=${[...dealings].join()}`],
        ...subject.firstSeed ? [["first-seed", subject.firstSeed] as const] : [],
        ["runs", seeds],
        ["measure", Object.keys(measures).join()],
      ],
    },
  };
}

/** Who comes first, with that figure. A bot's own copies are no rivals of it. */
function sentenceOf(result: TournamentResult, figure: string): string {
  const [first] = result.standings;
  const rivals = result.standings.filter(({ bot }) => botOf(bot) !== botOf(first.bot));
  const level = (rivals.length > 0 ? rivals : result.standings.slice(1))
    .filter((results) => meritOf(results).value === meritOf(first).value).map(({ bot }) => bot);
  if (level.length > 0) {
    return `${listed([first.bot, ...level])} tie for first place on these seeds, with ${figure}.`;
  }
  const beaten = clearWins(result).filter(({ bot }) => bot === first.bot)
    .map(({ opponent }) => opponent);
  const unbeaten = rivals.map(({ bot }) => bot).filter((bot) => !beaten.includes(bot));
  return unbeaten.length === 0
    ? `${first.bot} comes first, with ${figure}, and beats every other bot.`
    : `${first.bot} comes first on these seeds, with ${figure}, but does not clearly beat ` +
      `${listed(unbeaten, "or")}.`;
}
