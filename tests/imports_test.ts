// Holds the source to its design. Each rule is also shown to trip on a planted fault.
import assert from "node:assert/strict";
import { Catalog } from "../lib/games/catalog.ts";
import { QUESTIONS } from "../lib/questions/all.ts";
import {
  allImports,
  CORE_LAYERS,
  importsOf,
  isCore,
  partOf,
  planted,
  SOURCES,
  type Sources,
} from "./support/sources.ts";

/** A module may import from its own part and from the layers before its own. */
const LAYERS = [
  ...CORE_LAYERS,
  ["io"],
  ["input", "plugins"],
  ["drivers"],
  ["batch", "check", "play"],
  ["report"],
  ["requests"],
  ["api"],
  ["live"],
  ["cli", "mod"],
];

/** What a clone downloads before its first run. Any other package is loaded by `importLate`. */
const EARLY_PACKAGES = [
  "@jridgewell/sourcemap-codec",
  "acorn",
  "cephes",
  "csv-parse",
  "csv-stringify",
  "es-module-lexer",
  "leven",
  "pure-rand",
  "valibot",
];

const HOST =
  /\b(?:Deno|import\.meta|Buffer|SharedArrayBuffer)\b|\b(?:process|navigator|console)\.\w|\bnew Worker\b/;
const IMPURE =
  /\b(?:Date|Temporal|performance|crypto|globalThis|set(?:Timeout|Interval))\b|Math\.random/;

function isModule(path: string): boolean {
  return /^(?!node:).*\.[jt]s$/.test(path);
}

/** The imports of one of our modules by another. Those of types, and lazy ones, count too. */
function links(sources: Sources): { from: string; to: string }[] {
  return allImports(sources).filter(({ to, isLocal }) => isLocal && isModule(to));
}

function shown({ from, to }: { from: string; to: string }): string {
  return `${from} -> ${to}`;
}

function wrongWays(sources: Sources): string[] {
  const layerOf = (path: string) => LAYERS.findIndex((parts) => parts.includes(partOf(path)));
  const strays = Object.keys(sources).filter((path) => layerOf(path) < 0);
  return links(sources)
    .filter(({ from, to }) => partOf(to) !== partOf(from) && layerOf(to) >= layerOf(from))
    .map(shown)
    .concat(strays.map((path) => `${path} is in no layer`));
}

/** Walks the imports from some modules. */
function walk(sources: Sources, roots: string[]): { reached: Set<string>; cycles: string[] } {
  const linksFrom = Map.groupBy(links(sources), ({ from }) => from);
  const reached = new Set<string>();
  const cycles: string[] = [];
  const visit = (path: string, trail: string[]): void => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" -> "));
    if (reached.has(path)) return;
    reached.add(path);
    for (const { to } of linksFrom.get(path) ?? []) visit(to, [...trail, path]);
  };
  for (const root of roots) visit(root, []);
  return { reached, cycles };
}

function cycles(sources: Sources): string[] {
  return walk(sources, Object.keys(sources)).cycles;
}

function orphans(sources: Sources): string[] {
  // The page's script and the kernel are built from these, and a variant draws with its frame.
  const built = Object.keys(sources).filter((path) =>
    /\/(browser\/start|view|plain\/frame)\.ts$|\/assembly\//.test(path)
  );
  const { reached } = walk(sources, ["cli.ts", "mod.ts", ...built]);
  return Object.keys(sources).filter((path) => !reached.has(path));
}

/** The imports that load a third party's package, each with that package's name. */
function packageLoads(sources: Sources): { from: string; name: string; way: string }[] {
  return allImports(sources)
    .filter(({ to, isLocal, way }) => !isLocal && !to.startsWith("node:") && way !== "type")
    .map(({ from, to, way }) => ({
      from,
      way,
      name: /^(?:npm:)?((?:@.+?\/)?[^/@]+)/.exec(to)![1],
    }));
}

function sharedPackages(sources: Sources): string[] {
  return [...Map.groupBy(packageLoads(sources), ({ name }) => name)]
    .filter(([, loads]) => loads.some(({ from }) => from !== loads[0].from))
    .map(([name]) => name);
}

function earlyPackages(sources: Sources): string[] {
  const names = packageLoads(sources).filter(({ way }) => way !== "late").map(({ name }) => name);
  return [...new Set(names)].sort();
}

function usesOfHost(sources: Sources): string[] {
  return Object.entries(sources).filter(([path]) => isCore(path)).flatMap(([path, code]) => {
    const found = HOST.exec(code)?.[0] ??
      importsOf(path, code).find(({ to, isLocal }) => isLocal ? !isCore(to) : /^node:/.test(to))
        ?.to;
    return found === undefined ? [] : [`${path}: ${found}`];
  });
}

