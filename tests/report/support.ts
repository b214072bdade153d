// Makes pages in the test's own process, and draws their replays without a browser.
import { DOMParser } from "linkedom";
import CHARTS_SCRIPT from "../../generated/charts_script.txt" with { type: "text" };
import type { ChartData } from "../../lib/drawing/charts/data.ts";
import { InputError } from "../../lib/engine/errors.ts";
import { unpack } from "../../lib/page/browser/moments.ts";
import { marksOf } from "../../lib/page/browser/marks.ts";
import { report } from "../../lib/report/report.ts";
import { findViews } from "../../scripts/generate/replay.ts";
import { inTempFolder } from "../support/cli.ts";
import { CATALOG } from "../support/games.ts";

export const HOSTILE = "</script><img src=x onerror=alert(1)>";

/** Matches the error for bad input that has this message. */
export function refusal(message: RegExp) {
  return (error: Error) => error instanceof InputError && message.test(error.message);
}

/** The page for a log. */
export function pageOf(log: string, options = {}): Promise<string> {
  return inTempFolder((folder) => {
    Deno.writeTextFileSync(`${folder}/log.csv`, log);
    return report(`${folder}/log.csv`, { catalog: CATALOG, ...options });
  });
}

/** The text of each element of some HTML that a selector finds. */
export function textsOf(html: string, selector: string): string[] {
  return [...parse(html).querySelectorAll(selector)]
    .map((element) => element.textContent.replace(/\s+/g, " ").trim());
}

/** A page's first replay, or that of another tab, as its view draws it. */
export async function replayOf(page: string, tab = 0) {
  const { timeline, view: name } = parse(page).querySelectorAll("[data-timeline]")[tab].dataset;
  const { view } = await import(findViews()[name].href);
  const { setting, moments } = await unpack(timeline);
  const drawing = view(setting, moments.map(({ frame }) => frame));
  return {
    lastTick: moments.length - 1,
    marks: marksOf(moments),
    layout: [drawing.stage, drawing.aside].map((part) => part?.text).join(""),
    draw: drawing.draw,
    words: (tick: number) => moments[tick].sentences.map(([, text]) => text),
    texts: (tick: number, selector: string) =>
      textsOf(Object.values(drawing.draw(tick)).map(({ text }) => text).join(""), selector),
  };
}

function parse(html: string) {
  return new DOMParser().parseFromString(html, "text/html");
}

/** A page of charts without its own script, which is the same in all. */
export function withoutScript(page: string): string {
  return page.replace(`<script type="module">${CHARTS_SCRIPT}</script>`, "");
}

/** The data behind the Save buttons within a selector's elements. */
export function chartsIn(page: string, selector = "main"): ChartData[] {
  return [...parse(page).querySelectorAll(`${selector} [data-chart]`)]
    .map(({ dataset }) => JSON.parse(dataset.chart));
}
