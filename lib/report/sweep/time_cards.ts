// A measure over time. There is a chart for each rule that its curves can be split by, and the
// reader's choice of rule shows one of them in every section.
import { grouped } from "../../engine/text.ts";
import type { Point } from "../../drawing/charts/data.ts";
import { apart } from "../../drawing/charts/scales.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import { describeEstimate, formatFor } from "../../statistics/words.ts";
import { chartCard } from "../charts/card.ts";
import { meanAxis, meansNote } from "../charts/words.ts";
import { type Colouring, seriesFor } from "./colouring.ts";
import { drawable, poolingNote, poolingTitle } from "./pooling.ts";
import type { NumericResult, TickCurve, TickSplit } from "./results.ts";

const MOST_TICKS_DRAWN = 300;

/** Whether the batch recorded its ticks, and a measure's mean moves between them. */
export function movesByTick({ splits = [] }: NumericResult): boolean {
  return splits.flatMap(({ curves }) => curves).some(({ estimates }) =>
    new Set(estimates.values().map(({ value }) => value)).size > 1
  );
}

/** The buttons that choose the rule, if there is a choice. They work without a script. */
export function splitChoice(colouring: Colouring): Content {
  if (colouring.size < 2) return undefined;
  const choices = [...colouring.keys()].map(({ flag }, i) =>
    markup`<label><input type="radio" name="split" value="${i}"${i === 0 && " checked"}>
      ${flag}</label>`
  );
  return markup`<div class="pills split" role="radiogroup" aria-labelledby="split-by">
    <span id="split-by">Split the curves over time by</span>${choices}</div>`;
}

/** The CSS that hides the charts of the rules that are not chosen. */
export function splitStyle(colouring: Colouring): string {
  return [...colouring].map((_, i) =>
    `main:has([name=split][value="${i}"]:not(:checked)) [data-split="${i}"] { display: none; }\n`
  ).join("");
}

/** A measure by tick, if it moves. */
export function timeCards(result: NumericResult): Markup | undefined {
  if (!movesByTick(result)) return undefined;
  const cards = result.splits!.map((split, i) =>
    markup`<div data-split="${i}">${timeCard(result, split)}</div>`
  );
  return markup`<div class="over-time">${cards}</div>`;
}

function timeCard(result: NumericResult, { change, curves }: TickSplit): Markup {
  const { name, colouring } = result;
  const rule = change?.rule;
  const format = formatFor(curves.flatMap(({ estimates }) => [...estimates.values()]), result);
  const pointsOf = ({ level, estimates }: TickCurve): Point[] => {
    const ticks = [...estimates.keys()];
    const gap = ticks.at(-1)! / MOST_TICKS_DRAWN;
    const label = level ? `${rule!.flag} ${level.value}, ` : "";
    return apart(ticks, (a, b) => b - a >= gap).map((at) => {
      const mean = drawable(estimates.get(at)!, result);
      return { at, ...mean, hint: `${label}tick ${at}: ${describeEstimate(mean, format)}` };
    });
  };
  const series = curves.map((curve) => ({
    ...rule && seriesFor(curve.level!, { rule, colouring }),
    points: pointsOf(curve),
  }));
  const some = change && curves.length < change.levels.length
    ? ` Shows ${curves.length} of the ${grouped(change.levels.length)} values of ${rule!.flag}.`
    : "";
  return chartCard({
    ...meanAxis(result),
    kind: "estimates",
    title: `${name} over time${rule ? `, split by ${rule.flag}` : ""}` +
      poolingTitle(result, [change]),
    note: `${meansNote(series, result)} A run that has ended keeps its last value.` +
      poolingNote(result, { drawn: [change] }) + some,
    along: "tick",
    splitBy: rule?.flag,
    series,
  });
}