/** The engine, and the rules of the games: a game's own folder and its plain/. */
function isPure(path: string): boolean {
  return /^lib\/engine\/|^lib\/games\/(\w+\/(plain\/)?)?\w+\.ts$/.test(path);
}

function impurities(sources: Sources): string[] {
  return Object.entries(sources).filter(([path]) => isPure(path)).flatMap(([path, code]) => {
    const found = IMPURE.exec(code)?.[0] ?? importsOf(path, code)
      .find(({ to, isLocal, way }) => isLocal && way !== "dynamic" && !isPure(to))?.to;
    return found === undefined ? [] : [`${path}: ${found}`];
  });
}

/** The name of the folder that holds a path, if that stands in this part of lib/. */
function folderIn(part: string, path: string): string | undefined {
  return new RegExp(`^lib/${part}/(\\w+)/`).exec(path)?.[1];
}

function reachesOfGames(sources: Sources): string[] {
  return links(sources).filter(({ from, to }) => {
    const game = folderIn("games", from);
    if (game === undefined || folderIn("games", to) === game) return false;
    const isView = from.endsWith("/picture/view.ts");
    return !["engine", ...isView ? ["drawing"] : []].includes(partOf(to));
  }).map(shown);
}

function tiesToGames(sources: Sources): string[] {
  const names = new Catalog().games.map(({ name }) => name).join("|");
  const tie = new RegExp(`games/(${names})/|"(${names})"`);
  return Object.keys(sources).filter((path) => partOf(path) !== "games" && tie.test(sources[path]));
}

function tiesToQuestions(sources: Sources): string[] {
  const name = new RegExp(`"(${Object.keys(QUESTIONS).join("|")})"`);
  const importers = links(sources)
    .filter(({ from, to }) =>
      ![undefined, folderIn("questions", from)].includes(folderIn("questions", to))
    )
    .map(({ from }) => from);
  return Object.keys(sources).filter((path) =>
    importers.includes(path) ||
    folderIn("questions", path) === undefined && name.test(sources[path])
  ).sort();
}

Deno.test("imports point one way", () => {
  assert.deepEqual(wrongWays(SOURCES), []);
  const upwards = planted(
    "lib/engine/x.ts",
    'import type {\n  AbortPoller,\n} from "../io/poller.ts";',
  );
  assert.deepEqual(wrongWays(upwards), ["lib/engine/x.ts -> lib/io/poller.ts"]);
  const sideways = planted("lib/check/x.ts", 'const pool = await import("../batch/pool.ts");');
  assert.deepEqual(wrongWays(sideways), ["lib/check/x.ts -> lib/batch/pool.ts"]);
  assert.deepEqual(wrongWays(planted("lib/new/x.ts", "")), ["lib/new/x.ts is in no layer"]);
  for (
    const [from, to] of [
      ["drawing", "games"],
      ["threads", "drivers"],
      ["log", "input"],
      ["page", "report"],
      ["experiments", "options"],
      ["options", "questions"],
      ["questions", "batch"],
      ["report", "requests"],
      ["requests", "api"],
      ["api", "cli"],
    ]
  ) {
    const sources = planted(`lib/${from}/x.ts`, `import "../${to}/y.ts";`);
    assert.deepEqual(wrongWays(sources), [`lib/${from}/x.ts -> lib/${to}/y.ts`]);
  }
});

Deno.test("no module imports itself, by however long a way", () => {
  assert.deepEqual(cycles(SOURCES), []);
  const [cycle] = cycles(planted("lib/engine/errors.ts", 'export * from "./numbers.ts";'));
  assert.match(cycle, /errors\.ts -> lib\/engine\/numbers\.ts/);
});

Deno.test("the command line or the library reaches every module", () => {
  assert.deepEqual(orphans(SOURCES), []);
  assert.deepEqual(orphans(planted("lib/io/x.ts", "")), ["lib/io/x.ts"]);
});

Deno.test("each third-party package is loaded in one module", () => {
  assert.deepEqual(sharedPackages(SOURCES), []);
  const second = planted("lib/io/x.ts", 'import { parse } from "csv-parse/browser/esm";');
  assert.deepEqual(sharedPackages(second), ["csv-parse"]);
  const late = planted("lib/io/x.ts", 'importLate<typeof import("linkedom")>(\n  "linkedom",\n);');
  assert.deepEqual(sharedPackages(late), ["linkedom"]);
});

