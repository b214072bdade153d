import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { Markup } from "../../../lib/page/markup.ts";
import { page as pageOf } from "../../../lib/report/page.ts";
import { inTempFolder } from "../../support/cli.ts";
import { launch, open } from "./chromium.ts";
import { assertLegible, assertLegibleInFirefox } from "./legibility.ts";

const NARROW = "width:40px;white-space:nowrap";
const slanted = (x: number) =>
  `<text transform="translate(${x} 90) rotate(-45)">slanted label</text>`;
const SOUND = `<h1>Title</h1><svg fill="currentColor">${slanted(20)}${slanted(50)}</svg>
  <p style="${NARROW};overflow:hidden;text-overflow:ellipsis">cut with a mark</p>
  <p style="${NARROW};overflow:auto" tabindex="0">reached by scrolling</p>`;
const FAULTS = {
  '<p>under</p><p style="margin-top:-20px">over</p>': /"(under|over)" overlaps "(under|over)"/,
  [`<svg>${slanted(20)}${slanted(24)}</svg>`]: /"slanted label" overlaps/,
  [`<p style="${NARROW};overflow:hidden">cut with no mark</p>`]: /no mark" is clipped/,
  '<svg><text x="-20" y="20">axis</text></svg>': /"axis" is clipped/,
  [`<p style="${NARROW};border:solid">out of the box</p>`]: /spills out of its box/,
  '<p style="width:400px;text-align:right">far</p>': /at 320 px: "far" is outside the window/,
  '<p style="color:#ddd">pale</p>': /color-contrast/,
};

Deno.test("the check of legibility passes a sound page, and finds each planted fault", () =>
  inTempFolder(async (folder) => {
    const path = `${folder}/page.html`;
    const write = async (html: string) =>
      Deno.writeTextFileSync(path, await pageOf(new Markup(html), { title: "Title", style: "" }));
    await using browser = await launch();
    await write(SOUND);
    const { page } = await open(browser, path);
    await assertLegible(page);
    for (const [html, fault] of Object.entries(FAULTS)) {
      await write(SOUND + html);
      await page.reload();
      await assert.rejects(assertLegible(page), ({ actual }) => fault.test(actual));
    }
    await write(SOUND + Object.keys(FAULTS)[0]);
    await assert.rejects(
      assertLegibleInFirefox(pathToFileURL(path).href),
      ({ actual }) => actual.length === 3 && actual.every((fault) => /"under"/.test(fault)),
    );
  }));
