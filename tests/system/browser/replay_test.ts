import assert from "node:assert/strict";
import { HOSTILE } from "../../report/support.ts";
import { PHONE, visit } from "./support.ts";

const TICK = "[data-part=tick]";

Deno.test("stepping through a haunt shows each hunter where the log says", () =>
  visit("run haunt --seed 42", async ({ page, rows, texts }) => {
    const log = rows("haunt.csv").filter(({ role }) => role !== "game");
    const found = new Set<string>();
    for (let tick = 1; tick <= 25; tick++) {
      await page.getByRole("button", { name: "Step forward" }).click();
      const events = log.filter((row) => row.tick === `${tick}`);
      assert.equal((await texts(".events li")).length, events.length);
      const fears = await texts("[name=fear]");
      const boredoms = await texts("[name=boredom]");
      for (const { role, id, action, detail, to_place, fear, boredom } of events) {
        if (action === "collect") found.add(`✓ ${detail}`);
        if (role !== "hunter" || action !== "move") continue;
        assert.ok((await texts(`.room[title="${to_place}"] .token`)).includes(id));
        assert.deepEqual([fears[+id - 1], boredoms[+id - 1]], [fear, boredom]);
      }
      assert.deepEqual(new Set(await texts(".found")), found);
    }
    assert.ok(found.size > 0);
  }));

Deno.test("stepping back through continents shows each census of the log", () =>
  visit("run continents --seed 42 --dragon-meals 1", async ({ page, rows, texts }) => {
    const log = rows("continents.csv");
    await page.keyboard.press("End");
    for (let tick = 5; tick >= 0; tick--, await page.keyboard.press("ArrowLeft")) {
      const events = log.filter((row) => row.tick === `${tick}`);
      const census = events.filter(({ action }) => action === "census");
      assert.equal(census.length, 4);
      for (const { place, detail, h } of census) {
        const land = `[aria-label="Continent ${place}"]`;
        assert.equal((await texts(`${land} .token`)).join(" "), detail);
        assert.equal((await texts(`${land} .square`)).length, +h);
      }
      const { place, to_place } = events.find(({ role }) => role === "dragon")!;
      assert.ok(
        await page.getByTitle(`The dragon is on continent ${to_place || place}`).isVisible(),
      );
    }
  }));

Deno.test("the slider puts collect's players on the squares of the log", () =>
  visit("run collect --seed 42 --size 10", async ({ page, rows, texts }) => {
    const log = rows("collect.csv").filter(({ role }) => role === "player");
    for (const tick of [20, 3, 11]) {
      await page.getByRole("slider").fill(`${tick}`);
      const board = (await page.locator(".board").boundingBox())!;
      for (const id of ["1", "2"]) {
        const { row, col, score } = log.findLast((row) => row.id === id && +row.tick === tick)!;
        const spot = page.locator(".board .spot", { hasText: id });
        const { x, y, width, height } = (await spot.boundingBox())!;
        const centre = [y + height / 2 - board.y, x + width / 2 - board.x];
        assert.deepEqual(centre.map((at) => Math.floor(10 * at / board.width)), [+row, +col]);
        assert.equal((await texts(".scores output"))[+id - 1], score);
      }
    }
  }));

Deno.test("the keyboard steps, changes the speed, plays, pauses and switches games", () =>
  visit("run --seed 42 --threads none", async ({ page, texts }) => {
    await page.getByRole("button", { name: "haunt" }).press("Enter");
    assert.deepEqual(await texts("h1"), ["haunt seed 42"]);
    await page.getByRole("slider").focus();
    const keys = { ArrowRight: 1, "Shift+ArrowRight": 11, ArrowLeft: 10, End: 63, Home: 0 };
    for (const [key, tick] of Object.entries(keys)) {
      await page.keyboard.press(key);
      assert.deepEqual(await texts(TICK), [`${tick}`]);
    }
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "Pause" }).waitFor();
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "Play" }).waitFor();
    for (const key of "++++-+") await page.keyboard.press(key);
    assert.equal(await page.getByRole("combobox").inputValue(), "64");
    await page.keyboard.press("Space");
    await page.locator(`${TICK}:visible`, { hasText: "63" }).waitFor();
    await page.getByRole("button", { name: "Play" }).waitFor();
  }));

