// Makes the pictures of the example games, for docs/models.md.
import { ROOT } from "../../support/cli.ts";
import { visit } from "./support.ts";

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
