// Printed with the browsers' own default, which leaves backgrounds out.
import assert from "node:assert/strict";
import { CHARTED } from "../awkward_pages.ts";
import { testInBrowsers } from "../live/support.ts";
import { charted, coloursOnPaper, OF_CHARTS, textOnPaper } from "./support.ts";

const PAPER = { format: "a4", margin: { top: 40, right: 40, bottom: 40, left: 40 } } as const;

// The ends of the viridis scale, and the colour of bars and of a single series.
const [LOWEST, HIGHEST, BLUE] = ["440154", "fde725", "0068a8"];

testInBrowsers(
  "a printed sweep has its heat map, its table and the chosen curves",
  async (open) => {
    const { path, rows } = await charted(CHARTED.twoRules);
    const reader = await open(path, OF_CHARTS);
    await reader.click("[name=split][value='1']");
    const pdf = await reader.page.pdf(PAPER);
    // A tile is about 35 pixels square here, and the legend's ramp has a few of each colour.
    const colours = await coloursOnPaper(pdf);
    for (const colour of [LOWEST, HIGHEST]) assert.ok(colours.get(colour)! > 600, colour);
    const text = await textOnPaper(pdf);
    for (const { rule_hunters, rule_boredom, mean } of rows("summary.csv")) {
      const share = (100 * Number(mean)).toFixed(1);
      assert.match(text, new RegExp(`${rule_hunters}, ${rule_boredom} +${share}%`));
    }
    assert.deepEqual(text.match(/over time, split by \w+/g), ["over time, split by hunters"]);
    assert.doesNotMatch(text, /Save as|Split the curves/);
  },
);

testInBrowsers("printed bars and intervals keep their colour", async (open) => {
  const bars = await open((await charted("batch haunt --runs 1")).path, OF_CHARTS);
  assert.ok((await coloursOnPaper(await bars.page.pdf(PAPER))).get(BLUE)! > 300);
  const lines = await open((await charted(CHARTED.tune)).path, OF_CHARTS);
  // Without its symbols, all that is left of a row is the line of its interval.
  await lines.page.addStyleTag({ content: ".track em { display: none } .track i { height: 8px }" });
  assert.ok((await coloursOnPaper(await lines.page.pdf(PAPER))).get(BLUE)! > 200);
});

testInBrowsers(
  "a table that scrolls both ways is printed whole, and no chart is cut in two",
  async (open) => {
    const { path, rows } = await charted("find collect --players 8 --where margin>=1 --count 40");
    const { page } = await open(path, OF_CHARTS);
    const text = await textOnPaper(await page.pdf(PAPER));
    const perSheet = (words: string) =>
      text.split("\f").map((sheet) => sheet.split(words).length - 1);
    assert.ok(perSheet("Distribution of")[1] > 0);
    assert.deepEqual(perSheet("Share of all 40"), perSheet("Distribution of"));
    const lines = text.split(/[\n\f]/).map((line) => line.trim().split(/ +/));
    // Each part of the table starts with its headings, and each row with its seed.
    const printed = new Map<string, Record<string, string>>();
    let names: string[] = [];
    for (const cells of lines) {
      if (cells[0] === "seed") names = cells;
      else if (cells.length === names.length && /^\d+$/.test(cells[0])) {
        const row = Object.fromEntries(names.map((name, i) => [name, cells[i]]));
        printed.set(cells[0], { ...printed.get(cells[0]), ...row });
      }
    }
    assert.deepEqual([...printed.values()], rows("find.csv"));
  },
);

testInBrowsers("a heat map that scrolls is printed whole", async (open) => {
  const names = Array.from({ length: 12 }, (_, i) => `botwithalongunbrokenname${i + 10}`);
  const bots = names.map((name, i) =>
    `export const b${i} = { kind: "bot", name: "${name}", choose: () => "stay" };`
  );
  const { path } = await charted(
    `tournament collect --plugin bots.ts --bots ${names} --size 4 --max-ticks 2 --runs 2`,
    { "bots.ts": bots.join("\n") },
  );
  const { page } = await open(path, OF_CHARTS);
  // Bots that never move draw every game. All else that says so is hidden.
  await page.addStyleTag({
    content: ".answer > :not(.cards), figure:first-child, .legend { display: none !important }",
  });
  const text = await textOnPaper(await page.pdf(PAPER));
  assert.equal(text.match(/50%/g)!.length, 12 * 11);
});
