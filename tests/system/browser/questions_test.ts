import assert from "node:assert/strict";
import { assertLegible } from "./legibility.ts";
import { visit } from "./support.ts";

const LONG = "a-bot-with-a-rather-long-name-that-stays";
const FILES = {
  "idle.ts": `export default { kind: "bot", name: "${LONG}", choose: () => "stay" };`,
};

/** Each command, the column of its table that is checked, and how many charts it has. */
const QUESTIONS = {
  tune: [
    "haunt --hunters 3 --vary boredom=5..50 --vary fear=5..50 --vary ghost-boredom=5..50 " +
    "--target solved=0.45..0.55 --target ticks=55..65 --budget 50000",
    "measure",
    2,
  ],
  effects: [
    "haunt --vary hunters=1..8 --vary ghost-boredom=5..50 --vary capacity=9..20 " +
    "--measure ticks --budget 5000",
    "rule",
    2,
  ],
  find: ["haunt --where solved=1 --where left_afraid=4 --count 6", "seed", 1],
  tournament: [
    `collect --plugin idle.ts --bots ${LONG},random,greedy,random --size 5 --max-ticks 30 --runs 50`,
    "bot",
    2,
  ],
} as const;

for (const [name, [flags, column, charts]] of Object.entries(QUESTIONS)) {
  Deno.test(`the page of ${name} draws the rows of its table, legibly`, () =>
    visit(`${name} ${flags}`, async ({ page, rows, texts }) => {
      const cells = rows(`${name}.csv`).map((row) => row[column]);
      assert.deepEqual(await texts(`[aria-label="${name}, table 1"] td:first-child`), cells);
      const figures = await texts("figure");
      assert.equal(figures.length, charts);
      for (const cell of cells) assert.ok(figures.some((text) => text.includes(cell)), cell);
      await assertLegible(page, name);
    }, { files: FILES }));
}
