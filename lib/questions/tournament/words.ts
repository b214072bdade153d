import { grouped, listed } from "../../engine/text.ts";
import { batchCall } from "../../options/batch.ts";
import type { Answered, Subject, Wording } from "../question.ts";
import { meritOf, type Results } from "./results.ts";
import { botOf, type TournamentResult } from "./standings.ts";
import { dealingRule } from "./tournament.ts";
import { alignEnds, describeEnds, formatFor, sameInAll } from "../../statistics/words.ts";

/** The answer in words. */
export function tell(
  answered: Answered<TournamentResult>,
  { subject }: { subject: Subject },
): Wording {
  const { result, measures } = answered;
  const { standings, pairings } = result;
  const bots = standings.map(({ bot }) => bot);
  const seeds = pairings[0].games / 2;
  const hasScores = standings[0].score !== undefined;
  const merits = standings.map(meritOf);
  const format = formatFor(merits, { isShare: !hasScores });
  const merit = (results: Results): string => format(meritOf(results).value);
  const intervals = alignEnds(merits.map((interval) => describeEnds(interval, format)));
  const rows = standings.map((results, i) => {
    const counts = [results.games, results.wins, results.draws].map(grouped);
    return [results.bot, ...counts, merit(results), intervals[i] || sameInAll(seeds)];
  });

  const byBot = Map.groupBy(pairings, ({ bot }) => bot);
  const cell = (bot: string, other: string): string => {
    const pairing = byBot.get(bot)!.find(({ opponent }) => opponent === other);
    return pairing === undefined ? "" : merit(pairing) + (pairing.lead === "clear" ? "*" : " ");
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
    confirmation: batchCall({
      rules: {},
      vary: { [dealingRule(subject.game)!]: [...dealings] },
      firstSeed: subject.firstSeed || undefined,
      runs: seeds,
      measures: Object.keys(measures),
    }),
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
  const unbeaten = result.pairings.filter(({ bot, opponent, lead }) =>
    bot === first.bot && botOf(opponent) !== botOf(bot) && lead !== "clear"
  );
  if (unbeaten.length === 0) {
    return `${first.bot} comes first, with ${figure}, and beats every other bot.`;
  }
  const opening = `${first.bot} comes first on these seeds, with ${figure}`;
  const doubtful = unbeaten.filter(({ lead }) => lead === undefined)
    .map(({ opponent }) => opponent);
  if (doubtful.length > 0) {
    return `${opening}, but does not clearly beat ${listed(doubtful, "or")}.`;
  }
  const led = listed(unbeaten.map(({ opponent }) => opponent));
  const seeds = grouped(unbeaten[0].games / 2);
  return `${opening}. Its lead over ${led} is the same on all ${seeds} of them.`;
}