Deno.test("all but a few packages are loaded by importLate, so that a first run is light", () => {
  assert.deepEqual(earlyPackages(SOURCES), EARLY_PACKAGES);
  for (const line of ['import { a } from "@x/y/z.js";', 'await import("npm:@x/y@1");']) {
    assert.deepEqual(
      earlyPackages(planted("lib/io/x.ts", line)),
      ["@x/y", ...EARLY_PACKAGES].sort(),
    );
  }
  for (const line of ['import type { A } from "x";', 'importLate<typeof import("x")>("x");']) {
    assert.deepEqual(earlyPackages(planted("lib/io/x.ts", line)), EARLY_PACKAGES);
  }
});

Deno.test("the core uses nothing of a host", () => {
  assert.deepEqual(usesOfHost(SOURCES), []);
  const lines = [
    "Deno.exit();",
    "new URL(import.meta.url);",
    'Buffer.from("");',
    "process.exit();",
    'new Worker("x");',
    'import "node:path";',
    'await import("node:fs");',
    'import "../io/paths.ts";',
    'import "../../generated/actor_worker.txt" with { type: "text" };',
  ];
  for (const line of lines) {
    assert.equal(usesOfHost(planted("lib/threads/x.ts", line)).length, 1, line);
  }
  const folders = "drawing engine experiments games/haunt/kernel log options page/frames " +
    "questions/tune statistics";
  for (const path of folders.split(" ").map((folder) => `lib/${folder}/x.ts`)) {
    assert.deepEqual(usesOfHost(planted(path, "Deno.exit();")), [`${path}: Deno`]);
  }
});

Deno.test("outside the command line, files are reached only through what Node can replace", () => {
  const usersOfDeno = (sources: Sources) =>
    Object.keys(sources).filter((path) => /^(lib\/(?!cli\/)|workers)/.test(path))
      .filter((path) => /\bDeno\./.test(sources[path])).sort();
  const known = [
    "lib/io/disk.ts",
    "lib/io/file_reader.ts", // Only a command reads a rule's file.
    "lib/io/permissions.ts",
    "lib/io/standard_streams.ts",
    "lib/io/write_now.js",
    "lib/plugins/confine.ts",
  ];
  assert.deepEqual(usersOfDeno(SOURCES), known);
  const added = planted("lib/requests/x.ts", 'Deno.statSync(".");');
  assert.deepEqual(usersOfDeno(added), [...known, "lib/requests/x.ts"]);
});

Deno.test("the engine and the games' rules use no clock and no unseeded chance", () => {
  assert.deepEqual(impurities(SOURCES), []);
  const lines = [
    "new Date();",
    "performance.now();",
    "Math.random();",
    'import "./haunt/kernel/mod.ts";',
  ];
  for (const line of lines) {
    assert.equal(impurities(planted("lib/games/x.ts", line)).length, 1, line);
  }
});

Deno.test("a game imports only the engine, and its view the kit for drawing too", () => {
  assert.deepEqual(reachesOfGames(SOURCES), []);
  const from = "lib/games/haunt/picture/mod.ts";
  for (const part of ["log", "input", "page", "drawing", "statistics", "games/collect"]) {
    const sources = planted(from, `import "../../../${part}/x.ts";`);
    assert.deepEqual(reachesOfGames(sources), [`${from} -> lib/${part}/x.ts`]);
  }
  const view = planted("lib/games/haunt/picture/view.ts", 'import "../../../page/words.ts";');
  assert.equal(reachesOfGames(view).length, 1);
});

Deno.test("the rest of the code never imports a game's folder, or names a game", () => {
  // The library offers the types of the built-in games' players.
  const typed = ["mod.ts", "lib/api/define.ts"];
  assert.deepEqual(tiesToGames(SOURCES), typed);
  for (const line of ['import "../games/haunt/turns.ts";', 'if (game.name === "collect");']) {
    assert.deepEqual(tiesToGames(planted("lib/cli/x.ts", line)), [...typed, "lib/cli/x.ts"]);
  }
});

Deno.test("a question is known only to their list, and to its typed function in the library", () => {
  const known = ["lib/api/questions.ts", "lib/questions/all.ts"];
  assert.deepEqual(tiesToQuestions(SOURCES), known);
  const faults = [
    ["lib/report/x.ts", 'import "../questions/tune/words.ts";'],
    ["lib/report/x.ts", 'if (name === "effects");'],
    ["lib/questions/find/x.ts", 'import "../tune/search.ts";'],
  ];
  for (const [path, line] of faults) {
    assert.deepEqual(tiesToQuestions(planted(path, line)), [...known, path]);
  }
});
