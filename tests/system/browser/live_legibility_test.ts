// Each way to use a live page is legible and accessible, and is whole on paper.
import assert from "node:assert/strict";
import { open } from "./chromium.ts";
import { assertLegible } from "./legibility.ts";
import { pageOf } from "./live/support.ts";

const PAGES = {
  haunt: "tick=9",
  epidemic: "tick=20",
  connect4: "bots=human&moves=3.3&tick=2",
  collect: "humans=1",
  counter: "schedule=0x1.1x1.0x1.1x1&tick=4",
};

async function show(game: string, hash: string) {
  const { page } = await open(await pageOf(game));
  await page.evaluate(`location.hash = ${JSON.stringify(hash)}`);
  await page.locator(".clock", { hasText: /tick=(\d+)/.exec(hash)?.[1] ?? "0" }).waitFor();
  if (game === "haunt") {
    await page.locator("[name=ask]").click();
    await page.locator("[name=summary]").waitFor();
    await page.evaluate("scrollTo(0, 0)");
  }
  return page;
}

for (const [game, hash] of Object.entries(PAGES)) {
  Deno.test(`the live page of ${game} is legible`, async () => {
    await assertLegible(await show(game, hash), `live-${game}`);
  });
}

Deno.test("on paper a live page has its rules, charts and commands, and no buttons", async () => {
  const page = await show("haunt", "tick=9");
  await page.emulateMedia({ media: "print" });
  const visible = (selector: string) => page.locator(selector).filter({ visible: true });
  assert.deepEqual(await visible("button").allTextContents(), []);
  assert.equal(await visible(".command").count(), 2);
  assert.equal(await visible(".clock, .house").count(), 2);
  const cut = await page.locator(".rules > div, .events")
    .evaluateAll((all) => all.filter((box) => box.scrollHeight > box.clientHeight).length);
  assert.equal(cut, 0);
  // Bars are backgrounds, which a browser leaves out unless it is told not to.
  const adjust = 'getComputedStyle(document.querySelector(".bars i")).printColorAdjust';
  assert.equal(await page.evaluate(adjust), "exact");
});
