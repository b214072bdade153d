import assert from "node:assert/strict";
import { GHOST_TABLE } from "../../../data/ghost_table.ts";
import { assertLegible, assertLegibleInFirefox } from "./legibility.ts";
import { PHONE, visit } from "./support.ts";

const SWEEP =
  "batch haunt --vary hunters=1..4 --vary boredom=10,30 --baseline boredom=10 --runs 20";

Deno.test("a two-rule sweep's charts show what its summary says", () =>
  visit(SWEEP, async ({ page, rows, texts }) => {
    assert.deepEqual(await texts(".experiment code"), [`lockstep ${SWEEP} --out again`]);
    const summary = rows("summary.csv").filter(({ measure }) => measure === "solved");
    const curves = page.locator("#solved svg").first(), dots: { mean: number; y: number }[] = [];
    for (const { rule_hunters, rule_boredom, mean } of summary) {
      const title = `hunters ${rule_hunters}, boredom ${rule_boredom}: ${
        (100 * +mean).toFixed(1)
      }% (`;
      const tile = await texts(`#solved .heat td[title^="${title}"]`);
      assert.deepEqual(tile, [`${Math.round(100 * +mean)}%`]);
      const dot = (await curves.locator("path", { hasText: title }).boundingBox())!;
      dots.push({ mean: +mean, y: dot.y + dot.height / 2 });
    }
    assert.equal(dots.length, 8);
    for (const a of dots) for (const b of dots) assert.ok(a.mean <= b.mean || a.y < b.y);
  }));

Deno.test("on a phone the numbers open by keyboard, and every column is in view", () =>
  visit(SWEEP, async ({ page, texts }) => {
    await page.getByRole("link", { name: "ticks" }).press("Enter");
    assert.deepEqual(await texts(".numbers tr"), []);
    await page.locator("#ticks summary").press("Enter");
    assert.equal((await texts(".numbers tr")).length, 9);
    const last = (await page.locator("#ticks .numbers td").last().boundingBox())!;
    assert.ok(last.x + last.width <= PHONE.viewport!.width);
  }, { browser: PHONE }));

const LONG = "a_long_name_that_goes_on_and_on_for";
const PLUGIN = `export const odd = {
  kind: "game", name: "odd",
  rules: {
    aVeryLongNameForOneSmallRule: { kind: "whole", min: 0, max: 1e15, default: 0, help: "x" },
    wing: { kind: "choice", values: ["${LONG}-east", "${LONG}-west"], default: "${LONG}-east", help: "x" },
  },
  measures: { a_very_long_name_for_one_large_measure: "whole", tiny: "real", room: "text" },
  setup: ({ random }) => ({ roll: random.draw(9) }),
  apply() {},
  isOver: ({ tick, roll }) => tick > roll,
  measure: ({ roll, tick }, { aVeryLongNameForOneSmallRule: size, wing }) => ({
    a_very_long_name_for_one_large_measure: -size * roll - tick,
    tiny: (roll + tick) * (wing.endsWith("east") ? 1 : 2) * 1e-12,
    room: "Great-Aunt Philomena's Second-Best Bedroom, W".repeat(roll % 3 + 1) + roll,
  }),
};`;

const GHOSTS = Object.keys(GHOST_TABLE).join();
const BOTS = "greedy+greedy+greedy+greedy+greedy+random,greedy+greedy+greedy+greedy+greedy+greedy";
const AWKWARD = {
  doubling: "haunt --vary hunters=1,2,4,8,16,32,64 --baseline hunters=4 --runs 200",
  ghosts: `haunt --vary ghost=${GHOSTS} --vary strategy=random,methodical ` +
    "--baseline strategy=random --runs 40 --measure solved,ticks",
  bots: `collect --players 6 --vary bots=${BOTS} --vary priority=rotate,score ` +
    "--baseline priority=rotate --runs 50 --measure size,margin,win_6",
  ticks: "continents --epochs 200 --respawn yes --vary share-a=30,50,70 --runs 100 --rows ticks " +
    "--measure alive_a,alive_h",
  wide: "haunt --vary boredom=1..60 --vary fear=100..2500:100 --vary hunters=1,3 --runs 5 " +
    "--measure solved,ticks",
  single: "collect --vary players=2..4 --runs 1 --measure ticks,win_4,score_4",
  plugin: "odd --plugin odd.js --vary a-very-long-name-for-one-small-rule=1e12,2e12,3e12 " +
    `--vary wing=${LONG}-east,${LONG}-west --baseline wing=${LONG}-west --runs 20 --rows ticks`,
};

for (const [name, line] of Object.entries(AWKWARD)) {
  Deno.test(`the charts of an awkward sweep are legible: ${name}`, () =>
    visit(`batch ${line}`, async ({ page }) => {
      await page.evaluate('document.querySelector("details")?.setAttribute("open", "")');
      await assertLegible(page, `sweep-${name}`);
      if (name === "ghosts" || name === "plugin") await assertLegibleInFirefox(page.url());
    }, { files: { "odd.js": PLUGIN } }));
}
