// Makes a copy from a source. It changes no code but the name and the imports, and goes by the
// text, which `deno fmt` keeps regular. The tests copy and check every source.
import { LIBRARY } from "./installation.ts";
import { MAIN_FILE } from "./sources.ts";

const OUTER_IMPORT = /^import (type )?\{([^}]*)\} from "\.\.\/[^"]*";\n/gm;

// This tag only keeps a type out of the library's reference.
const INTERNAL_TAG = /^\/\*\*\n \* (.*)\n \*\n \* @internal\n \*\//gm;

/** The modules of a copy, by file, from those of the source that is named `from`. */
export function copyOf(
  source: Readonly<Record<string, string>>,
  names: { from: string; to: string },
): Record<string, string> {
  const modules = Object.entries({ ...source, [MAIN_FILE]: renamed(source[MAIN_FILE], names) })
    .map(([file, text]) => [file, importingLibrary(text).replace(INTERNAL_TAG, "/** $1 */")]);
  return Object.fromEntries(modules);
}

/** A module in which one import from the library stands for all those from outside its folder. */
function importingLibrary(text: string): string {
  const imports = [...text.matchAll(OUTER_IMPORT)];
  if (imports.length === 0) return text;
  const bare = (name: string): string => name.replace("type ", "");
  const names = imports.flatMap(([, type = "", list]) =>
    list.match(/(type )?\w+/g)!.map((name) => type + name)
  ).sort((a, b) => bare(a).toLowerCase() < bare(b).toLowerCase() ? -1 : 1);
  const line = names.every((name) => name !== bare(name))
    ? `import type { ${names.map(bare).join(", ")} } from "${LIBRARY}";\n`
    : `import { ${names.join(", ")} } from "${LIBRARY}";\n`;
  return text.replace(OUTER_IMPORT, (found) => found === imports[0][0] ? line : "");
}

/**
 * A plug-in's main module under another name. That is the `name` of its definition, the `game` of
 * what adds to it, and the game and the plug-in of any command that it shows.
 */
function renamed(text: string, { from, to }: { from: string; to: string }): string {
  return text
    .replace(new RegExp(`(?<=\\b(name|game): ")${from}(?=")`, "g"), to)
    .replace(new RegExp(`(?<=(lockstep |")[a-z]+ )${from}(?= --)`, "g"), to)
    .replace(new RegExp(`(?<=--plugin )(docs/examples/)?${from}\\.ts`, "g"), "mod.ts");
}

/** What the definition of that name is, as in `game` for one that `defineGame` makes. */
export function kindDefined(text: string, name: string): string {
  const before = text.slice(0, text.indexOf(`name: "${name}"`));
  return before.match(/(?<=\bdefine)[A-Z]\w+/g)!.at(-1)!.toLowerCase();
}
