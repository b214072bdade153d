/** What tells one version of a plug-in's code from another. */
export interface Fingerprint {
  readonly sha256: string;
  /** What 1.0.0 recorded as `sha256`, if that differs: it took a comment for an import, say. */
  readonly formerSha256?: string;
}

const FORMER_IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.\.?\/[^"'`\n]+)["'`]/g;
const PACKAGE_ROOT = new URL("../../", import.meta.url).href;

/**
 * The SHA-256 of a plug-in's module and of the modules that it imports by relative path. Neither
 * paths nor line ends count, so a copy on another machine has the same one.
 */
export async function fingerprint(url: URL): Promise<Fingerprint> {
  const { init, parse } = await import("es-module-lexer");
  await init();
  const byPattern = (text: string): string[] =>
    Array.from(text.matchAll(FORMER_IMPORT), ([, path]) => path);
  const byLexer = (text: string): string[] => {
    try {
      return parse(text)[0].flatMap(({ specifier }) =>
        /^\.\.?\//.test(specifier ?? "") ? specifier! : []
      );
    } catch {
      // It is JSX, or data.
      return byPattern(text);
    }
  };
  const sha256 = await hashFrom(url, byLexer), formerSha256 = await hashFrom(url, byPattern);
  return sha256 === formerSha256 ? { sha256 } : { sha256, formerSha256 };
}

/** Whether two fingerprints are of the same code, whichever release took them. */
export function isSameCode(a: Fingerprint, b: Fingerprint): boolean {
  return a.sha256 === b.sha256 || a.sha256 === b.formerSha256 || a.formerSha256 === b.sha256;
}

async function hashFrom(url: URL, importsOf: (text: string) => string[]): Promise<string> {
  const modules = new Set([url.href]), texts: string[] = [];
  for (const href of modules) {
    const text = await Deno.readTextFile(new URL(href)).catch(() => "");
    texts.push(text.replaceAll("\r\n", "\n"));
    for (const path of importsOf(text)) {
      const imported = new URL(path, href).href;
      // Upgrading lockstep itself is no change to a plug-in.
      if (!/^mod\.[jt]s$/.test(imported.replace(PACKAGE_ROOT, ""))) modules.add(imported);
    }
  }
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(texts.join("\0")));
  return new Uint8Array(digest).toHex();
}
