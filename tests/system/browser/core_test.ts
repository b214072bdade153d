// Bundles every module of the core into one page, which Chromium opens from disk with no network.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { bundle } from "../../../scripts/generate/bundle.ts";
import { cli, cliOutput, inTempFolder, ROOT } from "../../support/cli.ts";
import { isCore, SOURCES } from "../../support/sources.ts";
import { open } from "./chromium.ts";
import * as core from "./core_page.ts";

const MAX_BUNDLE_BYTES = 1_000_000;
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'";

// The package cephes decodes its WebAssembly with Node's `Buffer`, even in its build for browsers.
const FOR_CEPHES = "globalThis.Buffer = { from: (text) => Uint8Array.fromBase64(text) };";

/** A script that holds the whole core, and puts the functions of core_page.ts in `core`. */
function bundleCore(folder: string): Promise<string> {
  const paths = Object.keys(SOURCES).filter((path) => isCore(path) && !path.includes("/assembly/"));
  const lines = paths.flatMap((path, i) => [
    `import * as module${i} from "${pathToFileURL(ROOT + path)}";`,
    `globalThis.module${i} = module${i};`,
  ]);
  const entry = `${lines.join("\n")}
    import * as core from "${import.meta.resolve("./core_page.ts")}";
    globalThis.core = core;`;
  Deno.writeTextFileSync(`${folder}/entry.js`, entry);
  return bundle(`${folder}/entry.js`, ["--minify", "--platform=browser"]);
}

let script: string;
let page: Page;
let faults: string[];

Deno.test.beforeAll(() =>
  inTempFolder(async (folder) => {
    script = await bundleCore(folder);
    const html = `<!doctype html><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <script>${FOR_CEPHES}</script><script type="module">${script}</script>`;
    Deno.writeTextFileSync(`${folder}/core.html`, html);
    ({ page, faults } = await open(`${folder}/core.html`));
    assert.deepEqual(faults, []);
    await page.waitForFunction(() => "core" in globalThis);
  })
);

/** Calls a function of core_page.ts in the page. */
async function inPage(name: keyof typeof core, argument: unknown): Promise<string> {
  const result = await page.evaluate<string>(`core.${name}(${JSON.stringify(argument)})`);
  assert.deepEqual(faults, []);
  return result;
}

async function logInPage(run: object): Promise<string> {
  const bytes = Uint8Array.fromBase64(await inPage("eventLog", run));
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
}

Deno.test("the whole core is a script of under 1 MB that names no module of Node", () => {
  const { length } = new TextEncoder().encode(script);
  console.log(`The core takes ${length} bytes.`);
  assert.ok(length < MAX_BUNDLE_BYTES);
  assert.doesNotMatch(script, /["']node:/);
});

for (const game of ["continents", "collect", "haunt"]) {
  Deno.test(`a browser writes the command line's log of ${game}`, async () => {
    assert.equal(await logInPage({ game, seed: 42 }), await cliOutput(`run ${game} --seed 42`));
  });

  Deno.test(`a browser writes the command line's log of ${game} on seeded threads`, async () => {
    const log = await logInPage({ game, seed: 7, rules: { threads: "seeded" } });
    assert.match(log, /,thread,/);
    assert.equal(log, await cliOutput(`run ${game} --seed 7 --threads seeded`));
  });

  Deno.test(`a browser makes the picture of ${game} that Deno makes`, async () => {
    const run = { game, seed: 42 };
    assert.equal(await inPage("lastFrame", run), await core.lastFrame(run));
  });
}

Deno.test("a browser writes users' text into a log as the command line does", async () => {
  const name = '=Zoë, "👻"';
  const stdin = `name\n"${name.replaceAll('"', '""')}"\n`;
  const log = await logInPage({ game: "haunt", seed: 1, rules: { team: [{ id: 1, name }] } });
  assert.equal(log, await cliOutput("run haunt --seed 1 --team -", { stdin }));
});

Deno.test("a browser's search gives the command line's verdict, states and schedule", async () => {
  const cases = [
    { game: "continents", locks: "unordered", verdict: "deadlock" },
    { game: "haunt", locks: "none", verdict: "race" },
    { game: "haunt", locks: "ordered", turns: 1, verdict: "safe" },
  ];
  for (const { game, locks, turns, verdict } of cases) {
    const row = await inPage("exploration", { game, locks, turns, seed: 1 });
    const limit = turns === undefined ? "" : `--turns ${turns}`;
    const { stdout } = await cli(`explore ${game} --locks ${locks} ${limit} --seed 1 --format csv`);
    assert.equal(row, stdout.split("\n")[1]);
    assert.equal(row.split(",")[0], verdict);
  }
});

Deno.test("a browser's kernel and statistics give the command line's summary", () =>
  inTempFolder(async (cwd) => {
    await cliOutput("batch haunt --vary hunters=2,4 --runs 1000 --out sweep", { cwd });
    const outline = { vary: [{ rule: "hunters", values: [2, 4] }], runs: 1000 };
    const expected = Deno.readTextFileSync(`${cwd}/sweep/summary.csv`);
    assert.equal(await inPage("hauntSummary", outline), expected);
  }));

Deno.test("a browser lays out a frame's network as Deno does", async () => {
  assert.equal(await inPage("ringPlaces", 12), core.ringPlaces(12));
});

Deno.test("a browser's mcts makes the moves that Deno's makes", async () => {
  const moves = await inPage("searchedMoves", 1);
  assert.match(moves, /^[1-5]{40}$/);
  assert.equal(moves, core.searchedMoves(1));
});
