// A model that uses all of Math gives Deno's log in Chromium and Firefox. `test:install` holds Node
// to the same log, and `test:analysis` holds that log to mpmath.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { rewriteArithmetic } from "../../../lib/plugins/arithmetic/rewrite.ts";
import { bundle } from "../../../scripts/generate/bundle.ts";
import { inTempFolder } from "../../support/cli.ts";
import { EVERY_MATH, everyMathLog } from "../../support/math.ts";
import { findProgram, open } from "./chromium.ts";

const ASK = "[logOf(models.rewritten), logOf(models.plain), hasExactPowers()]";

async function writePage(folder: string): Promise<string> {
  const plain = Deno.readTextFileSync(EVERY_MATH)
    .replace(/^import .*/m, "const defineGame = (game) => game;");
  Deno.writeTextFileSync(`${folder}/plain.js`, plain);
  Deno.writeTextFileSync(`${folder}/rewritten.js`, rewriteArithmetic(plain, { url: "model.js" }));
  Deno.writeTextFileSync(
    `${folder}/entry.js`,
    `import "${import.meta.resolve("./math_page.ts")}";
    import plain from "./plain.js";
    import rewritten from "./rewritten.js";
    globalThis.models = { plain, rewritten };`,
  );
  const script = await bundle(`${folder}/entry.js`, ["--minify", "--platform=browser"]);
  const html = `<!doctype html><meta charset="utf-8"><script type="module">${script}</script>`;
  Deno.writeTextFileSync(`${folder}/math.html`, html);
  return `${folder}/math.html`;
}

async function assertDenosLog([rewritten, plain, hasExactPowers]): Promise<void> {
  const expected = await everyMathLog();
  assert.deepEqual(rewritten.split("\n"), expected.split("\n"));
  assert.ok(plain !== expected, "The model gives the same log without being rewritten.");
  assert.ok(hasExactPowers);
}

Deno.test("Chromium gives Deno's log for a model that uses every function of Math", () =>
  inTempFolder(async (folder) => {
    const { page, faults } = await open(await writePage(folder));
    assert.deepEqual(faults, []);
    await assertDenosLog(await page.evaluate(ASK));
  }));

Deno.test("Firefox gives Deno's log for a model that uses every function of Math", () =>
  inTempFolder(async (folder) => {
    const executablePath = findProgram("firefox-esr", "firefox");
    await using browser = await puppeteer.launch({ browser: "firefox", executablePath });
    const [page] = await browser.pages();
    await page.goto(pathToFileURL(await writePage(folder)).href);
    await assertDenosLog(await page.evaluate(ASK));
  }));
