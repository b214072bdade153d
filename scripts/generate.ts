// Builds every generated file. They are committed, so that a fresh clone runs with no build and no
// permission. With --check it changes nothing, and fails if one of them is stale.
import { Buffer } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { generateActorWorker } from "./generate/actor_worker.ts";
import { generateCharts } from "./generate/charts.ts";
import { generateKernels } from "./generate/kernel.ts";
import { generateReplay } from "./generate/replay.ts";

Deno.chdir(new URL("../", import.meta.url));
const built: Record<string, Uint8Array | string>[] = await Promise.all([
  generateActorWorker(),
  generateCharts(),
  generateKernels(),
  generateReplay(),
]);
for (const [path, content] of built.flatMap(Object.entries)) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) continue;
  if (Deno.args.includes("--check")) {
    console.error(`${path} is stale. Run: deno task generate`);
    Deno.exitCode = 1;
  } else Deno.writeFileSync(path, Buffer.from(content));
}
