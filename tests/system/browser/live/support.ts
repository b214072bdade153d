// Makes live pages, and uses them in Chromium and in Firefox.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import type { GivenRules } from "../../../../lib/engine/rule_spec.ts";
import { exists } from "../../../../lib/io/paths.ts";
import { livePage } from "../../../../lib/live/make/live_page.ts";
import { loadPlugins } from "../../../../lib/plugins/load.ts";
import { ROOT } from "../../../support/cli.ts";
import { until } from "../../../support/folder.ts";
import { findProgram } from "../chromium.ts";

export const BROWSERS = ["Chromium", "Firefox"] as const;

/** Where the pages, their plug-ins and the downloads go. */
export const FOLDER = Deno.makeTempDirSync({ prefix: "lockstep-" });

const PATIENCE_MS = 30_000;

const tabs = new Map<string, Page>();
let pages = 0;

/** Ends the browsers, and removes the folder. */
export async function closeLivePages(): Promise<void> {
  for (const tab of tabs.values()) await tab.browser().close();
  Deno.removeSync(FOLDER, { recursive: true });
}

Deno.test.afterAll(closeLivePages);

/** The path of one of the manual's examples. */
export function example(name: string): string {
  return `${ROOT}docs/examples/${name}.ts`;
}

/** Where the commands of the examples' pages work. */
export const EXAMPLES = { cwd: `${ROOT}docs/examples` };

/** The selector of a rule's control. */
export function field(rule: string): string {
  return `[data-rule="${rule}"] :is(input, select, textarea)`;
}

/** Writes a plug-in, and returns its path. */
export function writePlugin(name: string, source: string): string {
  Deno.writeTextFileSync(`${FOLDER}/${name}`, source);
  return `${FOLDER}/${name}`;
}

/** Makes a page in this process, which bundles the script only once, and returns its path. */
export async function makePage(
  game: string,
  { plugin, rules = {} }: { plugin?: string; rules?: GivenRules } = {},
): Promise<string> {
  const plugins = await loadPlugins(plugin === undefined ? [] : [plugin]);
  const path = `${FOLDER}/page${pages++}.html`;
  Deno.writeTextFileSync(path, await livePage(game, { rules, seed: 1, plugins }));
  return path;
}

const shared = new Map<string, Promise<string>>();

/** The page of a built-in game or of an example, which is made when it is first needed. */
export function pageOf(game: string): Promise<string> {
  const plugin = exists(example(game)) ? example(game) : undefined;
  if (!shared.has(game)) shared.set(game, makePage(game, { plugin }));
  return shared.get(game)!;
}

async function launch(name: string): Promise<Browser> {
  if (name === "Firefox") {
    return await puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("firefox-esr", "firefox"),
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": FOLDER,
        "browser.download.alwaysOpenPanel": false,
      },
    });
  }
  return await puppeteer.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--no-sandbox", "--disable-gpu", "--disable-quic"],
    downloadBehavior: { policy: "allow", downloadPath: FOLDER },
  });
}

/** A live page in a browser. */
export class Reader {
  readonly page: Page;
  /** Every error, console message and request for anything but the page's own blobs. */
  readonly faults: string[] = [];

  constructor(page: Page) {
    this.page = page;
  }

  /** Opens a page anew, in the browser's one tab. */
  static async open(
    browser: string,
    path: string | Promise<string>,
    { hash = "", ready = ".live[data-mode], .is-stale" } = {},
  ): Promise<Reader> {
    // In the tab that Firefox starts with, the keyboard's focus stays outside the page.
    if (!tabs.has(browser)) tabs.set(browser, await (await launch(browser)).newPage());
    const page = tabs.get(browser)!;
    const reader = new Reader(page);
    for (const event of ["console", "pageerror", "request"]) page.removeAllListeners(event);
    await page.goto("about:blank");
    await page.setViewport({ width: 1280, height: 720 });
    page.on("console", (message) => void reader.faults.push(`console: ${message.text()}`));
    page.on("pageerror", (error) => void reader.faults.push(`error: ${error}`));
    page.on("request", (request) => {
      if (/^(?:blob:|data:)/.test(request.url()) || request.isNavigationRequest()) return;
      reader.faults.push(`request: ${request.url()}`);
    });
    await page.goto(`${pathToFileURL(await path)}#${hash}`);
    await page.waitForSelector(ready);
    return reader;
  }

  /** The text of every element that a selector finds. */
  texts(selector: string): Promise<string[]> {
    return this.page.$$eval(
      selector,
      (found) => found.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()),
    );
  }

  /** The text of a part. */
  async text(part: string): Promise<string> {
    return (await this.texts(`[data-part=${part}]`))[0];
  }

  /** Waits until a part has this text, or text that matches. */
  async expect(part: string, wanted: string | RegExp): Promise<void> {
    const fits = (text: string) => typeof wanted === "string" ? text === wanted : wanted.test(text);
    const endMs = performance.now() + PATIENCE_MS;
    let text = await this.text(part);
    while (!fits(text) && performance.now() < endMs) {
      text = await pause(30).then(() => this.text(part));
    }
    assert.ok(fits(text), `${part} is ${JSON.stringify(text)}, not ${wanted}`);
  }

  /** The settings in the address, once it has caught up. */
  async address(): Promise<Record<string, string>> {
    await pause(450);
    return Object.fromEntries(
      new URLSearchParams(await this.page.evaluate("location.hash.slice(1)") as string),
    );
  }

  /** Clicks what a selector finds, or the control with that name. */
  async click(what: string): Promise<void> {
    const element = await this.page.waitForSelector(
      /^[\w-]+$/.test(what) ? `[name=${what}]:enabled` : what,
    );
    // The controls stay at the top of the window, and may cover what is just in view.
    await element!.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await element!.click();
  }

  /** Types over a field, and leaves it. */
  async type(selector: string, text: string): Promise<void> {
    await this.page.$eval(selector, (field) => (field.focus(), field.select()));
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Tab");
  }

  /** Clicks a button, and returns the file that it downloads. */
  async download(button: string, name: string): Promise<string> {
    await this.click(button);
    return await this.saved(name);
  }

  /** Waits for a download, and takes it out of the folder. */
  async saved(name: string, encoding = "utf-8"): Promise<string> {
    const path = `${FOLDER}/${name}`;
    await until(() => exists(path) && Deno.statSync(path).size > 0);
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true })
      .decode(Deno.readFileSync(path));
    Deno.removeSync(path);
    return text;
  }

  /** The words of the command in a part, less `lockstep`. */
  async command(part = "command"): Promise<string[]> {
    const [line] = await this.texts(`[data-part=${part}] .command`);
    return line.split(" ").slice(1);
  }
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Declares a test for each browser. Whatever it does must cause no error and no request. */
export function testInBrowsers(
  name: string,
  test: (
    open: (
      path: string | Promise<string>,
      options?: Parameters<typeof Reader.open>[2],
    ) => Promise<Reader>,
  ) => Promise<void>,
): void {
  for (const browser of BROWSERS) {
    Deno.test(`${browser}: ${name}`, async () => {
      const readers: Reader[] = [];
      await test(async (path, options) => {
        readers.push(await Reader.open(browser, path, options));
        return readers.at(-1)!;
      });
      assert.deepEqual(readers.flatMap(({ faults }) => faults), []);
    });
  }
}
