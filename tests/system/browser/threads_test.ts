import assert from "node:assert/strict";
import { HOSTILE } from "../../report/support.ts";
import { assertLegible } from "./legibility.ts";
import { visit } from "./support.ts";

const FAULTY = { status: 1 };

Deno.test("stepping through the lanes shows each lock where the log has it, up to the cycle", () =>
  visit("explore continents --locks unordered --seed 1", async ({ page, rows, texts }) => {
    const steps = rows("continents.csv")
      .filter(({ role, action }) => role === "thread" && action !== "wait");
    const held: string[] = [];
    for (const { id, action, detail } of steps) {
      await page.keyboard.press("ArrowRight");
      if (action !== "lock") continue;
      held.push(detail);
      assert.deepEqual(await texts(`.lane:nth-child(${+id + 1}) strong`), [`lock ${detail}`]);
      assert.deepEqual(await texts(".locks tbody th"), held);
      assert.equal((await texts(".lane.stuck")).length, held.length === 4 ? 4 : 0);
    }
    assert.deepEqual(
      await texts(".lane em:first-of-type"),
      [1, 2, 3, 0].map((n) => `waits for queue ${n}`),
    );
    assert.match((await texts(".cycle"))[0], /Continent 0 → .*1 → .*2 → .*3 → .*Continent 0$/);
    await assertLegible(page, "deadlock");
  }, FAULTY));

Deno.test("the two steps that raced are marked, and a click on one goes to it", () =>
  visit("explore haunt --locks none --seed 1", async ({ page, texts }) => {
    await page.keyboard.press("]");
    await page.keyboard.press("]");
    const raced = page.locator(".strip .raced");
    const titles = await raced.evaluateAll((steps) => steps.map(({ title }) => title));
    assert.deepEqual(titles, ["11: write Van count = 3", "12: write Van count = 3"]);
    assert.match((await texts(".events .error"))[0], /^"Van" counted 3 occupants/);
    await assertLegible(page, "race");
    await raced.first().click();
    assert.deepEqual(await texts("[data-part=tick]"), ["11"]);
    await page.getByRole("button", { name: "haunt", exact: true }).click();
    assert.ok((await texts(".room")).length > 0);
  }, FAULTY));

Deno.test("many threads with users' names stay legible, and the names stay text", () => {
  const cell = `"${HOSTILE.replaceAll('"', '""')}"`;
  const files = {
    "team.csv": `name\n${cell}\n${"Ann\n".repeat(33)}`,
    "house.csv": `from,to\nVan,${cell}\n`,
  };
  // Only a thread that has just stepped has a lane, so the first hunter is given steps.
  const line = "run haunt --threads seeded --seed 1 --schedule 1x20 --team team.csv " +
    "--house house.csv --boredom 3";
  return visit(line, async ({ page, texts }) => {
    for (let i = 0; i < 4; i++) await page.keyboard.press("Shift+ArrowRight");
    assert.ok((await texts(".lane")).length < 35);
    assert.ok((await texts(".lane p")).some((text) => text.includes("<img src=x")));
    await assertLegible(page, "crowd");
  }, { files });
});

Deno.test("past 20,000 steps the counter, the lanes and the address all count the run's steps", () => {
  const line = "run collect --threads seeded --seed 1 --size 60 --players 6 --bots random " +
    "--max-ticks 120";
  return visit(line, async ({ page, rows, texts }) => {
    const steps = rows("collect.csv").filter(({ role }) => role === "thread");
    const all = steps.length.toLocaleString("en");
    await page.goto(`${page.url()}#tick=20050`);
    await page.getByText("Step 20,050,").waitFor();
    assert.deepEqual(await texts(".clock"), [`step 20,050 of ${all}`]);
    assert.ok((await texts(".lane strong"))[0].endsWith(steps[20_049].detail));
    await page.getByTitle(/^20,048:/).click();
    assert.deepEqual(await texts("[data-part=tick]"), ["20,048"]);
    assert.match(page.url(), /tick=20048$/);
    await page.keyboard.press("End");
    assert.deepEqual(await texts(".clock"), [`step ${all} of ${all}`]);
  });
});
