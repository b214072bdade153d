// Opens pages in the Chromium that is on PATH.
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { exists } from "../../../lib/io/paths.ts";

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string {
  const path = names
    .flatMap((name) => Deno.env.get("PATH")!.split(delimiter).map((folder) => join(folder, name)))
    .find(exists);
  if (path === undefined) throw new Error(`${names[0]} is not on PATH: install it.`);
  return path;
}

/** The screen that a page is seen on. */
export interface Screen {
  viewport?: { width: number; height: number };
  colorScheme?: "light" | "dark";
  hasTouch?: boolean;
}

// A new tab costs several times what a page does, so a file's tests share one, and one for touch.
let browser: Browser | undefined;
const tabs = new Map<boolean, Page>();

/** Ends the browser, if one was started. */
export async function closeBrowser(): Promise<void> {
  await browser?.close();
}

Deno.test.afterAll(closeBrowser);

/**
 * Opens a file, in place of the one before. `faults` gathers every console message, error, dialog
 * and further request.
 */
export async function open(
  path: string,
  { viewport = { width: 1280, height: 800 }, colorScheme = "light", hasTouch = false }: Screen = {},
): Promise<{ page: Page; faults: string[] }> {
  browser ??= await chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic"],
  });
  if (!tabs.has(hasTouch)) tabs.set(hasTouch, await browser.newPage({ hasTouch }));
  const page = tabs.get(hasTouch)!;
  const url = pathToFileURL(path).href;
  const faults: string[] = [];
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  for (const event of ["console", "pageerror", "dialog", "request"]) page.removeAllListeners(event);
  page.on("console", (message) => faults.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => faults.push(`error: ${error.message}`));
  page.on("dialog", (dialog) => {
    faults.push(`dialog: ${dialog.message()}`);
    dialog.dismiss();
  });
  page.on("request", (request) => {
    if (request.url() !== url) faults.push(`request: ${request.url()}`);
  });
  await page.goto(url);
  // A replay's controls are disabled until its script is ready.
  await page.locator("fieldset:disabled").first().waitFor({ state: "detached" });
  return { page, faults };
}
