/** What tells one version of a plug-in's code from another. */
export interface Fingerprint {
  readonly sha256: string;
  /** What 1.0.0 recorded as `sha256`, if that differs: it took a comment for an import, say. */
  readonly formerSha256?: string;
}

// A relative import, in any of its forms. A match inside a comment only makes the check stricter.
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.\.?\/[^"'`\n]+)["'`]/g;
const PACKAGE_ROOT = new URL("../../", import.meta.url).href;

/**
 * The SHA-256 of a plug-in's module and of the modules that it imports by relative path. Neither
 * paths nor line ends count, so a copy on another machine has the same one.
 */
export async function fingerprint(url: URL): Promise<Fingerprint> {
  const modules = new Set([url.href]), texts: string[] = [];
  for (const href of modules) {
    const text = await Deno.readTextFile(new URL(href)).catch(() => "");
    texts.push(text.replaceAll("\r\n", "\n"));
    for (const [, path] of text.matchAll(RELATIVE_IMPORT)) {
      const imported = new URL(path, href).href;
      // Upgrading lockstep itself is no change to a plug-in.
      if (!/^mod\.[jt]s$/.test(imported.replace(PACKAGE_ROOT, ""))) modules.add(imported);
    }
  }
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(texts.join("\0")));
  return { sha256: new Uint8Array(digest).toHex() };
}

/** Whether two fingerprints are of the same code, whichever release took them. */
export function isSameCode(a: Fingerprint, b: Fingerprint): boolean {
  return a.sha256 === b.sha256 || a.sha256 === b.formerSha256 || a.formerSha256 === b.sha256;
}
