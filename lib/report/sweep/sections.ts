import { counted, grouped, listed } from "../../engine/text.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { shown } from "../words.ts";
import * as charts from "./charts.ts";
import type { Axis, Design, Selection } from "./design.ts";
import type { Specimen } from "./distribution.ts";
import { figure, spread } from "./figures.ts";
import type { Interval, NumericResult, TextResult } from "./results.ts";

const MOST_ON_CURVE = 60, MOST_NAMED = 24, MOST_TILES = 20, MOST_TABLE_ROWS = 100;

/** A numeric measure: against the varied rules, against the baseline, and run by run. */
export function numericSection(result: NumericResult, design: Design): Markup {
  const { name, min, max, isShare } = result;
  if (min === max) return section(name, markup`<b>${figure(min)}</b> in every run`);
  // A number makes a better horizontal axis than a name, and many values a better one than few.
  const axes = design.axes.filter(({ values }) => values.length > 1).sort((a, b) =>
    Number(isNumeric(b)) - Number(isNumeric(a)) || b.values.length - a.values.length
  );
  const [first, second] = axes, { baseline } = design;
  const against = (axis: Axis): Markup =>
    estimatesCard(result, { design, axis, series: axis === first ? second : first });
  const cards = [
    first && against(first),
    second && heatCard(result, { design, across: first, down: second }),
    first && baseline && estimatesCard(result, {
      design,
      axis: first,
      series: baseline === first ? second : baseline,
      baseline,
    }),
    axes.slice(1).map(against),
    (!isShare || first === undefined) && distributionCard(result, design),
    extremesCard(result, design),
  ];
  const body = markup`<div class="cards">${cards}</div>${first && table(result, design)}`;
  return section(name, headline(result, design), body);
}

/** A text measure: its most frequent values. */
export function textSection({ name, census: { counts, total } }: TextResult): Markup {
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_NAMED);
  const rest = ranked.reduce((left, [, count]) => left - count, total);
  const bars = ranked.map(([text, count]) => {
    return { name: text, share: count / total, title: `${shown(text)}: ${counted(count, "run")}` };
  });
  const [commonest, count] = ranked[0];
  const chart = card("Distribution", charts.tally(bars), [
    `Of all ${counted(total, "run")}.`,
    rest > 0 && ` ${grouped(rest)} have other values.`,
  ]);
  return section(
    name,
    markup`most often <b>${shown(commonest)}</b>, in ${figure(count / total, { isShare: true })}`,
    markup`<div class="cards">${chart}</div>`,
  );
}

function section(name: string, summary: Markup, body?: Markup): Markup {
  return markup`<section class="measure" id="${name}">
    <header><h2>${shown(name)}</h2><p>${summary}</p></header>${body}</section>`;
}

function card(title: string, chart: Content, note: Content): Markup {
  return markup`<figure class="card"><figcaption><h3>${title}</h3></figcaption>${chart}
    <p class="note">${note}</p></figure>`;
}

function isNumeric({ values }: Axis): boolean {
  return typeof values[0] === "number";
}

function describe({ value, low, high }: Interval, isShare: boolean): string {
  const [mean, from, to] = [value, low, high].map((at) => figure(at ?? 0, { isShare }));
  return low === undefined ? mean : `${mean} (${from} to ${to})`;
}

function headline({ means, isShare }: NumericResult, design: Design): Markup {
  const ranked = [...means].sort((a, b) => a[1].value - b[1].value);
  if (design.sweep.count === 1) {
    const [[, mean]] = ranked, bounds = mean.low !== undefined && ", with its 95% interval";
    return markup`mean <b>${describe(mean, isShare)}</b>${bounds}`;
  }
  const [least, most] = [ranked[0], ranked.at(-1)!].map(([combination, { value }]) =>
    markup`<b>${figure(value, { isShare })}</b> (${design.label(combination)})`
  );
  return markup`from ${least} to ${most}`;
}

// Picks the values that a chart has room for, and says what it leaves out.
function choose(
  wanted: readonly (readonly [axis: Axis, most: number])[],
  { axes }: Design,
): { chosen: Selection[]; note: string } {
  const chosen = wanted.map(([axis, most]): Selection => [axis, spread(axis.values, most)]);
  const thinned = chosen.filter(([axis, values]) => values.length < axis.values.length)
    .map(([axis, { length }]) => `${length} of the ${grouped(axis.values.length)} ${axis.flag}`);
  const held = axes.filter((axis) => !wanted.some(([other]) => other === axis))
    .map(({ flag, held }) => `${flag} ${held}`);
  const notes = [
    thinned.length > 0 ? ` Shows ${listed(thinned)} values.` : "",
    held.length > 0 ? ` Held at ${listed(held)}.` : "",
  ];
  return { chosen, note: notes.join("") };
}

