// The hashes by which the folders of 1.0.0 and 1.1.0 know a plug-in. They must never change. A new
// folder has them too, as `merge` loads no plug-in and could not otherwise compare it with those.
import type { FormerFingerprint } from "../experiments/plugin_stamp.ts";
import { disk } from "../io/disk.ts";
import { sha256Of } from "../io/sha256.ts";
import { importsWritten } from "./imports.ts";

const FORMER_IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.\.?\/[^"'`\n]+)["'`]/g;
const PACKAGE_ROOT = new URL("../../", import.meta.url).href;

/** The hashes that those releases take of a module. */
export async function formerFingerprint(url: URL): Promise<FormerFingerprint> {
  const sha256 = await hashFrom(url, byLexer);
  const formerSha256 = await hashFrom(url, byPattern);
  return sha256 === formerSha256 ? { sha256 } : { sha256, formerSha256 };
}

/** Whether two of them are of the same code, whichever release took them. */
export function isSameFormerCode(a: FormerFingerprint, b: FormerFingerprint): boolean {
  return a.sha256 === b.sha256 || a.sha256 === b.formerSha256 || a.formerSha256 === b.sha256;
}

function byPattern(text: string): string[] {
  return Array.from(text.matchAll(FORMER_IMPORT), ([, path]) => path);
}

async function byLexer(text: string): Promise<string[]> {
  const specifiers = (await importsWritten(text))?.map(({ specifier }) => specifier);
  return specifiers?.filter((specifier) => /^\.\.?\//.test(specifier)) ?? byPattern(text);
}

async function hashFrom(
  url: URL,
  importsOf: (text: string) => string[] | Promise<string[]>,
): Promise<string> {
  const modules = new Set([url.href]);
  const texts: string[] = [];
  for (const href of modules) {
    const bytes = await disk.readFile(new URL(href)).catch(() => new Uint8Array());
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    texts.push(text.replaceAll("\r\n", "\n"));
    for (const path of await importsOf(text)) {
      const imported = new URL(path, href).href;
      if (!/^mod\.[jt]s$/.test(imported.replace(PACKAGE_ROOT, ""))) modules.add(imported);
    }
  }
  return await sha256Of(texts.join("\0"));
}
