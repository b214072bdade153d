import assert from "node:assert/strict";
import { drawWorld } from "../../lib/page/frames/draw.ts";
import { roughPlaces } from "../../lib/page/frames/rough_places.ts";
import { FRAMED_GAMES, pageOfGame } from "./framed_games.ts";
import { HOSTILE, replayOf, textsOf } from "./support.ts";

async function drawn(frame: object) {
  const { texts, draw } = await replayOf(await pageOfGame({ frame: () => frame }));
  const html = draw(0).world.text;
  const paths = [...html.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path);
  return { html, paths, legend: texts(0, "li"), texts: (selector: string) => texts(0, selector) };
}

/** The corners of each shape in a path. */
function shapesOf(path: string): number[][][] {
  return path.slice(1, -1).split("zM").map((shape) =>
    shape.split("L").map((at) => at.split(",").map(Number))
  );
}

Deno.test("a grid is the same as a typed array, as rows and as names", async () => {
  const legend = { bare: "none", tree: "green" };
  const grids = [
    { width: 3, cells: Uint8Array.of(0, 1, 1, 1, 0, 0) },
    { cells: [[false, true, true], Int8Array.of(1, 0, 0)] },
    { width: 3, height: 2, cells: ["bare", "tree", "tree", "tree", "bare", "bare"] },
  ];
  for (const grid of grids) {
    const page = await drawn({ ...grid, legend });
    assert.deepEqual(page.paths, ["M-0.5 0h1M0.5 1h2", "M0.5 0h2M-0.5 1h1"]);
    assert.deepEqual(page.legend, ["bare 3", "tree 3"]);
  }
});

Deno.test("a square grid needs no width", async () => {
  const { paths } = await drawn({ cells: [0, 0, 1, 1], legend: { bare: "none", tree: "green" } });
  assert.deepEqual(paths, ["M-0.5 0h2", "M-0.5 1h2"]);
});

Deno.test("numbers with no legend are shades, on one scale for the whole run", async () => {
  const frame = ({ tick }) => ({ width: 21, cells: new Array(21).fill(tick - 0.5) });
  const { texts, draw } = await replayOf(await pageOfGame({ frame }));
  assert.deepEqual(texts(0, "li"), ["-0.51.5"]);
  const shades = [0, 1, 2].map((tick) => /c0\) (\d+)/.exec(draw(tick).world.text)[1]);
  assert.deepEqual(shades, ["0", "50", "100"]);
});

Deno.test("a point stands in the middle of its cell, and an arrow points along its heading", async () => {
  const points = [{ x: 2, y: 1, kind: "wolf" }, { x: 0, y: 0, kind: "bird", heading: Math.PI / 2 }];
  const { html, paths, legend } = await drawn({ width: 3, cells: new Array(6).fill(null), points });
  const [[wolf], [[tip]]] = paths.map(shapesOf);
  const mean = (axis: number) => wolf.reduce((sum, at) => sum + at[axis], 0) / wolf.length;
  assert.match(html, /viewBox="-0.5 -0.5 3 2"/);
  assert.deepEqual([mean(0).toFixed(3), mean(1).toFixed(3)], ["2.000", "1.000"]);
  assert.ok(Math.abs(tip[0]) < 1e-9 && tip[1] > 0.3);
  assert.deepEqual(legend, ["wolf 1", "bird 1"]);
});

Deno.test("a network without places puts joined nodes near each other, always alike", async () => {
  const links = [[0, 2], [2, 4], [4, 0], [1, 3], [3, 5], [5, 1]];
  const frame = { points: new Array(6).fill({}), links };
  const { paths } = await drawn(frame);
  const places = shapesOf(paths[1]).map(([corner]) => corner);
  const gap = ([a, b]) => Math.hypot(places[a][0] - places[b][0], places[a][1] - places[b][1]);
  assert.ok(Math.max(...links.map(gap)) < Math.min(...[[0, 1], [2, 3], [4, 5]].map(gap)));
  assert.deepEqual((await drawn(frame)).paths, paths);
});

Deno.test("a large network starts untangled, and its many links are drawn thinner", () => {
  // A ring, with its nodes numbered out of order, and a part of its own.
  const count = 2_001;
  const neighbours = Array.from(
    { length: count },
    (_, i) => [(i + 500) % count, (i + 1501) % count],
  );
  const places = roughPlaces([...neighbours, []]);
  const gap = (a, b) => Math.hypot(places[a].x - places[b].x, places[a].y - places[b].y);
  const longestLink = Math.max(...neighbours.map(([next], node) => gap(node, next)));
  const opposites = neighbours.map((_, node) => gap(node, (node + 500 * 1000) % count));
  assert.ok(100 * longestLink < Math.min(...opposites));
  assert.ok(places.every(({ x, y }) => Number.isFinite(x + y)));

  const space = { kinds: [], bounds: { left: 0, top: 0, right: 1, bottom: 1 } };
  const widths = [0, 1_000, 4_000].map((links) => {
    const frame = { cells: [], shades: [], points: [[0, 0, null, null, ""]] };
    const svg = drawWorld({ ...frame, links: new Array(links).fill([0, 0]) }, space);
    return /"links" stroke-width="(.*?)"/.exec(svg.text)[1];
  });
  assert.deepEqual(widths, ["1.00", "1.00", "0.50"]);
});