Deno.test("the address keeps the game and the tick, and key moments lead to theirs", () =>
  visit("run --seed 4036 --threads none", async ({ page, texts }) => {
    await page.getByRole("button", { name: "haunt" }).click();
    await page.getByRole("slider").fill("16");
    assert.match(page.url(), /#game=haunt&tick=16$/);
    await page.reload();
    await page.locator(`${TICK}:visible`, { hasText: "16" }).waitFor();
    assert.deepEqual(await texts("h1"), ["haunt seed 4036"]);
    await page.getByRole("button", { name: "That solves the case" }).click();
    assert.match(page.url(), /tick=65$/);
    for (const [key, tick] of [["]", "66"], ["[", "65"], ["[", "62"]]) {
      await page.keyboard.press(key);
      assert.deepEqual(await texts(TICK), [tick]);
    }
    await page.goto(page.url().replace(/#.*/, "#game=nonesuch&tick=1e9"));
    await page.getByRole("heading", { name: "continents" }).waitFor();
    assert.deepEqual(await texts(TICK), ["5"]);
  }));

Deno.test("Space plays after a click on a button, but presses one that the keyboard reached", () =>
  visit("run haunt --seed 42", async ({ page, texts }) => {
    await page.getByRole("button", { name: "Step forward" }).press("Space");
    assert.deepEqual(await texts(TICK), ["1"]);
    await page.getByRole("button", { name: "To the start" }).click();
    await page.keyboard.press("Space");
    await page.getByRole("button", { name: "Pause" }).waitFor();
  }));

const ROOMS = `from,to\n${
  Array.from({ length: 299 }, (_, i) => `r${i >> 1},r${i + 1}\n`).join("")
}`;

Deno.test("on a phone the arrows scroll a wide house, and a tap names a room", () =>
  visit(
    "run haunt --seed 1 --house house.csv --hunters 30 --capacity 31 --threads none",
    async ({ page, texts }) => {
      await page.getByRole("group", { name: "Plan of the house" }).press("ArrowRight");
      await page.waitForFunction("document.querySelector('.scroller').scrollLeft > 0");
      await page.getByRole("combobox").press("End");
      assert.deepEqual(await texts(TICK), ["0"]);
      await page.getByTitle("r77", { exact: true }).tap();
      assert.deepEqual(await texts("[data-part=tapped]"), ["r77"]);
      // The sentences follow the picture, and start from their top at each tick.
      const events = page.locator(".events");
      assert.ok((await events.boundingBox())!.y < (await page.locator(".team").boundingBox())!.y);
      assert.ok(await events.evaluate((list) => (list.scrollTop = 99, list.scrollTop > 0)));
      await page.getByRole("button", { name: "Step forward" }).tap();
      assert.deepEqual(await events.evaluate((list) => [list.scrollTop, list.clientHeight % 22]), [
        0,
        0,
      ]);
    },
    {
      files: { "house.csv": ROOMS },
      browser: { viewport: { width: 320, height: 640 }, hasTouch: true },
    },
  ));

Deno.test("hostile and long names are only text, on a dark phone too", () =>
  visit("run haunt --seed 1 --team team.csv --house house.csv", async ({ page, texts }) => {
    assert.equal((await texts(".team h3 span"))[0], HOSTILE);
    assert.equal(await page.locator(".room").nth(1).getAttribute("title"), `"${HOSTILE}`);
    await page.keyboard.press("ArrowRight");
    assert.ok((await texts(".events li")).some((line) => line.startsWith(`${HOSTILE} walks`)));
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(
      await page.evaluate("getComputedStyle(document.body).color"),
      "rgb(233, 231, 226)",
    );
  }, {
    files: {
      "team.csv": `name\n${HOSTILE}\n${"W".repeat(500)}\n`,
      "house.csv": `from,to\nVan,"""${HOSTILE}"\n`,
    },
    browser: { ...PHONE, colorScheme: "dark" },
  }));

for (
  const rules of [
    "haunt --hunters 256 --capacity 60 --house house.csv --threads none",
    "continents --continents 1000 --players 9000 --threads none",
    "collect --size 300 --players 8 --max-ticks 200 --threads none",
    "haunt --threads free",
  ]
) {
  const doors = Array.from({ length: 999 }, (_, i) => `r${i >> 1},r${i + 1}\n`);
  Deno.test(`${rules} plays to its last tick on a phone`, () =>
    visit(`run ${rules} --seed 1`, async ({ page, rows, texts }) => {
      // With free threads, the page opens on their steps.
      const [game] = rules.split(" ");
      await page.goto(`${page.url()}#game=${game}`);
      await page.getByRole("heading", { name: `${game} seed 1` }).waitFor();
      await page.getByRole("button", { name: "To the end" }).click();
      assert.deepEqual(await texts(TICK), [rows(`${game}.csv`).at(-1)!.tick]);
    }, { files: { "house.csv": `from,to\n${doors.join("")}` }, browser: PHONE }));
}

const PLUGIN = `export const stairs = {
  kind: "game", name: "stairs", number: 9, summary: "climb", rules: {}, columns: ["step"],
  measures: { height: "whole" },
  actors: () => 1,
  setup: () => ({ height: 0 }),
  choose: () => 2,
  apply(state, { choices, emit }) {
    state.height += choices[0];
    emit?.({ role: "cat", id: 1, action: "climbs", step: state.height });
  },
  isOver: ({ tick }) => tick === 3,
  measure: ({ height }) => ({ height }),
};`;

for (const [flags, measures] of [["--plugin stairs.js", ["4"]], ["", []]] as const) {
  Deno.test(`a plug-in's game gets its events and the slider, ${flags || "unloaded"}`, () =>
    visit("run stairs --seed 1 --plugin stairs.js", async ({ page, texts }) => {
      await page.getByRole("slider").fill("2");
      assert.deepEqual(await texts(".events li"), ["cat 1 climbs (step 4)"]);
      assert.deepEqual(await texts("[data-part=measure-0]"), measures);
    }, { files: { "stairs.js": PLUGIN }, flags }));
}

Deno.test("a tap on a mark of the slider moves the slider there", () =>
  visit("run haunt --seed 7", async ({ page, texts }) => {
    const ticks = await texts(".marks b");
    for (const i of [1, 2]) {
      const { x, y, height } = (await page.locator("[data-part=notches] i").nth(i).boundingBox())!;
      await page.touchscreen.tap(x + 1, y + height / 2);
      assert.deepEqual(await texts(TICK), [ticks[i]]);
    }
  }, { browser: { viewport: { width: 390, height: 844 }, hasTouch: true } }));

Deno.test("the address follows the tick while the replay plays", () =>
  visit("run collect --seed 1 --size 40 --threads none", async ({ page }) => {
    await page.keyboard.press("Space");
    await page.waitForURL(/tick=\d\d$/);
    assert.ok(await page.getByRole("button", { name: "Pause" }).isVisible());
  }));
