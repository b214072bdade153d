import type { MeasureKinds } from "../../engine/data.ts";
import { flagOf } from "../../engine/rules.ts";
import { counted } from "../../engine/text.ts";
import { figure } from "../../page/figures.ts";
import { type Markup, markup } from "../../page/markup.ts";
import type { Answered } from "../../questions/answer.ts";
import type { EffectsResult } from "../../questions/effects/effects.ts";
import type { FindResult } from "../../questions/find/find.ts";
import { meritOf, type Results } from "../../questions/tournament/results.ts";
import type { TournamentResult } from "../../questions/tournament/standings.ts";
import type { TuneResult } from "../../questions/tune/tune.ts";
import { card } from "../charts/card.ts";
import { type ChartPoint, estimates } from "../charts/estimates.ts";
import { describeEstimate, isDrawable } from "../charts/intervals.ts";
import { heatMap } from "../charts/heat_map.ts";

const MOST_ROWS = 24, MOST_FOUND_MEASURES = 6;

/** A row of a chart: its name, a value and the ends of an interval. */
type Row = readonly [name: string, value: number, low?: number, high?: number];

/** The charts of a result. */
export function cardsOf({ question, result, measures, isUnconfirmed }: Answered): Markup[] {
  switch (question) {
    case "tune":
      return isUnconfirmed ? [] : tuneCards(result, measures);
    case "effects":
      return effectsCards(result);
    case "find":
      return findCards(result, measures);
    case "tournament":
      return tournamentCards(result);
  }
}

function tuneCards({ summary, targets }: TuneResult, measures: MeasureKinds): Markup[] {
  return summary.map(({ measure, runs, mean, ciLow, ciHigh }, i) => {
    const wanted = targets.slice(i, i + 1)
      .map(({ value, tolerance }): Row => ["target", value, value - tolerance, value + tolerance]);
    const chart = rows([["pick", mean, ciLow, ciHigh], ...wanted], measures[measure] === "binary");
    return card(measure, chart, [
      `The mean of ${counted(runs, "fresh run")}${
        ciLow === undefined ? "" : ", with its 95% interval"
      }.`,
      wanted.length > 0 && " The target's line is its tolerance.",
    ]);
  });
}

function effectsCards({ effects }: EffectsResult): Markup[] {
  const chartOf = (index: "first" | "total"): Markup =>
    rows(
      effects.map((of) => [flagOf(of.rule), of[index], of[`${index}Low`], of[`${index}High`]]),
      true,
    );
  return [
    card("With other rules too", chartOf("total"), "Sobol's total index, with its 95% interval."),
    card("By itself", chartOf("first"), "Sobol's first-order index, with its 95% interval."),
  ];
}

/** The measures in which the matches differ, seed by seed. */
function findCards({ found }: FindResult, measures: MeasureKinds): Markup[] {
  return Object.keys(measures).flatMap((name) => {
    const values = found.flatMap(({ seed, measures: { [name]: value } }, i): Row[] =>
      typeof value === "number" ? [[`${i + 1}: seed ${seed}`, value]] : []
    );
    return values.some(([, value]) => value !== values[0][1]) ? [{ name, values }] : [];
  }).slice(0, MOST_FOUND_MEASURES)
    .map(({ name, values }) => card(name, rows(values, false), "The matches, in their order."));
}

function tournamentCards({ standings, pairings }: TournamentResult): Markup[] {
  const isShare = standings[0].score === undefined,
    merit = isShare ? "share of the wins" : "mean score";
  const rowOf = (name: string, results: Results): Row => {
    const { value, low, high } = meritOf(results);
    return [name, value, low, high];
  };
  if (!isDrawable(pairings.map((results) => meritOf(results).value))) return [];
  const bots = standings.slice(0, MOST_ROWS).map(({ bot }) => bot);
  const tiles = pairings.filter(({ bot, opponent }) =>
    bots.includes(bot) && bots.includes(opponent)
  )
    .map(({ bot: y, opponent: x, ...results }) => {
      const row = rowOf(`${y} against ${x}`, results);
      return { x, y, value: row[1], title: describe(row, isShare) };
    });
  return [
    card(
      "Against all",
      rows(standings.map((results) => rowOf(results.bot, results)), isShare),
      `Each bot's ${merit}, with its 95% interval${isShare ? "" : " if the seeds differ"}.`,
    ),
    card(
      "Who beats whom",
      heatMap(tiles, { across: "against", down: "bot", isShare, names: bots }),
      `The ${merit} of each row's bot.`,
    ),
  ];
}

function rows(all: readonly Row[], isShare: boolean): Markup {
  if (!isDrawable(all.flatMap(([, value, low = value, high = value]) => [low, high]))) {
    return markup`<p class="note">No chart's scale can hold these figures.</p>`;
  }
  const points = all.slice(0, MOST_ROWS).map((row): ChartPoint => {
    const [at, value, low, high] = row;
    return { at, series: 0, value, low, high, title: describe(row, isShare) };
  });
  return estimates(points, { rule: "", isShare });
}

function describe([name, value, low, high]: Row, isShare: boolean): string {
  return `${name}: ${describeEstimate({ value, low, high }, (at) => figure(at, { isShare }))}`;
}
