// What every kind of page must pass.
import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";
import puppeteer from "puppeteer-core";
import { findProgram } from "./chromium.ts";
import { textFaults } from "./text_faults.js";

const WIDTHS = [320, 390, 1280], HEIGHT = 800;
const FIND_TEXT_FAULTS = `(${textFaults})()`;

/**
 * Checks a page as it stands: at each width no text overlaps or is clipped, and axe-core finds
 * nothing on a light phone or a dark desktop. With `SCREENSHOTS=DIR`, it keeps what it saw there.
 */
export async function assertLegible(page: Page, name = "page"): Promise<void> {
  const size = page.viewportSize()!, folder = Deno.env.get("SCREENSHOTS"), faults: string[] = [];
  await page.evaluate(axe.source);
  for (const width of WIDTHS) {
    const colorScheme = width === WIDTHS[0] ? "light" : "dark";
    await page.setViewportSize({ width, height: HEIGHT });
    await page.emulateMedia({ colorScheme });
    const found: string[] = await page.evaluate(FIND_TEXT_FAULTS);
    if (width !== WIDTHS[1]) found.push(...await axeFaults(page));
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

async function axeFaults(page: Page): Promise<string[]> {
  const { violations }: axe.AxeResults = await page
    .evaluate('axe.run({ preload: false, resultTypes: ["violations"] })');
  return violations.map(({ id, nodes: [{ html, failureSummary }] }) =>
    `${id}: ${html.slice(0, 120)} ${failureSummary}`
  );
}

/** Opens a page's address in Firefox: no error, and at each width no text overlaps or is clipped. */
export async function assertLegibleInFirefox(...urls: string[]): Promise<void> {
  const executablePath = findProgram("firefox-esr", "firefox"), faults: string[] = [];
  await using browser = await puppeteer.launch({ browser: "firefox", executablePath });
  for (const url of urls) {
    const page = await browser.newPage();
    page.on("pageerror", (error) => faults.push(`error: ${error}`));
    await page.goto(url);
    await page.waitForFunction('!document.querySelector("fieldset:disabled")');
    for (const width of WIDTHS) {
      await page.setViewport({ width, height: HEIGHT });
      const found = await page.evaluate(FIND_TEXT_FAULTS) as string[];
      faults.push(...found.slice(0, 10).map((fault) => `Firefox at ${width} px: ${fault}`));
    }
  }
  assert.deepEqual(faults, []);
}