Deno.test("a small board has its text written in, with its game's words", async () => {
  const { texts, words } = await replayOf(await pageOfGame(FRAMED_GAMES.noughts));
  assert.deepEqual([0, 2].map((tick) => texts(tick, ".tiles span").join()), [
    ",,,,,,,,",
    ",,,,X,,,,O",
  ]);
  assert.deepEqual(words(2), ["Player 2 takes a square."]);
  const hands = await drawn(FRAMED_GAMES.cards.frame());
  assert.equal(
    hands.texts(".tiles span").join(),
    "Player 1,K♥,10♠,Player 2,?,Bets,check,raise,call",
  );
  assert.deepEqual((await drawn({ cells: [[2, 2048]] })).texts(".tiles span"), ["2", "2048"]);
});

Deno.test("a frame's text stays text", async () => {
  const legend = { [HOSTILE]: "red" };
  const label = "<img>";
  const board = await drawn({ cells: [[{ kind: HOSTILE, label }]], legend });
  const space = await drawn({ points: [{ x: 0, y: 0, kind: HOSTILE, label }], legend });
  for (const [page, count] of [[board, ""], [space, " 1"]]) {
    assert.deepEqual([page.legend, page.texts("span, .tag"), page.texts("img")], [
      [HOSTILE + count],
      [label],
      [],
    ]);
  }
});

Deno.test("a measure that changes is a curve, with a gap where it is missing", async () => {
  const rates = [0.001, 0.002, undefined, 0.004];
  const { layout, draw } = await replayOf(
    await pageOfGame({
      ticks: 3,
      measures: { rate: "real", size: "whole" },
      measure: ({ tick }) => ({ rate: rates[tick], size: 5_000 }),
    }),
  );
  assert.deepEqual([".curves dt", ".facts dt", ".y span"].map((part) => textsOf(layout, part)), [
    ["rate"],
    ["size"],
    ["0.004", "0.002", "0"],
  ]);
  assert.match(layout, / d="M0 0.750h0L1 0.500M3 0.000h0"/);
  assert.deepEqual([1, 2].map((tick) => draw(tick)["measure-0"].text), ["0.002", "no value"]);
  assert.equal(draw(0)["measure-1"].text, "5,000");
});

Deno.test("a faulty frame is refused with the cause, the seed and the tick", async () => {
  const legend = { tree: "green" };
  const point = { x: 0, y: 0 };
  const faults = [
    [undefined, "must be an object with cells or points, not undefined."],
    [{ points: [], link: [] }, 'has no field "link". Did you mean links?'],
    [{ cells: [0, 0, 0] }, "has 3 cells, which make no square, so it needs a width."],
    [{ cells: [0, 0, 0], width: 2 }, "has 3 cells, which do not fill a grid with a width of 2."],
    [{ cells: [0], width: 1, height: 2 }, "a width of 1 and a height of 2."],
    [{ points: [], width: NaN }, "needs a width above 0, not NaN."],
    [{ cells: new Set() }, "needs its cells in an array"],
    [{ cells: [[0, 1]], legend }, 'row 0, column 1 the kind 1, but its legend has 0 or "tree".'],
    [{ cells: [[NaN]] }, "row 0, column 0 to be text or a finite number, not NaN."],
    [{ cells: [[{ age: 3 }]] }, 'a number, text or { kind, label }, not {"age":3}.'],
    [
      { cells: [[{ label: {} }]] },
      "needs the label of the cell in row 0, column 0 to be text or a number",
    ],
    [{ cells: [[0]], legend: ["tree"] }, "needs a legend such as"],
    [{ cells: [[0]], legend: { tree: "gren" } }, '"gren". Did you mean green?'],
    [{ points: [[0, 0]] }, "needs points[0] to be an object such as { x, y }, not [0,0]."],
    [{ points: [point, { x: 0 }] }, "needs points[1].y to be a finite number, not undefined."],
    [{ points: [{ ...point, kind: "tre" }], legend }, 'gives points[0] the kind "tre"'],
    [
      { points: [point], links: [[0, 1]] },
      "links[0] to be two positions in its 1 point, not [0,1].",
    ],
    [
      { cells: new Uint8Array(1e6), width: 1e3 },
      "1,000,000 cells, but a replay draws at most 250,000",
    ],
  ];
  for (const [frame, cause] of faults) {
    const page = pageOfGame({ frame: ({ tick }) => tick === 0 ? { points: [] } : frame });
    await assert.rejects(page, ({ name, message }) => {
      assert.match(`${name}: ${message}`, /^WorkError: The frame of model .* \(seed 1, tick 1\)$/);
      return assert.ok(message.includes(cause), message) ?? true;
    });
  }
});
