// Fills dist/ with the JavaScript and the declarations that the npm package ships, because Deno
// refuses TypeScript under node_modules. npm runs this before it packs, and after it clones.
import { readdirSync } from "node:fs";
import { buildForNode } from "./build/node.ts";

/** Runs a program, and shows what it said only if it fails. */
function run(program: string, args: string[]): void {
  const { success, stderr } = new Deno.Command(program, { args }).outputSync();
  if (!success) throw new Error(`${program} failed: ${new TextDecoder().decode(stderr)}`);
}

const TARBALL = "dist/pack.tgz";
const SHIPPED = /\.(js|d\.ts|txt|wasm)$/;

Deno.chdir(new URL("../", import.meta.url));
Deno.mkdirSync("dist", { recursive: true });
Deno.removeSync("dist", { recursive: true });
Deno.mkdirSync("dist");
// Source maps would hold the paths of the machine that built them.
run(Deno.execPath(), ["pack", "--allow-dirty", "--no-source-maps", "--output", TARBALL]);
run("tar", ["-xzf", TARBALL, "-C", "dist", "--strip-components=1"]);
for (const name of readdirSync("dist", { recursive: true, encoding: "utf8" })) {
  // `deno pack` writes a package.json of its own, and copies the sources of generated/ as they are.
  if (/\.\w+$/.test(name) && !SHIPPED.test(name)) Deno.removeSync(`dist/${name}`);
}
await buildForNode();
