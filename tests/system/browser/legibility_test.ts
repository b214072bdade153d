import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { Markup } from "../../../lib/drawing/markup.ts";
import { page as pageOf } from "../../../lib/report/page.ts";
import { inTempFolder } from "../../support/cli.ts";
import { AWKWARD_PAGES, OTHER_PAGES, type Pages } from "./awkward_pages.ts";
import { open } from "./chromium.ts";
import { assertLegible, faultsInFirefox } from "./legibility.ts";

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

const planted = (html: string) => pageOf(new Markup(SOUND + html), { title: "Title", style: "" });

Deno.test("the check of legibility passes a sound page, and finds each planted fault", () =>
  inTempFolder(async (folder) => {
    const path = `${folder}/page.html`;
    Deno.writeTextFileSync(path, await planted(""));
    const { page } = await open(path);
    await assertLegible(page);
    for (const [html, fault] of Object.entries(FAULTS)) {
      Deno.writeTextFileSync(path, await planted(html));
      await page.reload();
      await assert.rejects(assertLegible(page), ({ actual }) => fault.test(actual));
    }
  }));

Deno.test("every kind of page is legible", (t) =>
  inTempFolder(async (folder) => {
    const all: Pages = {
      faulty: [() => planted(Object.keys(FAULTS)[0])],
      ...AWKWARD_PAGES,
      ...OTHER_PAGES,
    };
    const urls = new Map<string, string>();
    for (const [name, [make, tick = 0]] of Object.entries(all)) {
      Deno.writeTextFileSync(`${folder}/${name}.html`, await make());
      urls.set(name, `${pathToFileURL(`${folder}/${name}.html`)}#tick=${tick}`);
    }
    const inChromium = async (): Promise<void> => {
      for (const name of Object.keys(AWKWARD_PAGES)) {
        await t.step(name, async () => {
          const { page, faults } = await open(`${folder}/${name}.html`);
          await page.goto(urls.get(name)!);
          // One table of numbers stands for those of a sweep's other measures.
          await page.locator("details").evaluateAll((all) =>
            all.forEach((one, i) => one.open = i === 0 || !one.querySelector(".numbers"))
          );
          await assertLegible(page, name);
          assert.deepEqual(faults, []);
        });
      }
    };
    const [[faulty, ...sound]] = await Promise.all([
      faultsInFirefox([...urls.values()]),
      inChromium(),
    ]);
    assert.deepEqual(faulty.map((fault) => fault.includes('"under"')), [true, true, true]);
    assert.deepEqual(sound.flat(), []);
  }));
