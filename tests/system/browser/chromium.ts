// Opens pages in the Chromium that is on PATH.
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { exists } from "../../../lib/io/paths.ts";

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string {
  const path = names
    .flatMap((name) => Deno.env.get("PATH")!.split(delimiter).map((folder) => join(folder, name)))
    .find(exists);
  if (path === undefined) throw new Error(`${names[0]} is not on PATH: install it.`);
  return path;
}

/** Starts a browser, which `await using` closes. */
export function launch(): Promise<Browser> {
  const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens a file. `faults` gathers every console message, error, dialog and further request. */
export async function open(
  browser: Browser,
  path: string,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; faults: string[] }> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const url = pathToFileURL(path).href, faults: string[] = [];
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
