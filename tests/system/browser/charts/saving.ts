// The saved files are held to figures that are worked out here, from the runs themselves.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { DOMParser } from "linkedom";
import { exists } from "../../../../lib/io/paths.ts";
import { until } from "../../../support/folder.ts";
import { AWKWARD_PAGES, CHARTED } from "../awkward_pages.ts";
import { FOLDER, type Reader, testInBrowsers } from "../live/support.ts";
import { textFaults } from "../text_faults.js";
import { charted, coloursOnPaper, OF_CHARTS, piped, rowsOf } from "./support.ts";

const RUNS = 30;
const BY_HUNTERS = "haunt-solved-by-hunters-split-by-boredom";
const Z = 1.959963984540054;

function button(title: string, format: string): string {
  return `[aria-label="Save ${title}"] [data-save=${format}]`;
}

/** Wilson's interval, which lockstep uses as it is from 4 runs of each kind on. */
function wilson(successes: number): number[] {
  const p = successes / RUNS;
  const reach = Z * Math.sqrt(p * (1 - p) / RUNS + Z * Z / (4 * RUNS * RUNS));
  return [-reach, reach].map((end) => (p + Z * Z / (2 * RUNS) + end) / (1 + Z * Z / RUNS));
}

function assertNear(actual: number | string, expected: number, slack: number): void {
  assert.ok(Math.abs(Number(actual) - expected) <= slack, `${actual} is not ${expected}`);
}

/** How many runs of a combination were solved. */
function solvedIn(runs: Record<string, string>[], hunters: unknown, boredom: unknown): number {
  return runs.filter((run) =>
    run.rule_hunters === `${hunters}` && run.rule_boredom === `${boredom}` && run.solved === "1"
  ).length;
}

/** The colours of a PNG file at some places, which are in the units of its SVG file. */
async function pixelsOf(reader: Reader, name: string, places: number[][]): Promise<number[][]> {
  const path = `${FOLDER}/${name}`;
  await until(() => exists(path) && Deno.statSync(path).size > 0);
  const png = Deno.readFileSync(path).toBase64();
  Deno.removeSync(path);
  return await reader.page.evaluate(`(async () => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64("${png}")]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    return ${
    JSON.stringify(places)
  }.map(([x, y]) => [...context.getImageData(3 * x, 3 * y, 1, 1).data]);
  })()`) as number[][];
}

testInBrowsers("a sweep's saved numbers are those of its runs", async (open) => {
  const { path, rows } = await charted(CHARTED.twoRules);
  const reader = await open(path, OF_CHARTS);
  const runs = rows("runs.csv");
  const title = "solved by hunters, split by boredom";
  const saved = rowsOf(await reader.download(button(title, "csv"), `${BY_HUNTERS}.csv`));
  assert.deepEqual(Object.keys(saved[0]), ["boredom", "hunters", "mean_solved", "low", "high"]);
  assert.equal(saved.length, 8);
  let intervals = 0;
  for (const { hunters, boredom, mean_solved, low, high } of saved) {
    const solved = solvedIn(runs, hunters, boredom);
    // These are the figures of summary.csv, which keeps six decimals.
    assertNear(mean_solved, solved / RUNS, 1e-6);
    if (solved < 4) continue;
    [low, high].forEach((end, i) => assertNear(end, wilson(solved)[i], 1e-6));
    intervals++;
  }
  assert.ok(intervals >= 3);

  await reader.click("[name=split][value='1']");
  const curves = rowsOf(
    await reader.download(
      button("solved over time, split by hunters, pooled over boredom", "csv"),
      "haunt-solved-over-time-split-by-hunters-pooled-over-boredom.csv",
    ),
  );
  const ticks = rows("ticks.csv");
  assert.equal(curves.length, 4 * (1 + Math.max(...ticks.map(({ tick }) => Number(tick)))));
  // A run stays solved, so it counts from the first tick at which it is.
  const solved = Map.groupBy(
    ticks.filter((row) => row.solved === "1"),
    ({ rule_hunters, rule_boredom, seed }) => `${rule_hunters} ${rule_boredom} ${seed}`,
  );
  const firsts = [...solved.values()].map(([first]) => first);
  for (const { hunters, tick, mean_solved } of curves) {
    const count = firsts.filter((row) => row.rule_hunters === hunters && +row.tick <= +tick).length;
    assertNear(mean_solved, count / (2 * RUNS), 1e-15);
  }
});

