// How a page looks on each kind of screen.
import assert from "node:assert/strict";
import { pageOf, testInBrowsers } from "./support.ts";

const VIEWS = [
  ["haunt", "tick=5", ".house"],
  ["continents", "tick=1", ".ring"],
  ["collect", "humans=1", ".board, .pad"],
  ["schelling", "tick=5", ".space, [data-rule=size] [type=range]"],
  ["noughts", "bots=human%2Bmcts", ".tiles, .moves"],
  ["philosophers", "", ".next-steps, .source"],
];

testInBrowsers("the picture and the main controls are in view together", async (open) => {
  for (const [game, hash, picture] of VIEWS) {
    const reader = await open(pageOf(game), { hash });
    for (const [width, height] of [[390, 844], [1280, 720], [1920, 1080]]) {
      await reader.page.setViewport({ width, height });
      const bottoms = await reader.page.$$eval(
        `${picture}, [name=play], [name=speed]`,
        (found) => found.map((element) => element.getBoundingClientRect().bottom),
      );
      const where = `${picture} at ${width} x ${height}: ${bottoms}`;
      assert.equal(bottoms.length, picture.split(",").length + 2, where);
      assert.ok(bottoms.every((bottom) => bottom > 0 && bottom <= height), where);
      const overflow = "document.documentElement.scrollWidth - innerWidth";
      assert.ok(await reader.page.evaluate(overflow) as number <= 0, where);
    }
  }
});
