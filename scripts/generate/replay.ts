// Bundles the script of a page of replays: the controls, and every view.
import { globSync } from "node:fs";
import { fileURLToPath } from "node:url";

const LIB = new URL("../../lib/", import.meta.url);

/** The URL of each view's module, by the name of its folder. */
export function findViews(): Record<string, URL> {
  const paths = globSync(["games/*/picture/view.ts", "report/*/view.ts"], {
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
    `import { start } from "${new URL("report/browser/playback.ts", LIB)}";
    ${views.map(([, url], i) => `import { view as view${i} } from "${url}";`).join("\n")}
    await start(globalThis, { ${views.map(([name], i) => `"${name}": view${i}`)} });`,
  );
  const config = fileURLToPath(new URL("../deno.json", LIB));
  const args = ["bundle", "--quiet", "--minify", "--platform=browser", "--config", config, entry];
  const { success, stdout } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" })
    .output().finally(() => Deno.remove(entry));
  if (!success) throw new Error("deno bundle failed on the replay's script.");
  return { "generated/replay_script.txt": new TextDecoder().decode(stdout) };
}
