// What `new` copies: the plain/ folder of a built-in game, or a file of the manual's examples. They
// are read from where they stand, so that a copy is always of the source that is played.
import { fileURLToPath } from "node:url";
import { InputError } from "../../engine/errors.ts";
import { quote, suggestion } from "../../engine/text.ts";
import { entriesIn, exists, pathIn } from "../../io/paths.ts";
import { requireRead } from "../../io/permissions.ts";
import { reading } from "../../io/system_error.ts";
import { ROOT } from "./installation.ts";

/** The module that defines a plug-in. */
export const MAIN_FILE = "mod.ts";

/** The texts of a game's or an example's modules, by the names that they have in a copy. */
export function readSource(name: string): Record<string, string> {
  const sources = findSources();
  const paths = sources.get(name);
  if (paths === undefined) {
    const hint = suggestion(name, [...sources.keys()]);
    throw new InputError(`--from: there is no game or example ${quote(name)}. ${hint}`);
  }
  return Object.fromEntries(
    Object.entries(paths).map((
      [file, path],
    ) => [file, reading(path, () => Deno.readTextFileSync(path))]),
  );
}

/** The paths of each source's modules: the games, and then the examples. */
export function findSources(): Map<string, Record<string, string>> {
  requireRead(ROOT);
  const sources = new Map<string, Record<string, string>>();
  const games = fileURLToPath(new URL("lib/games", ROOT));
  for (const { name } of entriesIn(games)) {
    const folder = pathIn(pathIn(games, name), "plain");
    if (!exists(folder)) continue;
    const paths = modulesIn(folder).map((file) => [file, pathIn(folder, file)]);
    sources.set(name, Object.fromEntries(paths));
  }
  const examples = fileURLToPath(new URL("docs/examples", ROOT));
  for (const file of modulesIn(examples)) {
    sources.set(file.replace(/\.ts$/, ""), { [MAIN_FILE]: pathIn(examples, file) });
  }
  return sources;
}

function modulesIn(folder: string): string[] {
  return entriesIn(folder).map(({ name }) => name).filter((name) => name.endsWith(".ts"));
}
