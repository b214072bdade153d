// deno task faults [WORD]
// Shows that the tests can fail: plants each fault whose title has the word in a copy of the project.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { FAULTS, planted } from "./table.ts";

const ROOT = join(import.meta.dirname!, "..", "..");
const COPIED = ["deno.json", "deno.lock", "cli.ts", "mod.ts", "data", "lib", "tests", "workers"];
// Several times what the slowest test file needs. A game that never ends may fill memory first.
const TIMEOUT_MS = 30_000, HEAP_MB = 512;

const word = Deno.args.join(" ").toLowerCase();
const faults = FAULTS.filter(({ title }) => title.toLowerCase().includes(word));
if (faults.length === 0) {
  console.error(`No fault has "${word}" in its title.`);
  Deno.exit(1);
}

const copy = Deno.makeTempDirSync({ prefix: "lockstep-faults-" });
let running: Deno.ChildProcess | undefined;
addEventListener("unload", () => Deno.removeSync(copy, { recursive: true }));
Deno.addSignalListener("SIGINT", () => (running?.kill("SIGKILL"), Deno.exit(130)));
for (const name of COPIED) cpSync(join(ROOT, name), join(copy, name), { recursive: true });

const tests = new Set(faults.flatMap(({ tests }) => tests));
const failure = await firstFailure(tests);
if (failure !== undefined) {
  console.error(`${failure.output}\n${failure.test} fails with no fault planted.`);
  Deno.exit(1);
}
console.log(`The unchanged copy passes its ${tests.size} test files.`);

let caught = 0;
for (const fault of faults) {
  const [verdict, reason] = await tryFault(fault);
  if (verdict === "caught") caught++;
  console.log(`${verdict.padEnd(6)}  ${fault.title} (${reason})`);
}
console.log(`${caught} of ${faults.length} faults caught, in ${performance.now() / 1000 | 0} s.`);
Deno.exit(caught === faults.length ? 0 : 1);

async function tryFault(fault): Promise<[verdict: string, reason: string]> {
  const path = join(copy, fault.file), source = Deno.readTextFileSync(path);
  const faulty = planted(source, fault);
  if (faulty === undefined) return ["STALE", `its text is not in ${fault.file} exactly once`];
  Deno.writeTextFileSync(path, faulty);
  const failure = await firstFailure(fault.tests);
  Deno.writeTextFileSync(path, source);
  if (failure === undefined) return ["MISSED", fault.file];
  const { test, output, hasHung } = failure;
  if (hasHung) return ["caught", `${test} never ends`];
  // Code that cannot run fails any test, which shows nothing about the rule.
  const cannotRun = /SyntaxError|ReferenceError|is not a function|uncaught error/.test(output);
  return cannotRun || !output.includes("FAILED")
    ? ["STALE", `with it, ${fault.file} does not run`]
    : ["caught", test];
}

/** Runs test files in the copy, one at a time, until one fails. */
async function firstFailure(tests: Iterable<string>) {
  const flags = ["-A", "--no-check", "--fail-fast", `--v8-flags=--max-old-space-size=${HEAP_MB}`];
  for (const test of tests) {
    const child = running = new Deno.Command(Deno.execPath(), {
      args: ["test", ...flags, test],
      cwd: copy,
      env: { NO_COLOR: "1" },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    const timer = setTimeout(() => child.kill("SIGKILL"), TIMEOUT_MS);
    const { success, signal, stdout, stderr } = await child.output();
    clearTimeout(timer);
    running = undefined;
    if (success) continue;
    const output = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
    return { test, output, hasHung: signal !== null };
  }
}
