import { type ChartData, pointsIn, saveButtons } from "../../drawing/charts/data.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import { curves, legend } from "./curves.ts";
import { heatMap } from "./heat_map.ts";
import { histograms } from "./histograms.ts";
import { estimateRows, shareRows } from "./rows.ts";

/** Something in a frame, over a note that says how to read it. */
export function card(title: string, content: Content, note: Content): Markup {
  return markup`<figure class="card"><figcaption><h3>${title}</h3></figcaption>${content}
    <p class="note">${note}</p></figure>`;
}

/**
 * A chart in its frame, with the buttons that save it. The page and the saved files are made from
 * the same data. A `finding` follows the note on the page only.
 */
export function chartCard(chart: ChartData, { finding }: { finding?: Content } = {}): Markup {
  return markup`<figure class="card"><figcaption><h3>${chart.title}</h3></figcaption>${draw(chart)}
    <p class="note">${chart.note}${finding}</p>${
    saveButtons(chart.title, { data: chart })
  }</figure>`;
}

function draw(chart: ChartData): Content {
  if (chart.kind === "heat") return heatMap(chart);
  if (chart.kind === "histograms") return histograms(chart);
  if (chart.kind === "bars") return shareRows(chart);
  const isCurve = typeof pointsIn(chart)[0]?.at === "number";
  return [chart.splitBy && legend(chart), isCurve ? curves(chart) : estimateRows(chart)];
}
