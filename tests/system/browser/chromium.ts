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

let browser: Promise<Browser> | undefined;

/** Ends the browser that all of a file's pages share, since starting one takes most of a second. */
export async function closeBrowser(): Promise<void> {
  await (await browser)?.close();
}

Deno.test.afterAll(closeBrowser);

/** Opens a file. `faults` gathers every console message, error, dialog and further request. */
export async function open(
  path: string,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; faults: string[] } & AsyncDisposable> {
  browser ??= chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const viewport = { width: 1280, height: 800 };
  const page = await (await browser).newPage({ viewport, ...options });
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
  return { page, faults, [Symbol.asyncDispose]: () => page.close() };
}
