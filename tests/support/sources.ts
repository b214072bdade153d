// The product's source as text, and what its modules import.
import { dirname, join } from "node:path/posix";
import { ROOT } from "./cli.ts";

/** The code of each module without its comments, by path. */
export type Sources = Record<string, string>;

/** Anything that a module imports. */
export interface Import {
  /** A path from the root of the checkout, or else the specifier as it is written. */
  readonly to: string;
  readonly isLocal: boolean;
  /** By a statement, by `import()`, by `importLate`, or only for its types. */
  readonly way: "static" | "dynamic" | "late" | "type";
}

const WAYS = [
  /(?<type>^(?:import|export) type [\w\s{},*]+from |\btypeof import\()/,
  /(?<static>^(?:import|export)[\w\s{},*]+from |^import )/,
  /(?<dynamic>\bimport\()/,
  /(?<late>\((?<=\bimportLate(?:<[^;]{0,120}>)?\())/,
].map(({ source }) => source).join("|");
const IMPORT = new RegExp(`(?:${WAYS})\\s*"(?<specifier>[^"]+)"`, "gm");

function read(path: string): Sources {
  if (Deno.statSync(ROOT + path).isDirectory) {
    const parts = [...Deno.readDirSync(ROOT + path)].map(({ name }) => read(`${path}/${name}`));
    return Object.assign({}, ...parts);
  }
  // A plain/mod.ts is a plug-in, which `new` copies and nothing of ours imports.
  if (!/\.[jt]s$/.test(path) || path.endsWith("/plain/mod.ts")) return {};
  return { [path]: Deno.readTextFileSync(ROOT + path).replace(/^\s*(?:\/\/|\/?\*).*$/gm, "") };
}

export const SOURCES: Sources = Object.assign(
  {},
  ...["cli.ts", "mod.ts", "lib", "workers"].map(read),
);

/** The sources with a line put at the top of a module, which may be a new one. */
export function planted(path: string, line: string): Sources {
  return { ...SOURCES, [path]: `${line}\n${SOURCES[path] ?? ""}` };
}

const known = new Map<string, Import[]>();

/** What a module imports. Every planted fault asks again of all the others, so it is remembered. */
export function importsOf(path: string, code: string): Import[] {
  return known.getOrInsertComputed(
    path + code,
    () =>
      Array.from(code.matchAll(IMPORT), ({ groups }) => {
        const { specifier, ...ways } = groups!;
        const isLocal = specifier.startsWith(".");
        const way = Object.keys(ways).find((name) => ways[name] !== undefined) as Import["way"];
        return { to: isLocal ? join(dirname(path), specifier) : specifier, isLocal, way };
      }),
  );
}

/** Every import of every module. */
export function allImports(sources: Sources): (Import & { readonly from: string })[] {
  return Object.entries(sources)
    .flatMap(([from, code]) => importsOf(from, code).map((found) => ({ ...found, from })));
}

/** A worker belongs to the part that drives it. */
const WORKERS = { actor: "drivers", free: "drivers", batch: "batch", module_hooks: "plugins" };

/** The part of the design that a module belongs to: for most, their folder under lib/. */
export function partOf(path: string): string {
  const [top, name] = path.replace(/\.ts$/, "").split("/");
  if (top === "workers") return WORKERS[name];
  return top === "lib" ? name : top;
}

/** The parts that run on any JavaScript engine, lowest first. */
export const CORE_LAYERS = [
  ["engine", "version"],
  ["drawing", "statistics"],
  ["games"],
  ["log", "threads"],
  ["experiments", "page"],
  ["options"],
  ["questions"],
];

/** Whether a module is part of the core. */
export function isCore(path: string): boolean {
  return CORE_LAYERS.flat().includes(partOf(path));
}
