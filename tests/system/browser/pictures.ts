// Makes the README's pictures: `deno task pictures`.
import { ROOT } from "../../support/cli.ts";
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
