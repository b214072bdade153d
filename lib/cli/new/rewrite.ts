// The only two ways in which a copy differs from its source: its name, and where it imports from.
// Both go by the text, which `deno fmt` keeps regular. The tests copy and check every source.

/** The name by which a plug-in imports the library. */
export const LIBRARY = "@lockstep/lockstep";

const OUTER_IMPORT = /^import (type )?\{([^}]*)\} from "\.\.\/[^"]*";\n/gm;

/** A module in which one import from the library stands for all those from outside its folder. */
export function importingLibrary(text: string): string {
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
export function renamed(text: string, { from, to }: { from: string; to: string }): string {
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
