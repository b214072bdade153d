// Where this installation of lockstep is, and how a plug-in's editor finds its types there.
import { dirname, join, resolve } from "node:path";
import { exists } from "../../io/paths.ts";

/** The name by which a plug-in imports the library. */
export const LIBRARY = "@lockstep/lockstep";

// The npm package runs from JavaScript in its dist/, and has the sources beside that folder.
const IS_BUILT = !import.meta.url.endsWith(".ts");

/** The folder of the clone or of the package. */
export const ROOT: URL = new URL(IS_BUILT ? "../../../../" : "../../../", import.meta.url);

/** The settings that give the plug-in in a folder the library's types, as `deno.json` has them. */
export function typeSettings(folder: string): object {
  // This lets Deno look for packages as Node does, and holds no path.
  const fromNpm = { nodeModulesDir: "manual" };
  if (isInProject(resolve(folder))) return fromNpm;
  const imports = { [LIBRARY]: new URL(IS_BUILT ? "dist/mod.d.ts" : "mod.ts", ROOT).href };
  return IS_BUILT ? { imports, ...fromNpm } : { imports };
}

/** Whether npm has installed the library in this folder, or in one above it. */
function isInProject(folder: string): boolean {
  if (exists(join(folder, "node_modules", LIBRARY))) return true;
  return dirname(folder) !== folder && isInProject(dirname(folder));
}
