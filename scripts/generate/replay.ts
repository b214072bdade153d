// Bundles the script of a page of replays: the controls, and every view.
import { globSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.ts";

const LIB = new URL("../../lib/", import.meta.url);

/** The URL of each view's module, by the name of its folder. */
export function findViews(): Record<string, URL> {
  const paths = globSync(["games/*/picture/view.ts", "page/*/view.ts"], {
    cwd: fileURLToPath(LIB),
  });
  return Object.fromEntries(
    paths.sort().map((path) => [path.split(/[/\\]/)[1], new URL(path, LIB)]),
  );
}

/** The generated files, by path. */
export async function generateReplay(): Promise<Record<string, string>> {
  const views = Object.entries(findViews());
  const entry = await Deno.makeTempFile({ suffix: ".ts" });
  await Deno.writeTextFile(
    entry,
    `import { start } from "${new URL("page/browser/start.ts", LIB)}";
    ${views.map(([, url], i) => `import { view as view${i} } from "${url}";`).join("\n")}
    await start(globalThis, { ${views.map(([name], i) => `"${name}": view${i}`)} });`,
  );
  try {
    return {
      "generated/replay_script.txt": await bundle(entry, ["--minify", "--platform=browser"]),
    };
  } finally {
    await Deno.remove(entry);
  }
}
