// Holds the source to its design. Each rule is also shown to trip on a planted fault.
import assert from "node:assert/strict";
import { dirname, join } from "node:path/posix";
import { Catalog } from "../lib/games/catalog.ts";
import { ROOT } from "./support/cli.ts";

/** A module may import from its own part and from the layers before its own. */
const LAYERS = [
  ["engine", "data", "version"],
  ["drawing", "statistics"],
  ["games"],
  ["log", "threads"],
  ["experiments", "page"],
  ["options"],
  ["questions"],
  ["io"],
  ["input", "plugins"],
  ["drivers"],
  ["batch", "check", "play"],
  ["report"],
  ["requests"],
  ["api"],
  ["cli", "mod"],
];

/** A worker belongs to the part that drives it. */
const WORKERS = { actor: "drivers", free: "drivers", batch: "batch" };

const IMPORT = /(?:^(?:import|export)[\w\s{},*]+from |^import |\bimport\()"([^"]+)"/gm;
const IMPURE =
  /\b(?:Deno|Date|Temporal|performance|crypto|globalThis|set(?:Timeout|Interval))\b|Math\.random/;

/** The code of each module without its comments, by path. */
type Sources = Record<string, string>;

function read(path: string): Sources {
  if (Deno.statSync(ROOT + path).isDirectory) {
    const parts = [...Deno.readDirSync(ROOT + path)].map(({ name }) => read(`${path}/${name}`));
    return Object.assign({}, ...parts);
  }
  if (!path.endsWith(".ts")) return {};
  return { [path]: Deno.readTextFileSync(ROOT + path).replace(/^\s*(?:\/\/|\/?\*).*$/gm, "") };
}

const SOURCES: Sources = Object.assign(
  {},
  ...["cli.ts", "mod.ts", "data", "lib", "workers"].map(read),
);

function specifiersIn(code: string): string[] {
  return [...code.matchAll(IMPORT)].map(([, specifier]) => specifier);
}

function importsOf(path: string, code: string): string[] {
  return specifiersIn(code).filter((to) => /^\..*\.ts$/.test(to)).map((to) =>
    join(dirname(path), to)
  );
}

function partOf(path: string): string {
  const [top, name] = path.replace(/\.ts$/, "").split("/");
  if (top === "workers") return WORKERS[name];
  return top === "lib" ? name : top;
}

function wrongWays(sources: Sources): string[] {
  const layerOf = (path: string) => LAYERS.findIndex((parts) => parts.includes(partOf(path)));
  return Object.entries(sources).flatMap(([from, code]) => {
    if (layerOf(from) < 0) return [`${from} is in no layer`];
    return importsOf(from, code)
      .filter((to) => partOf(to) !== partOf(from) && layerOf(to) >= layerOf(from))
      .map((to) => `${from} -> ${to}`);
  });
}

/** Walks the imports from some modules. Imports of types, and lazy ones, count like any other. */
function walk(sources: Sources, roots: string[]): { reached: Set<string>; cycles: string[] } {
  const reached = new Set<string>(), cycles: string[] = [];
  const visit = (path: string, trail: string[]): void => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" -> "));
    if (reached.has(path)) return;
    reached.add(path);
    for (const to of importsOf(path, sources[path])) visit(to, [...trail, path]);
  };
  for (const root of roots) visit(root, []);
  return { reached, cycles };
}

function cycles(sources: Sources): string[] {
  return walk(sources, Object.keys(sources)).cycles;
}

function orphans(sources: Sources): string[] {
  // The page's script and the kernel are built from these, and not imported.
  const built = Object.keys(sources).filter((path) =>
    /\/(browser\/start|view)\.ts$|\/assembly\//.test(path)
  );
  const { reached } = walk(sources, ["cli.ts", "mod.ts", ...built]);
  return Object.keys(sources).filter((path) => !reached.has(path));
}

function sharedLibraries(sources: Sources): string[] {
  const importers: Record<string, Set<string>> = {};
  for (const [path, code] of Object.entries(sources)) {
    for (const specifier of specifiersIn(code).filter((to) => !/^(\.|node:)/.test(to))) {
      const [library] = /^(@[^/]+\/)?[^/@]+/.exec(specifier.replace(/^npm:/, ""))!;
      (importers[library] ??= new Set()).add(path);
    }
  }
  return Object.keys(importers).filter((library) => importers[library].size > 1);
}

/** The engine, and the rules of the games: what a game's folder holds beside its subfolders. */
function isPure(path: string): boolean {
  return /^(data|lib\/engine)\/|^lib\/games\/(\w+\/)?\w+\.ts$/.test(path);
}

function impurities(sources: Sources): string[] {
  return Object.entries(sources).filter(([path]) => isPure(path)).flatMap(([path, code]) => {
    const eager = code.replace(/\bimport\("[^"]+"\)/g, "");
    const found = IMPURE.exec(code)?.[0] ?? specifiersIn(code).find((to) => /^node:/.test(to)) ??
      importsOf(path, eager).find((to) => !isPure(to));
    return found === undefined ? [] : [`${path}: ${found}`];
  });
}

function tiesToGames(sources: Sources): string[] {
  const names = new Catalog().games.map(({ name }) => name).join("|");
  const tie = new RegExp(`games/(${names})/|"(${names})"`);
  return Object.keys(sources).filter((path) => partOf(path) !== "games" && tie.test(sources[path]));
}

function planted(path: string, line: string): Sources {
  return { ...SOURCES, [path]: `${line}\n${SOURCES[path] ?? ""}` };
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

Deno.test("each third-party library is imported in one module", () => {
  assert.deepEqual(sharedLibraries(SOURCES), []);
  const second = planted("lib/io/x.ts", 'import { parse } from "csv-parse/browser/esm";');
  assert.deepEqual(sharedLibraries(second), ["csv-parse"]);
});

Deno.test("the engine and the games' rules use no system, no clock and no unseeded chance", () => {
  assert.deepEqual(impurities(SOURCES), []);
  const lines = [
    "Deno.exit();",
    "new Date();",
    "performance.now();",
    "Math.random();",
    'import "node:fs";',
    'import "../io/paths.ts";',
  ];
  for (const line of lines) {
    assert.equal(impurities(planted("lib/games/x.ts", line)).length, 1, line);
  }
});

Deno.test("the rest of the code never imports a game's folder, or names a game", () => {
  // The library offers the types of the built-in games' players.
  const typed = ["mod.ts", "lib/api/define.ts"];
  assert.deepEqual(tiesToGames(SOURCES), typed);
  for (const line of ['import "../games/haunt/turns.ts";', 'if (game.name === "collect");']) {
    assert.deepEqual(tiesToGames(planted("lib/cli/x.ts", line)), [...typed, "lib/cli/x.ts"]);
  }
});
