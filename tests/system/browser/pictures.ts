// Makes the manual's pictures: `deno task pictures`.
import type { Page } from "playwright-core";
import { cliOutput, inTempFolder, ROOT } from "../../support/cli.ts";
import { closeBrowser, open } from "./chromium.ts";
import { visit } from "./support.ts";

const SWEEP = "--vary hunters=1..8 --vary boredom=10..50:10 --baseline boredom=10 --runs 2000";
const TEAMS = "haunt --vary hunters=1..8 --runs 2000";
const EXAMPLES = {
  schelling: { flags: "--seed 1", tick: 20 },
  wolves: { flags: "--seed 1", tick: 60 },
  flocking: { flags: "--seed 1 --sight 10", tick: 100 },
  epidemic: { flags: "--seed 1", tick: 70 },
  queue: { flags: "--seed 1 --service 0.95 --warm-up 0 --minutes 300", tick: 200 },
  noughts: { flags: "--seed 1 --bots careful", tick: 6 },
  connect4: { flags: "--seed 1 --bots mcts", tick: 16 },
  kuhn: { flags: "--seed 3", tick: 2 },
};

/** Keeps a replay at a tick down to the end of its picture, or a sweep to its first charts. */
async function keep(page: Page, { name, tick }: { name: string; tick?: number }): Promise<void> {
  if (tick !== undefined) {
    await page.getByRole("slider").fill(String(tick));
    await page.getByRole("slider").blur();
  }
  const { y, height } = (await page.locator(".columns, figure").first().boundingBox())!;
  const clip = { x: 0, y: 0, width: page.viewportSize()!.width, height: y + height + 11 };
  await page.screenshot({ path: `${ROOT}docs/pictures/${name}.png`, fullPage: true, clip });
}

await visit("run haunt --seed 7", ({ page }) => keep(page, { name: "replay", tick: 16 }), {
  browser: { colorScheme: "dark" },
});
await visit(`batch haunt ${SWEEP}`, ({ page }) => keep(page, { name: "sweep" }));
await visit(
  { teams: TEAMS, braver: `${TEAMS} --fear 20` },
  ({ page }) => keep(page, { name: "compare" }),
);
for (const [name, { flags, tick }] of Object.entries(EXAMPLES)) {
  const plugin = `--plugin ${ROOT}docs/examples/${name}.ts`;
  await visit(`run ${name} ${plugin} ${flags}`, ({ page }) => keep(page, { name, tick }), {
    flags: plugin,
    browser: { viewport: { width: 1000, height: 760 } },
  });
}
await inTempFolder(async (folder) => {
  const path = `${folder}/live.html`;
  await cliOutput(`live epidemic --plugin docs/examples/epidemic.ts --seed 1 --out ${path}`);
  const { page } = await open(path, { viewport: { width: 1280, height: 780 } });
  await page.evaluate("location.hash = 'tick=70'");
  await page.locator(".clock", { hasText: "70" }).waitFor();
  await page.screenshot({ path: `${ROOT}docs/pictures/live.png` });
});
await closeBrowser();
