import { MAX_RUNS } from "../../batch/experiment.ts";
import { flagOf } from "../../engine/rules.ts";
import { grouped, listed } from "../../engine/text.ts";
import { meritOf, type Results } from "../../questions/tournament/results.ts";
import type { TournamentResult } from "../../questions/tournament/standings.ts";
import {
  dealingRule,
  TOURNAMENT_RUNS,
  tournamentQuestion,
} from "../../questions/tournament/tournament.ts";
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

function view({ standings, pairings }: TournamentResult, { subject, measures }: Asked): AnswerText {
  const bots = standings.map(({ bot }) => bot), [first] = standings, seeds = pairings[0].games / 2;
  const hasScores = first.score !== undefined, merits = standings.map(meritOf);
  const margins = merits.map(({ low, high }) => (high - low) / 2);
  const figures = new Figures(hasScores ? "real" : "binary", margins);
  const merit = (results: Results): string => figures.plain(meritOf(results).value);
  const width = Math.max(...merits.map(({ high }) => figures.plain(high).length));
  const rows = standings.map((results, i) => [
    results.bot,
    ...[results.games, results.wins, results.draws].map(grouped),
    merit(results),
    `${figures.plain(merits[i].low)} to ${figures.plain(merits[i].high).padStart(width)}`,
  ]);

  const byBot = Map.groupBy(pairings, ({ bot }) => bot);
  const met = (bot: string, other: string): Results =>
    byBot.get(bot)!.find(({ opponent }) => opponent === other)!;
  const beats = (a: string, b: string): boolean => meritOf(met(a, b)).low > meritOf(met(b, a)).high;
  const cell = (a: string, b: string): string =>
    a === b ? "" : merit(met(a, b)) + (beats(a, b) ? "*" : " ");
  const level = bots.filter((_, i) => merits[i].value === merits[0].value);
  const unbeaten = bots.slice(1).filter((bot) => !beats(first.bot, bot));
  const best = `with ${hasScores ? "a mean score of " : ""}${merit(first)}`;
  const [a, b = a] = new Set(bots.map((bot) => bot.replace(/#.*/, "")));
  const dealings = new Set([`${a}+${b}`, `${b}+${a}`]);
  return {
    sentence: level.length > 1
      ? `${listed(level)} tie for first place, ${best}.`
      : unbeaten.length === 0
      ? `${first.bot} comes first, ${best}, and beats every other bot.`
      : `${first.bot} comes first, ${best}, but does not clearly beat ${listed(unbeaten, "or")}.`,
    tables: [
      [["bot", "games", "wins", "draws", hasScores ? "score" : "share", "95% interval"], ...rows],
      [["against", ...bots], ...bots.map((a) => [a, ...bots.map((b) => cell(a, b))])],
    ],
    notes: [
      `Every pairing played the same ${grouped(seeds)} seeds from every seat. ` +
      `${hasScores ? "" : "A draw counts half. "}A * marks a clear win for the row's bot.`,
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
