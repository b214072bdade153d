// A measure within the runs, and from one run to another.
import { countCombinations, type Experiment } from "../../experiments/experiment.ts";
import { counted, grouped } from "../../engine/text.ts";
import { figure, formatTo } from "../../engine/figures.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { describeEstimate, formatFor } from "../../statistics/words.ts";
import { card } from "../charts/card.ts";
import { estimates, legend } from "../charts/estimates.ts";
import { type Bin, histograms } from "../charts/histograms.ts";
import { apart } from "../../drawing/charts/scales.ts";
import { playCommand } from "./commands.ts";
import type { MeasuredRun } from "./distribution.ts";
import type { NumericResult } from "./results.ts";
import { drawable, poolingNote } from "./rule_cards.ts";
import { describeCombination } from "./varied_rules.ts";

const MOST_TICKS_DRAWN = 150;

/** Whether the batch recorded its ticks, and a measure's mean moves between them. */
export function movesByTick({ curves = [] }: NumericResult): boolean {
  return curves.some(({ estimates }) =>
    new Set(estimates.values().map(({ value }) => value)).size > 1
  );
}

/** A measure by tick, if it moves. */
export function timeCard(result: NumericResult): Markup | undefined {
  const { curves = [], changes: [change], isShare } = result;
  if (!movesByTick(result)) return undefined;
  const format = formatFor(curves.flatMap(({ estimates }) => [...estimates.values()]), { isShare });
  const points = curves.flatMap(({ level, estimates }, series) => {
    const ticks = [...estimates.keys()];
    const gap = ticks.at(-1)! / MOST_TICKS_DRAWN;
    const label = level ? `${change.rule.flag} ${level.value}, ` : "";
    return ticks.length === 0 ? [] : apart(ticks, (a, b) => b - a >= gap / 2).map((at) => {
      const mean = drawable(estimates.get(at)!, result);
      return {
        at,
        series,
        ...mean,
        title: `${label}tick ${at}: ${describeEstimate(mean, format)}`,
      };
    });
  });
  const chart = [
    change && legend(change.rule.flag, curves.map(({ level }) => level!.value)),
    estimates(points, { rule: "tick", isShare }),
  ];
  return card("By tick", chart, [
    isShare ? "Share of runs" : "Means",
    points.some(({ low }) => low !== undefined) && ", with 95% bands",
    ", from ticks.csv. A run that has ended keeps counting at its last value.",
    poolingNote(result, { drawn: [change], count: curves.length }),
  ]);
}

/** How a measure's values fall. */
export function distributionCard(result: NumericResult, experiment: Experiment): Markup {
  const { name, isWhole, runs, means, distribution: { origin, width, counts } } = result;
  const format = formatTo(width);
  const shift = isWhole ? 0.5 : 0;
  const groups = counts.flatMap((bins, group): [string, Bin[]][] => {
    const total = bins.reduce((sum, count) => sum + count);
    const filled = [...bins].flatMap((count, bin) => {
      const from = origin + bin * width;
      const last = from + width - Number(isWhole);
      const range = last === from ? format(from) : `${format(from)} to ${format(last)}`;
      const title = `${range}: ${counted(count, "run")}`;
      const share = count / total;
      return count === 0 ? [] : { from: from - shift, to: from + width - shift, share, title };
    });
    return total === 0 ? [] : [[describeCombination(experiment, group), filled]];
  });
  const all = countCombinations(experiment.vary);
  const own = means.rows.size;
  const source = own < all
    ? `${grouped(own)} of the ${grouped(all)} combinations`
    : "every combination";
  const note = groups.length > 1
    ? "Share of each combination's runs."
    : `Share of ${counted(runs, "run")}${all > 1 ? `, from ${source}` : ""}.`;
  return card("Distribution", histograms(new Map(groups), { measure: name, isWhole }), note);
}

/** The runs with a measure's highest and lowest values, and the commands that play them. */
export function extremesCard(
  { name, min, max, distribution: { lowest, highest }, isShare }: NumericResult,
  experiment: Experiment,
): Markup {
  // Values that are far from 0 and near each other need more digits than a figure has.
  const isNarrow = max - min < Math.abs(max) / 100;
  const format = isNarrow && !(Number.isInteger(min) && Number.isInteger(max))
    ? formatTo((max - min) / 100)
    : figure;
  const entries = (ranking: readonly MeasuredRun[], rank: string): Markup[] =>
    ranking.slice(0, isShare ? 1 : undefined).map((run, i) => {
      const label = isShare ? `${name} is` : i === 0 ? `${rank}:` : "Next:";
      return markup`<li>${label} <b>${format(run.value)}</b> with seed ${run.seed}
        ${playCommand(experiment, run)}</li>`;
    });
  return card(
    isShare ? "A run of each kind" : "Extreme runs",
    markup`<ul class="extremes">${entries(highest, "Highest")}${entries(lowest, "Lowest")}</ul>`,
    "To watch one, add --out DIR and report that folder.",
  );
}
