// What every kind of replay must do: on a phone, on a projector, on paper and in Firefox.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { open } from "./chromium.ts";
import { assertLegible, faultsInFirefox } from "./legibility.ts";
import { coveringNumbers, jumpingCards, outOfView, scrolledBoxes } from "./replay_faults.js";
import { writeReplayPages } from "./replay_pages.ts";

const SCREENS = [{ width: 390, height: 844 }, { width: 1280, height: 720 }];
/** The width of A4 within its margins, in pixels. */
const PAPER = { width: 718, height: 1047 };

const folder = Deno.makeTempDirSync();
const PAGES = await writeReplayPages(folder);
Deno.test.afterAll(() => Deno.removeSync(folder, { recursive: true }));

/** The text on a page's sheets, without its spaces and line ends. */
async function printedText(page: Page): Promise<string> {
  const path = `${folder}/printed.pdf`;
  Deno.writeFileSync(path, await page.pdf({ format: "A4" }));
  const { stdout } = await new Deno.Command("pdftotext", { args: ["-raw", path, "-"] }).output();
  return new TextDecoder().decode(stdout).normalize("NFKC").replace(/\s/g, "");
}

for (const [name, { path }] of Object.entries(PAGES)) {
  Deno.test(`${name}: the picture and the marks are in view together, and no card jumps`, async () => {
    for (const viewport of SCREENS) {
      const { page, faults } = await open(path, { viewport });
      const assertInView = async (when: string) =>
        assert.deepEqual(await page.evaluate(outOfView), [], `${when}, at ${viewport.width} px`);
      await assertInView("at first");
      const mark = page.locator(".marks button:visible").last();
      if (await mark.count() > 0) {
        await mark.click();
        await assertInView("after a click on a mark");
        const tick = await page.locator("[name=slider]:visible").inputValue();
        assert.equal(tick, await mark.getAttribute("data-tick"));
        await page.evaluate("scrollTo(0, 1e6)");
        await page.keyboard.press("[");
        await assertInView("after a key from the foot of the page");
      }
      assert.deepEqual(await page.evaluate(jumpingCards), [], `at ${viewport.width} px`);
      assert.deepEqual(faults, []);
    }
  });

  Deno.test(`${name}: the last tick is legible, and prints with every finding`, async () => {
    const { page } = await open(path);
    await page.keyboard.press("End");
    await assertLegible(page, name);
    const wanted = await page.locator("h1, .title p, .clock, .marks li, .caveats li, .events li")
      .filter({ visible: true }).allTextContents();
    const printed = await printedText(page);
    assert.deepEqual(wanted.filter((text) => !printed.includes(text.replace(/\s/g, ""))), []);
    await page.setViewportSize(PAPER);
    await page.emulateMedia({ media: "print" });
    try {
      assert.deepEqual(await page.evaluate(scrolledBoxes), []);
      assert.equal(await page.locator("input:visible, select:visible, nav:visible").count(), 0);
      // Browsers leave backgrounds out unless told, and the pieces are white on a background.
      const picture = page.locator(".picture:visible");
      assert.equal(
        await picture.evaluate((box) => getComputedStyle(box).printColorAdjust),
        "exact",
      );
    } finally {
      await page.emulateMedia({ media: null });
    }
  });
}

Deno.test("on a short phone, choosing a finding scrolls the heading away to make room", async () => {
  const { page } = await open(PAGES.class.path, { viewport: { width: 390, height: 664 } });
  assert.notDeepEqual(await page.evaluate(outOfView), []);
  await page.keyboard.press("]");
  assert.deepEqual(await page.evaluate(outOfView), []);
});

Deno.test("a continent's number covers no player, on a ring of small continents", async () => {
  for (const width of [320, 390, 1280]) {
    const { page } = await open(PAGES.ring.path, { viewport: { width, height: 720 } });
    assert.equal(await page.locator(".land .token").count(), 64);
    assert.deepEqual(await page.evaluate(coveringNumbers), []);
  }
});

Deno.test("in Firefox every kind of replay is legible, with its picture in view", async () => {
  const urls = Object.values(PAGES).map(({ url }) => `${url}#tick=20`);
  const also = `innerWidth < ${SCREENS[0].width} ? [] : (${outOfView})()`;
  assert.deepEqual((await faultsInFirefox(urls, { also })).flat(), []);
});
