// Makes pages with the real command line, and visits them.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { parseCsv } from "../../../lib/input/csv_parser.ts";
import { report } from "../../../lib/report/report.ts";
import { cli, cliOutput, inTempFolder } from "../../support/cli.ts";
import { writeFiles } from "../../support/folder.ts";
import { CATALOG } from "../../support/games.ts";
import { open, type Screen } from "./chromium.ts";

export const PHONE: Screen = { viewport: { width: 360, height: 740 } };

/** What a test looks at. */
export interface Visit {
  page: Page;
  /** The rows of a CSV file that the command wrote. */
  rows(name: string): Record<string, string>[];
  /** The text of every visible element that a selector finds. */
  texts(selector: string): Promise<string[]>;
}

interface VisitOptions {
  /** Files for the command to read, by name. */
  files?: Record<string, string>;
  /** More flags for `report`. */
  flags?: string;
  browser?: Screen;
  /** The command's exit status. */
  status?: number;
}

/** Runs a command in a folder, with `--out results`, and returns the page for those results. */
export async function pageOfCommand(
  command: string,
  { cwd, files = {}, flags, status = 0 }: VisitOptions & { cwd: string },
): Promise<string> {
  writeFiles(cwd, files);
  const { code, stderr } = await cli(`${command} --out results`, { cwd });
  assert.equal(code, status, stderr);
  // A process of its own would load the charts' library again for each page.
  if (!flags) return await report(`${cwd}/results`, { catalog: CATALOG });
  return await cliOutput(`report results --out - ${flags}`, { cwd });
}

/** Plays two batches in a folder, and returns the page that compares them. */
export async function pageOfComparison(
  batches: Record<string, string>,
  { cwd, files = {} }: VisitOptions & { cwd: string },
): Promise<string> {
  writeFiles(cwd, files);
  for (const [name, line] of Object.entries(batches)) {
    await cliOutput(`batch ${line} --out ${name}`, { cwd });
  }
  return await cliOutput(["compare", ...Object.keys(batches), "--out", "-"], { cwd });
}

/**
 * Runs a command with `--out`, reports its folder and opens the page. Given two batches by name, it
 * opens their comparison. Whatever the test then does must cause no console message and no request,
 * and leave the page no wider than the window.
 */
export function visit(
  command: string | Record<string, string>,
  test: (visit: Visit) => Promise<void>,
  options: VisitOptions = {},
): Promise<void> {
  return inTempFolder(async (cwd) => {
    const html = typeof command === "string"
      ? await pageOfCommand(command, { ...options, cwd })
      : await pageOfComparison(command, { ...options, cwd });
    Deno.writeTextFileSync(`${cwd}/page.html`, html);
    const { page, faults } = await open(`${cwd}/page.html`, options.browser);
    await test({
      page,
      rows: (name) => parseCsv(Deno.readTextFileSync(`${cwd}/results/${name}`), { columns: true }),
      async texts(selector) {
        const texts = await page.locator(selector).filter({ visible: true }).allTextContents();
        return texts.map((text) => text.replace(/\s+/g, " ").trim());
      },
    });
    assert.deepEqual(faults, []);
    const width = await page.evaluate("document.documentElement.scrollWidth");
    assert.equal(width, page.viewportSize()!.width);
  });
}
