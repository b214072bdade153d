import assert from "node:assert/strict";
import type { ChartData } from "../../lib/drawing/charts/data.ts";
import { saveButtons } from "../../lib/drawing/charts/data.ts";
import { pictureOf } from "../../lib/drawing/charts/saved/picture.ts";
import { timeChart } from "../../lib/drawing/time_chart.ts";
import { csvOf } from "../../lib/page/save/csv.ts";
import { binsOf, Distribution } from "../../lib/report/sweep/distribution.ts";
import { chartsIn, HOSTILE, textsOf } from "./support.ts";

const CHART: ChartData = {
  kind: "estimates",
  title: `It's ${HOSTILE}`,
  note: "Means.",
  along: "=rule",
  splitBy: "side",
  quantity: "mean y",
  column: "mean_y",
  series: [
    { name: '+a,"b"', points: [{ at: "@x\u0000\uffff", value: -1 / 3, low: -0.5, high: 1e-20 }] },
    { name: -2, colour: 1, points: [{ at: "-2", value: 4 }] },
  ],
};

function svgOf(chart: ChartData): string {
  return pictureOf(chart, { source: "a test", ruler: (text) => 7 * text.length }).svg;
}

Deno.test("saved numbers have every digit, and users' text stays text in a spreadsheet", () => {
  assert.deepEqual(csvOf(CHART).split("\n"), [
    "side,'=rule,mean_y,low,high",
    `"'+a,""b""",'@x\u0000\uffff,-0.3333333333333333,-0.5,1e-20`,
    "-2,'-2,4,,",
    "",
  ]);
});

Deno.test("users' text stays text in the Save buttons and in a saved picture", () => {
  const buttons = saveButtons(CHART.title, { data: CHART }).text;
  assert.deepEqual(chartsIn(`<main>${buttons}</main>`), [CHART]);
  const svg = svgOf(CHART);
  assert.doesNotMatch(buttons + svg, /<img|<\/script|\0.*<\/svg>|\uffff.*<\/svg>/);
  assert.ok(textsOf(svg, "text").includes(CHART.title));
  assert.ok(textsOf(svg, "text").includes("@x\\u0000\ufffd"));
});

Deno.test("a curve over time is saved with every tick, and breaks off where it has no value", () => {
  const saved = (values: (number | null)[]) =>
    timeChart([values], { title: "ill", unit: "tick", part: "p" }).charts.p();
  const chart = saved([1, 2, null, 0.125]);
  assert.equal(csvOf(chart), "tick,ill\n0,1\n1,2\n3,0.125\n");
  assert.match(svgOf(chart), /d="M[\d. ]+h0L[\d. ]+M[\d. ]+h0"/);
  const long = saved(Array.from({ length: 2_500 }, (_, tick) => tick));
  assert.equal(csvOf(long).split("\n").length, 2_502);
  for (const values of [[null], [7], [0, 0], [-1.7e308, 1.7e308], [1e-320]]) {
    assert.doesNotMatch(svgOf(saved(values)), /NaN|Infinity|undefined/);
  }
});

Deno.test("a bin's saved edges are the round numbers that it starts and ends at", () => {
  const edges = (values: number[], isWhole: boolean) => {
    const distribution = new Distribution({ min: values[0], max: values.at(-1)!, isWhole }, 1);
    for (const value of values) distribution.add(value, 0, 0);
    return binsOf(distribution, { group: 0, isWhole }).map(({ at, to, runs }) => [at, to, runs]);
  };
  assert.deepEqual(edges([0.2, 0.3, 0.35, 3], false), [[0.2, 0.3, 1], [0.3, 0.4, 2], [3, 3.1, 1]]);
  assert.deepEqual(edges([-3, 7, 9, 150], true), [[-5, -1, 1], [5, 9, 2], [150, 154, 1]]);
});
