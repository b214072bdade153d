// deno task faults [AREA...] [--sample N] [--seed N]
// Plants faults in a copy of the project, one at a time, and prints those that the tests miss.
// Stryker's own runner cannot take a sample, and switches its faults on with JavaScript, which the
// kernel's compiler does not read.
import { cpSync, globSync } from "node:fs";
import { relative } from "node:path";
import { parseArgs } from "node:util";
import { parseWhole } from "../../lib/engine/numbers.ts";
import { ROOT } from "../support/cli.ts";
import { type Area, AREAS, WORDING } from "./areas.ts";
import { describeFault, findFaults } from "./find.ts";
import { endTests, runTests, timeTests } from "./run_tests.ts";

const NOT_COPIED = [".git", "dist", "node_modules", "results"];

try {
  const { positionals: names, values } = parseArgs({
    args: Deno.args,
    allowPositionals: true,
    options: { sample: { type: "string" }, seed: { type: "string", default: "1" } },
  });
  const sample = values.sample === undefined
    ? Infinity
    : parseWhole(values.sample, { name: "--sample", min: 1, max: 2 ** 31 });
  enterCopy();
  checkAreas(names);
  for (const name of names.length > 0 ? names : Object.keys(AREAS)) {
    if (!await scoreArea(name, { sample, seed: values.seed })) Deno.exitCode = 1;
  }
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(2);
}

/** Moves into a copy of the project, which goes at the end, with all that its tests left behind. */
function enterCopy(): void {
  const scratch = Deno.makeTempDirSync({ prefix: "lockstep-faults-" });
  addEventListener("unload", () => {
    endTests();
    Deno.removeSync(scratch, { recursive: true });
  });
  Deno.addSignalListener("SIGINT", () => Deno.exit(130));
  Deno.addSignalListener("SIGTERM", () => Deno.exit(143));
  const filter = (path: string) => !NOT_COPIED.includes(relative(ROOT, path));
  cpSync(ROOT, `${scratch}/copy`, { recursive: true, filter });
  Deno.chdir(`${scratch}/copy`);
  Deno.env.set("TMPDIR", scratch);
}

function checkAreas(names: string[]): void {
  const known = Object.keys(AREAS);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no area "${unknown}". Choose from ${known.join(", ")}.`);
  const stale = Object.values(AREAS).flatMap(({ source, tests }) => [...source, ...tests])
    .find((glob) => globSync(glob).length === 0);
  if (stale) throw new Error(`No file matches ${stale}. Mend tests/faults/areas.ts.`);
}

/** Prints an area's missed faults and its score, and says whether that reaches its floor. */
async function scoreArea(
  name: string,
  { sample, seed }: { sample: number; seed: string },
): Promise<boolean> {
  const area = AREAS[name];
  const { floor } = area;
  const faults = await findFaults(globSync(area.source, { exclude: [WORDING] }), seed);
  await build(area);
  const tests = await timeTests(globSync(area.tests));
  let tried = 0;
  let caught = 0;
  let hung = 0;
  for (const fault of faults) {
    const { path, text, start, end, replacement } = fault;
    Deno.writeTextFileSync(path, text.slice(0, start) + replacement + text.slice(end));
    const outcome = await build(area).then(() => runTests(tests), () => undefined);
    Deno.writeTextFileSync(path, text);
    // A fault that does not compile shows nothing about the tests.
    if (outcome === undefined) continue;
    if (outcome === "passed") console.log(describeFault(fault));
    else caught++;
    if (outcome === "hung") hung++;
    if (++tried === sample) break;
  }
  await build(area);

  // A sample may fall two standard errors short by chance.
  const slack = tried === sample ? 2 * Math.sqrt(floor * (1 - floor) / sample) : 0;
  const isEnough = caught / tried >= floor - slack;
  console.log(
    `${name}: ${percent(caught / tried)} caught${isEnough ? "" : `, below ${percent(floor)}`}: ` +
      `${caught} of ${tried}, ${hung} of them by a time limit. It has ${faults.length} in all.`,
  );
  return isEnough;
}

async function build(area: Area): Promise<void> {
  const built = await area.build?.() ?? {};
  for (const [path, bytes] of Object.entries(built)) Deno.writeFileSync(path, bytes);
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
