import type { Fingerprint } from "../experiments/plugin_stamp.ts";
import { disk } from "../io/disk.ts";
import { sha256Of } from "../io/sha256.ts";
import { formerFingerprint, isSameFormerCode } from "./former_fingerprint.ts";
import { importsSeen, importsWritten, namesFile } from "./imports.ts";
import { isLockstep } from "./own_modules.ts";

const SCRIPT = /\.[cm]?[jt]s$/;
const CARRIAGE_RETURN = 0x0d;
const LINE_FEED = 0x0a;

/**
 * The fingerprint of a module that was loaded under `watchImports`. Folders, line ends and the order of
 * loading do not count, so a copy on another machine has the same one.
 */
export async function fingerprint(url: URL): Promise<Fingerprint> {
  return { ...await formerFingerprint(url), modulesSha256: await hashModules(url) };
}

/** Whether two fingerprints are of the same code, as far as the older of them can tell. */
export function isSameCode(a: Fingerprint, b: Fingerprint): boolean {
  if (a.modulesSha256 === undefined || b.modulesSha256 === undefined) return isSameFormerCode(a, b);
  return a.modulesSha256 === b.modulesSha256;
}

async function hashModules(entry: URL): Promise<string> {
  const modules = new Set([entry.href]);
  const parts = new Set<string>();
  for (const href of modules) {
    const url = new URL(href);
    const imports = importsSeen(href);
    if (url.protocol === "file:") {
      const bytes = await disk.readFile(url).catch(() => new Uint8Array());
      // The name tells two data files apart that have swapped their contents.
      const name = href === entry.href ? "" : url.pathname.split("/").at(-1);
      parts.add(`${name} ${await sha256Of(withUnixLineEnds(bytes))}`);
      // No hook has seen the imports of a module that lockstep or its caller had loaded already.
      if (SCRIPT.test(url.pathname)) imports.push(...await pathsImported(bytes, url));
    } else if (url.protocol !== "blob:") parts.add(href);
    // Upgrading lockstep itself is no change to a plug-in.
    for (const imported of imports) if (!isLockstep(imported)) modules.add(imported);
  }
  return await sha256Of([...parts].sort().join("\n"));
}

async function pathsImported(source: Uint8Array, url: URL): Promise<string[]> {
  const imports = await importsWritten(new TextDecoder().decode(source)) ?? [];
  return imports.filter(({ specifier, isCertain }) => isCertain && namesFile(specifier))
    .map(({ specifier }) => new URL(specifier, url).href);
}

function withUnixLineEnds(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  if (!bytes.includes(CARRIAGE_RETURN)) return bytes;
  return bytes.filter((byte, i) => byte !== CARRIAGE_RETURN || bytes[i + 1] !== LINE_FEED);
}
