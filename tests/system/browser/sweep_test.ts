import assert from "node:assert/strict";
import { PHONE, visit } from "./support.ts";

const SWEEP =
  "batch haunt --vary hunters=1..4 --vary boredom=10,30 --baseline boredom=10 --runs 20";

Deno.test("a two-rule sweep's charts show what its summary says", () =>
  visit(SWEEP, async ({ page, rows, texts }) => {
    assert.deepEqual(await texts(".experiment code"), [`lockstep ${SWEEP} --out again`]);
    const summary = rows("summary.csv").filter(({ measure }) => measure === "solved");
    const curves = page.locator("#solved svg").first();
    const dots: { mean: number; y: number }[] = [];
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

Deno.test("without its script a page has its charts and its choice of rule, and no Save buttons", () =>
  visit(`${SWEEP} --rows ticks --measure solved`, async ({ page }) => {
    const bare = await page.context().browser()!.newPage({ javaScriptEnabled: false });
    await bare.goto(page.url());
    const shown = (selector: string) => bare.locator(selector).filter({ visible: true });
    assert.deepEqual([await shown("figure svg").count(), await shown(".save").count()], [4, 0]);
    assert.match(await shown(".over-time h3").innerText(), /split by boredom, pooled over hunters/);
    await bare.getByRole("radio", { name: "hunters" }).check();
    assert.match(await shown(".over-time h3").innerText(), /split by hunters, pooled over boredom/);
    await bare.close();
  }));
