// What every kind of page must pass.
import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";
import puppeteer from "puppeteer-core";
import { findProgram } from "./chromium.ts";
import { textFaults } from "./text_faults.js";

const WIDTHS = [320, 390, 1280];
const HEIGHT = 844;
/** The rules of axe-core whose answer depends on the width or the colours. */
const RULES_OF_APPEARANCE = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];
const FIND_TEXT_FAULTS = `(${textFaults})()`;

/**
 * Checks a page as it stands: at each width no text overlaps or is clipped, and axe-core finds
 * nothing on a light phone or a dark desktop. With `SCREENSHOTS=DIR`, it keeps what it saw there.
 */
export async function assertLegible(page: Page, name = "page"): Promise<void> {
  const size = page.viewportSize()!;
  const folder = Deno.env.get("SCREENSHOTS");
  const faults: string[] = [];
  await page.evaluate(axe.source);
  for (const width of WIDTHS) {
    const colorScheme = width === WIDTHS[0] ? "light" : "dark";
    await page.setViewportSize({ width, height: HEIGHT });
    await page.emulateMedia({ colorScheme });
    const found: string[] = await page.evaluate(FIND_TEXT_FAULTS);
    if (width === WIDTHS[0]) found.push(...await axeFaults(page));
    if (width === WIDTHS[2]) found.push(...await axeFaults(page, RULES_OF_APPEARANCE));
    faults.push(...found.slice(0, 10).map((fault) => `${name} at ${width} px: ${fault}`));
    for (const colorScheme of folder ? ["light", "dark"] as const : []) {
      await page.emulateMedia({ colorScheme });
      const path = `${folder}/${name}-${width}-${colorScheme}.png`;
      await page.screenshot({ path, fullPage: true });
    }
  }
  await page.setViewportSize(size);
  assert.deepEqual(faults, []);
}

async function axeFaults(page: Page, runOnly?: string[]): Promise<string[]> {
  const options = JSON.stringify({ preload: false, resultTypes: ["violations"], runOnly });
  const violations: axe.Result[] = await page
    .evaluate(`axe.run(${options}).then(({ violations }) => violations)`);
  return violations.map(({ id, nodes: [{ html, failureSummary }] }) =>
    `${id}: ${html.slice(0, 120)} ${failureSummary}`
  );
}

/**
 * For each address, what Firefox finds: errors, text that overlaps or is clipped, and what `also`
 * finds, which is an expression for the page.
 */
export async function faultsInFirefox(
  urls: readonly string[],
  { also = "[]" } = {},
): Promise<string[][]> {
  const executablePath = findProgram("firefox-esr", "firefox");
  const faults: string[][] = [];
  await using browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const [page] = await browser.pages();
  const note = (fault: string) => faults.at(-1)!.push(fault);
  page.on("pageerror", (error) => note(`${page.url()}: ${error}`));
  for (const url of urls) {
    faults.push([]);
    await page.goto(url);
    await page.waitForFunction('!document.querySelector("fieldset:disabled")');
    for (const width of WIDTHS) {
      await page.setViewport({ width, height: HEIGHT });
      const found = await page.evaluate(FIND_TEXT_FAULTS) as string[];
      found.push(...await page.evaluate(also) as string[]);
      for (const fault of found.slice(0, 10)) note(`${url} at ${width} px: ${fault}`);
    }
  }
  return faults;
}
