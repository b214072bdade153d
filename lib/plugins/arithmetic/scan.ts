import { disk } from "../../io/disk.ts";
import { importsWritten, namesFile } from "../imports.ts";
import { isLockstep, namesLockstep } from "../own_modules.ts";
import { mayUseMath, needsParser } from "./uses.ts";

/**
 * What it takes to make some modules' arithmetic portable: nothing, a `Math` of their own, or that
 * and the parser. Each costs more time at the start than the one before.
 */
export type Rewriting = "none" | "math" | "parser";

const DATA = /\.(json|wasm|txt|csv)$/;
const REQUIRE = /\b(?:require\s*\(|createRequire\b)/;

/** Reads modules and all that they import. What cannot be followed is taken to need the most. */
export async function findRewriting(entries: readonly URL[]): Promise<Rewriting> {
  const modules = new Set(entries.map(({ href }) => href));
  let found: Rewriting = "none";
  for (const href of modules) {
    const url = new URL(href);
    if (isLockstep(href) || DATA.test(url.pathname)) continue;
    const bytes = await disk.readFile(url).catch(() => undefined);
    const source = new TextDecoder().decode(bytes);
    const imports = bytes && await importsWritten(source);
    if (imports === undefined || needsParser(source) || REQUIRE.test(source)) return "parser";
    if (mayUseMath(source)) found = "math";
    for (const { specifier, isCertain } of imports) {
      // The lexer lists `import.meta` too, with no specifier.
      if (specifier === "" && isCertain) continue;
      if (namesFile(specifier)) modules.add(new URL(specifier, url).href);
      else if (!namesLockstep(specifier) && !specifier.startsWith("node:")) return "parser";
    }
  }
  return found;
}
