// deno task faults [AREA...] [--sample N] [--seed N]
// Plants faults in a copy of the project, one at a time, and prints those that the tests miss.
// Stryker's own runner cannot take a sample, and switches its faults on with JavaScript, which the
// kernel's compiler does not read.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, globSync } from "node:fs";
import { parseArgs } from "node:util";
import { parseWhole } from "../../lib/engine/numbers.ts";
import { ROOT } from "../support/cli.ts";
import { type Area, AREAS, WORDING } from "./areas.ts";
import { type Fault, faultsIn } from "./find.ts";

// A game that never ends may fill memory before its time is up.
const TEST = "test -A --no-check --fail-fast --v8-flags=--max-old-space-size=512".split(" ");

const { positionals, values } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: { sample: { type: "string" }, seed: { type: "string", default: "1" } },
});
const sample = values.sample === undefined
  ? Infinity
  : parseWhole(values.sample, { name: "--sample", min: 1, max: 2 ** 31 });
const unknown = positionals.find((name) => !Object.hasOwn(AREAS, name));
if (unknown) fail(`There is no area "${unknown}". Choose from ${Object.keys(AREAS).join(", ")}.`);

const scratch = Deno.makeTempDirSync({ prefix: "lockstep-faults-" });
let runningId: number | undefined;
addEventListener("unload", () => {
  endTests();
  Deno.removeSync(scratch, { recursive: true });
});
for (const signal of ["SIGINT", "SIGTERM"] as const) {
  Deno.addSignalListener(signal, () => Deno.exit(130));
}
cpSync(ROOT, `${scratch}/copy`, {
  recursive: true,
  filter: (path) => !/^\/?(\.git|dist|node_modules|results)$/.test(path.slice(ROOT.length)),
});
Deno.chdir(`${scratch}/copy`);

for (const glob of Object.values(AREAS).flatMap(({ source, tests }) => [...source, ...tests])) {
  if (globSync(glob).length === 0) fail(`No file matches ${glob}. Mend tests/faults/areas.ts.`);
}
for (const name of positionals.length > 0 ? positionals : Object.keys(AREAS)) {
  await scoreArea(name, AREAS[name]);
}

async function scoreArea(name: string, area: Area): Promise<void> {
  const paths = globSync([...area.source], { exclude: [WORDING] });
  const faults = shuffled((await Promise.all(paths.map(faultsIn))).flat());
  if (!await builds(area)) fail(`The area ${name} does not build, with no fault planted.`);
  const tests = await timeTests(area), counts = { caught: 0, hung: 0, missed: 0, unbuilt: 0 };
  const tried = () => counts.caught + counts.hung + counts.missed;
  for (const fault of faults) {
    if (tried() === sample) break;
    const { path, start, end, replacement } = fault, text = Deno.readTextFileSync(path);
    Deno.writeTextFileSync(path, text.slice(0, start) + replacement + text.slice(end));
    const outcome = await builds(area) ? await tryTests(tests) : "unbuilt";
    Deno.writeTextFileSync(path, text);
    counts[outcome]++;
    if (outcome === "missed") {
      console.log(`${path}:${text.slice(0, start).split("\n").length}: ${describe(fault)}`);
    }
  }
  await builds(area);

  const score = 1 - counts.missed / tried(), { floor } = area;
  console.log(
    `${name}: ${percent(score)} caught, ${tried() - counts.missed} of ${tried()} ` +
      `(${counts.hung} by a time limit). It has ${faults.length} faults in all.`,
  );
  // A sample may fall two standard errors short by chance.
  const slack = tried() === sample ? 2 * Math.sqrt(floor * (1 - floor) / sample) : 0;
  if (score >= floor - slack) return;
  console.error(`That is below its floor of ${percent(floor)}.`);
  Deno.exitCode = 1;
}

/** Orders faults by a hash, so that a seed's sample stays much the same while the source changes. */
function shuffled(faults: Fault[]): Fault[] {
  const keyOf = (fault: Fault) =>
    createHash("sha256").update(`${values.seed} ${lineOf(fault)} ${describe(fault)}`).digest("hex");
  const keys = new Map(faults.map((fault) => [fault, keyOf(fault)]));
  return faults.toSorted((a, b) => keys.get(a)!.localeCompare(keys.get(b)!));
}

function lineOf({ path, start }: Fault): string {
  const text = Deno.readTextFileSync(path);
  return text.slice(text.lastIndexOf("\n", start) + 1, start);
}

function describe({ path, start, end, replacement }: Fault): string {
  const short = (code: string) => code.replaceAll(/\s+/g, " ").replace(/(?<=.{80}).{4,}/, "...");
  return `${short(Deno.readTextFileSync(path).slice(start, end))}  ->  ${short(replacement)}`;
}

async function builds({ build }: Area): Promise<boolean> {
  const built = await (build?.() ?? Promise.resolve({})).catch(() => undefined);
  for (const [path, bytes] of Object.entries<Uint8Array>(built ?? {})) {
    Deno.writeFileSync(path, bytes);
  }
  return built !== undefined;
}

interface TestFile {
  readonly path: string;
  readonly limitMs: number;
}

/** An area's test files, quickest first, each with several times the time that it needs. */
async function timeTests(area: Area): Promise<TestFile[]> {
  const tests: TestFile[] = [];
  for (const path of globSync([...area.tests])) {
    const startMs = performance.now();
    if (await tryTests([{ path, limitMs: 300_000 }]) !== "missed") {
      fail(`${path} fails with no fault planted.`);
    }
    tests.push({ path, limitMs: 3 * (performance.now() - startMs) + 5000 });
  }
  return tests.sort((a, b) => a.limitMs - b.limitMs);
}

async function tryTests(tests: TestFile[]): Promise<"caught" | "hung" | "missed"> {
  for (const { path, limitMs } of tests) {
    const env = { ...Deno.env.toObject(), TMPDIR: scratch };
    const child = spawn(Deno.execPath(), [...TEST, path], { env, stdio: "ignore", detached: true });
    runningId = child.pid;
    const timer = setTimeout(endTests, limitMs), [code, signal] = await once(child, "exit");
    runningId = undefined;
    clearTimeout(timer);
    if (code !== 0) return signal === "SIGKILL" ? "hung" : "caught";
  }
  return "missed";
}

/** Ends the running test file's process group, which has any process that the tests started. */
function endTests(): void {
  if (runningId !== undefined) Deno.kill(-runningId, "SIGKILL");
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function fail(message: string): never {
  console.error(message);
  Deno.exit(2);
}