function estimatesCard(
  { means, differences, isShare }: NumericResult,
  { design, axis, series, baseline }: {
    design: Design;
    axis: Axis;
    series?: Axis;
    baseline?: Axis;
  },
): Markup {
  const isCrowded = !isNumeric(axis) && axis.values.length > 8;
  const { chosen, note } = choose([
    [axis, isNumeric(axis) ? MOST_ON_CURVE : MOST_NAMED],
    ...series ? [[series, isCrowded ? 2 : charts.MOST_SERIES] as const] : [],
  ], design);
  const seriesValues = chosen[1]?.[1] ?? [];
  const points = design.slice(chosen).flatMap(({ values: [at, of], combination }) => {
    const estimate = (baseline ? differences : means).get(combination);
    if (estimate === undefined) return [];
    const title = `${design.label(combination)}: ${describe(estimate, isShare)}`;
    return { at, series: Math.max(0, seriesValues.indexOf(of)), title, ...estimate };
  });
  if (points.length === 0) return markup``;
  const chart = [
    series && charts.legend(series.flag, seriesValues),
    charts.estimates(points, { rule: axis.flag, isShare, isDifference: baseline !== undefined }),
  ];
  const intervals = points.some(({ low }) => low !== undefined) ? ", with 95% intervals." : ".";
  if (baseline === undefined) {
    return card(`By ${axis.flag}`, chart, [isShare ? "Share of runs" : "Means", intervals, note]);
  }
  const title = `Difference from ${baseline.flag} ${baseline.held}`;
  const unit = isShare && ", in percentage points";
  return card(title, chart, ["Seed by seed", unit, intervals, note]);
}

function heatCard(
  { means, isShare }: NumericResult,
  { design, across, down }: { design: Design; across: Axis; down: Axis },
): Markup {
  const most = (axis: Axis): number => isNumeric(axis) ? MOST_TILES : MOST_NAMED;
  const { chosen, note } = choose([[across, most(across)], [down, most(down)]], design);
  const tiles = design.slice(chosen).flatMap(({ values: [x, y], combination }) => {
    const mean = means.get(combination);
    if (mean === undefined) return [];
    return {
      x,
      y,
      ...mean,
      title: `${design.label(combination)}: ${describe(mean, isShare)}`,
    };
  });
  if (tiles.length === 0) return markup``;
  const chart = charts.heatMap(tiles, { across: across.flag, down: down.flag, isShare });
  return card(`By ${across.flag} and ${down.flag}`, chart, [
    isShare ? "Share of runs." : "Means.",
    note,
  ]);
}

function distributionCard({ name, distribution }: NumericResult, design: Design): Markup {
  const { origin, width, counts } = distribution;
  const totals = counts.map((bins) => bins.reduce((sum, count) => sum + count));
  const bars = counts.flatMap((bins, group) =>
    [...bins].flatMap((count, bin) => {
      if (count === 0) return [];
      const from = origin + bin * width, to = from + width - 1, share = count / totals[group];
      const range = width === 1 ? figure(from) : `${figure(from)} to ${figure(to)}`;
      const title = `${range}: ${counted(count, "run")}`;
      return { group: design.label(group), from, to, share, title };
    })
  );
  const isPooled = design.sweep.count > 1;
  const note = counts.length > 1
    ? "Share of each combination's runs."
    : `Share of all ${counted(totals[0], "run")}${isPooled ? ", of every combination" : ""}.`;
  return card("Distribution", charts.histogram(bars, name), note);
}

function extremesCard({ name, distribution, isShare }: NumericResult, design: Design): Markup {
  const { lowest, highest } = distribution;
  const entries = (ranking: readonly Specimen[], rank: string): Markup[] =>
    ranking.slice(0, isShare ? 1 : undefined).map(({ combination, seed, value }, i) => {
      const label = isShare ? `${name} is` : i === 0 ? `${rank}:` : "Next:";
      return markup`<li>${label} <b>${figure(value)}</b> with seed ${seed}
        ${design.playCommand(combination, seed)}</li>`;
    });

  return card(
    isShare ? "A run of each kind" : "Extreme runs",
    markup`<ul class="extremes">${entries(highest, "Highest")}
      ${entries(lowest, "Lowest")}</ul>`,
    "To watch one, add --out DIR and report that folder.",
  );
}

function table({ means, differences, isShare }: NumericResult, design: Design): Markup {
  const { axes, sweep, baseline } = design;
  if (means.size > MOST_TABLE_ROWS) {
    return markup`<p class="note">summary.csv has all ${grouped(means.size)} combinations.</p>`;
  }
  const rows = [...means].map(([combination, mean]) => {
    const difference = differences.get(combination);
    const cells = [
      ...sweep.key(combination),
      describe(mean, isShare),
      ...difference ? [describe(difference, isShare)] : [],
    ];
    return markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  });
  const heads = [...axes.map(({ flag }) => flag), "mean (95% interval)"];
  if (baseline) heads.push("difference");
  return markup`<details><summary>The numbers</summary><div class="scroller" tabindex="0"><table>
    <tr>${heads.map((head) => markup`<th>${head}</th>`)}</tr>${rows}</table></div></details>`;
}