testInBrowsers("a saved picture draws the runs to its own axes, on white", async (open) => {
  const { path, rows } = await charted(CHARTED.twoRules);
  const reader = await open(path, OF_CHARTS);
  await reader.page.addStyleTag({ content: "* { --c1: red; background: #000; color: #fff }" });
  const title = "solved by hunters, split by boredom";
  const svg = await reader.download(button(title, "svg"), `${BY_HUNTERS}.svg`);
  assert.doesNotMatch(svg, /var\(|class=|style|currentColor|href/);
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  const texts = [...picture.querySelectorAll("text")];
  const labelled = (label: string) => texts.find(({ textContent }) => textContent === label);
  for (const label of [title, "boredom:", "10", "30", "hunters", "solved (share of runs)"]) {
    assert.ok(labelled(label), label);
  }
  // A label's baseline is 0.35 of its size under its tick.
  const yOf = (label: string) => Number(labelled(label).getAttribute("y")) - 0.35 * 13;
  const symbols = [...picture.querySelectorAll("path[transform]")].slice(2)
    .map((symbol) => symbol.getAttribute("transform").match(/[\d.]+/g).map(Number));
  assert.equal(symbols.length, 8);
  for (const [i, [x, y]] of symbols.entries()) {
    const hunters = 1 + i % 4;
    const share = solvedIn(rows("runs.csv"), hunters, i < 4 ? 10 : 30) / RUNS;
    assertNear(x, Number(labelled(`${hunters}`).getAttribute("x")), 0.01);
    assertNear(y, yOf("0%") + (yOf("40%") - yOf("0%")) * share / 0.4, 0.05);
  }
  await reader.click(button(title, "png"));
  assert.deepEqual(await pixelsOf(reader, `${BY_HUNTERS}.png`, [[1, 1], symbols[3], symbols[7]]), [
    [255, 255, 255, 255],
    [0xc2, 0x4e, 0, 255],
    [0, 0x7a, 0x5a, 255],
  ]);
  const colours = await coloursOnPaper(await piped("rsvg-convert --format pdf", svg));
  assert.ok(colours.has("c24e00") && colours.has("007a5a"));
});

testInBrowsers("a replay's curves are saved with the values of its log", async (open) => {
  const { path, rows } = await charted("run collect --seed 1 --players 3");
  const reader = await open(path, OF_CHARTS);
  const saved = rowsOf(await reader.download("[data-save=csv]", "collect-scores-by-tick.csv"));
  const taken = rows("collect.csv").filter(({ action }) => action === "collect");
  assert.ok(taken.length > 10);
  assert.equal(saved.length, 3 * (1 + Number(taken.at(-1)!.tick)));
  for (const { player, tick, score } of saved) {
    const own = taken.filter((row) => row.id === player[0] && +row.tick <= +tick);
    assert.equal(Number(score), own.length);
  }
});

const AWKWARD = ["sweep-plugin", "sweep-bots", "sweep-wide", "compare-long"];
const awkward = new Map<string, string>();

testInBrowsers("every kind of chart is saved whole, and opens by itself", async (open) => {
  for (const name of AWKWARD.filter((name) => !awkward.has(name))) {
    awkward.set(name, `${FOLDER}/${name}.html`);
    Deno.writeTextFileSync(awkward.get(name)!, await AWKWARD_PAGES[name][0]());
  }
  const { tune, effects, manyMatches, tournament } = CHARTED;
  const paths = [...awkward.values()];
  for (const line of [tune, effects, manyMatches, tournament]) {
    paths.push((await charted(line)).path);
  }
  for (const path of paths) {
    const { page } = await open(path, OF_CHARTS);
    // Browsers limit how many files a page may hand out at once, so these are caught on their way.
    const pictures = await page.evaluate(`(async () => {
      const pictures = [];
      HTMLAnchorElement.prototype.click = () => {};
      for (const figure of document.querySelectorAll("figure:not(:has(.extremes))")) {
        const blob = new Promise((resolve) => URL.createObjectURL = resolve);
        figure.querySelector("[data-save=svg]").click();
        pictures.push(await (await blob).text());
      }
      return pictures;
    })()`) as string[];
    assert.ok(pictures.length > 0);
    for (const svg of pictures) assert.doesNotMatch(svg, /NaN|undefined|Infinity/);
    const all = pictures.map((svg) => svg.replace(/^<\?xml.*/, "")).join("<br>");
    await open(write("pictures.html", `<!DOCTYPE html><meta charset="utf-8">${all}`), {
      ready: "svg",
    });
    assert.deepEqual(await page.evaluate(`(${textFaults})()`), [], path);
    await page.goto(pathToFileURL(write("alone.svg", pictures.at(-1)!)).href);
    assert.equal(await page.evaluate("document.querySelector('parsererror, svg').tagName"), "svg");
    assert.equal(await page.evaluate("document.querySelector('parsererror')"), null);
  }
});

function write(name: string, text: string): string {
  Deno.writeTextFileSync(`${FOLDER}/${name}`, text);
  return `${FOLDER}/${name}`;
}
