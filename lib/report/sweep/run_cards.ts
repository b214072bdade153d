// A measure from one run to another.
import { countCombinations, type Experiment } from "../../experiments/experiment.ts";
import { counted, grouped } from "../../engine/text.ts";
import { figure, formatTo } from "../../engine/figures.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { card, chartCard } from "../charts/card.ts";
import { playCommand } from "./commands.ts";
import { binsOf, type MeasuredRun } from "./distribution.ts";
import type { NumericResult } from "./results.ts";
import { describeCombination } from "./varied_rules.ts";

/** How a measure's values fall. */
export function distributionCard(result: NumericResult, experiment: Experiment): Markup {
  const { name, isWhole, runs, means, distribution } = result;
  const groups = distribution.counts.map((_, group) => ({
    name: describeCombination(experiment, group),
    points: binsOf(distribution, { group, isWhole }),
  })).filter(({ points }) => points.length > 0);
  const isSplit = groups.length > 1;
  const all = countCombinations(experiment.vary);
  const own = means.rows.size;
  const source = own < all
    ? `${grouped(own)} of the ${grouped(all)} combinations`
    : "all combinations";
  return chartCard({
    kind: "histograms",
    title: `Distribution of ${name}`,
    note: isSplit
      ? "Share of each combination's runs."
      : `Share of ${counted(runs, "run")}${all > 1 ? `, pooled from ${source}` : ""}.`,
    along: name,
    splitBy: isSplit ? "combination" : undefined,
    quantity: "share of runs",
    column: "share",
    isShare: true,
    isWhole,
    series: isSplit ? groups : [{ points: groups[0].points }],
  });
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
    isShare ? "Example runs" : "Extreme runs",
    markup`<ul class="extremes">${entries(highest, "Highest")}${entries(lowest, "Lowest")}</ul>`,
    markup`To watch a run, add <samp>--out DIR</samp> to its command, and then run
      <samp>lockstep report DIR</samp>.`,
  );
}
