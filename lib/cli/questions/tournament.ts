import { MAX_RUNS } from "../../batch/experiment.ts";
import { flagOf } from "../../engine/rules.ts";
import { grouped, listed } from "../../engine/text.ts";
import {
  dealingRule,
  TOURNAMENT_RUNS,
  tournamentQuestion,
  type TournamentResult,
} from "../../questions/tournament/tournament.ts";
import { Figures } from "../batch/figures.ts";
import type { Command } from "../command.ts";
import { type Asked, questionCommand, type View } from "./skeleton.ts";

/** Plays bots against each other. */
export const command: Command = questionCommand({
  name: "tournament",
  usage: "tournament GAME [RULES] --bots A,B,C [FLAGS]",
  description: "Plays every pairing of the bots on the same seeds, from every seat, and gives " +
    "each bot's share of the wins, a draw counting half, and who beats whom.",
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

function view({ standings, pairings }: TournamentResult, { subject, measures }: Asked): View {
  const bots = standings.map(({ bot }) => bot), [first, second] = standings;
  const figures = new Figures("binary", standings.map(({ ciLow, ciHigh }) => (ciHigh - ciLow) / 2));
  const percent = (share: number): string => figures.plain(share);
  const width = Math.max(...standings.map(({ ciHigh }) => percent(ciHigh).length));
  const rows = standings.map(({ bot, games, wins, draws, share, ciLow, ciHigh }) => [
    bot,
    ...[games, wins, draws].map(grouped),
    percent(share),
    `${percent(ciLow)} to ${percent(ciHigh).padStart(width)}`,
  ]);
  const grid = bots.map((bot) => {
    const cells = pairings.filter((pairing) => pairing.bot === bot).map((pairing) =>
      percent(pairing.share) + (pairing.ciLow > 0.5 || pairing.ciHigh < 0.5 ? "*" : " ")
    );
    return [bot, ...cells.toSpliced(bots.indexOf(bot), 0, "")];
  });
  const level = standings.filter(({ share }) => share === first.share).map(({ bot }) => bot);
  const unbeaten = pairings.filter(({ bot, ciLow }) => bot === first.bot && ciLow <= 0.5)
    .map(({ opponent }) => opponent);
  const [a, b] = [first, second].map(({ bot }) => bot.replace(/#.*/, ""));
  const dealings = new Set([`${a}+${b}`, `${b}+${a}`]), seeds = pairings[0].games / 2;
  return {
    sentence: level.length > 1
      ? `${listed(level)} tie for first place, with ${percent(first.share)}.`
      : `${first.bot} comes first, with ${percent(first.share)}, ` +
        (unbeaten.length === 0
          ? "and beats every other bot."
          : `but does not clearly beat ${listed(unbeaten, "or")}.`),
    tables: [
      [["bot", "games", "wins", "draws", "share", "95% interval"], ...rows],
      [["against", ...bots], ...grid],
    ],
    notes: [
      `Every pairing played the same ${grouped(seeds)} seeds from every seat. A draw counts ` +
      "half, and * marks an interval without 50%.",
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
