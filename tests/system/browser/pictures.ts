// Makes the manual's pictures: `deno task pictures`.
import { ROOT } from "../../support/cli.ts";
import { closeBrowser } from "./chromium.ts";
import { visit } from "./support.ts";

await visit("run haunt --seed 7", async ({ page }) => {
  await page.getByRole("slider").fill("16");
  await page.getByRole("slider").blur();
  await page.screenshot({ path: `${ROOT}docs/pictures/replay.png` });
}, { browser: { viewport: { width: 1280, height: 790 }, colorScheme: "dark" } });

const SWEEP = "--vary hunters=1..8 --vary boredom=10..50:10 --baseline boredom=10 --runs 2000";

await visit(`batch haunt ${SWEEP}`, async ({ page }) => {
  await page.screenshot({ path: `${ROOT}docs/pictures/sweep.png` });
}, { browser: { viewport: { width: 1280, height: 765 } } });

const EXAMPLES = {
  schelling: { flags: "--seed 1", tick: 20 },
  wolves: { flags: "--seed 1", tick: 60 },
  flocking: { flags: "--seed 1 --sight 10", tick: 100 },
  noughts: { flags: "--seed 1 --bots careful", tick: 6 },
  kuhn: { flags: "--seed 3", tick: 2 },
};

for (const [name, { flags, tick }] of Object.entries(EXAMPLES)) {
  const plugin = `--plugin ${ROOT}docs/examples/${name}.ts`;
  await visit(`run ${name} ${plugin} ${flags}`, async ({ page }) => {
    await page.getByRole("slider").fill(String(tick));
    await page.getByRole("slider").blur();
    await page.screenshot({ path: `${ROOT}docs/pictures/${name}.png` });
  }, { flags: plugin, browser: { viewport: { width: 1000, height: 760 } } });
}

await closeBrowser();
