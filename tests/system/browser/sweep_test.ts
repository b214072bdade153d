import assert from "node:assert/strict";
import { PHONE, visit } from "./support.ts";

const SWEEP =
  "batch haunt --vary hunters=1..4 --vary boredom=10,30 --baseline boredom=10 --runs 20";

Deno.test("a two-rule sweep's charts show what its summary says", () =>
  visit(SWEEP, async ({ page, rows, texts }) => {
    assert.deepEqual(await texts(".experiment code"), [`lockstep ${SWEEP}`]);
    assert.deepEqual(await texts("#solved h3"), [
      "By hunters",
      "By hunters and boredom",
      "Difference from boredom 10",
      "By boredom",
      "A run of each kind",
    ]);
    const summary = rows("summary.csv").filter(({ measure }) => measure === "solved");
    const [curves, heatMap] = await page.locator("#solved figure").all();
    const dots: { mean: number; y: number }[] = [];
    for (const { rule_hunters, rule_boredom, mean } of summary) {
      const percent = `${Math.round(100 * +mean)}%`;
      const hasText = `hunters ${rule_hunters}, boredom ${rule_boredom}: ${percent} (`;
      const tile = (await heatMap.locator("rect", { hasText }).boundingBox())!;
      const labels = await heatMap.getByText(percent, { exact: true }).all();
      const boxes = await Promise.all(labels.map((label) => label.boundingBox()));
      assert.ok(
        boxes.some((box) =>
          box!.x > tile.x && box!.x < tile.x + tile.width && box!.y > tile.y &&
          box!.y < tile.y + tile.height
        ),
      );
      const dot = (await curves.locator("path", { hasText }).boundingBox())!;
      dots.push({ mean: +mean, y: dot.y + dot.height / 2 });
    }
    assert.equal(dots.length, 8);
    for (const a of dots) for (const b of dots) assert.ok(a.mean <= b.mean || a.y < b.y);
  }));

Deno.test("a sweep fits a dark phone, and its numbers open by keyboard", () =>
  visit(SWEEP, async ({ page, texts }) => {
    await page.getByRole("link", { name: "ticks" }).press("Enter");
    assert.deepEqual(await texts("tr"), []);
    await page.locator("#ticks summary").press("Enter");
    assert.equal((await texts("tr")).length, 9);
  }, { browser: { ...PHONE, colorScheme: "dark" } }));
