// What must work however lockstep was installed. The checkout says what the right answers are.
import { strict as assert } from "node:assert";
import { existsSync } from "node:fs";
import { DEFAULT_GAMES } from "../../../lib/games/catalog.ts";
import * as library from "../../../mod.ts";
import { prefixed } from "../../check/support.ts";
import { tarGzOf, tarOf, writeBytes, zipOf } from "../../support/archives.ts";
import { cliOutput, ROOT } from "../../support/cli.ts";
import { until } from "../../support/folder.ts";
import { everyMathLog } from "../../support/math.ts";
import type { Shell } from "../../support/shell.ts";
import { checkLateUses, prepareLateUses } from "./late_packages.ts";
import { DOCUMENTED } from "./newcomer.ts";

const SCOUT = "--plugin scout.ts --strategy scout";
const ENDLESS = "batch collect --runs 1e9 --jobs 1";
const JOBS = [
  "--seed 42 --threads lockstep",
  "batch haunt --vary hunters=2,3 --runs 300 --jobs 2",
  `haunt --seed 42 --threads lockstep ${SCOUT}`,
  `batch haunt --runs 300 --jobs 2 ${SCOUT}`,
];
const answers: string[] = [];
for (const job of JOBS) answers.push(await cliOutput(job, { cwd: `${ROOT}docs/examples` }));
const ROWS = "--rows runs --runs 100 --jobs 2";
const gameRows: Record<string, string> = {};
for (const game of DEFAULT_GAMES) gameRows[game] = await cliOutput(`batch ${game} ${ROWS}`);

/** Tries the `lockstep` on the PATH, in a folder that belongs to no project. */
export async function checkCommand(t: Deno.TestContext, shell: Shell): Promise<void> {
  await shell.run("mkdir work && cp lockstep/docs/examples/scout.ts work");
  const run = (script: string) => shell.run(`cd work\n${script}`);
  for (const [index, job] of JOBS.entries()) {
    await t.step(`lockstep ${job} prints what the checkout prints`, async () => {
      assert.equal(await run(`lockstep ${job}`), answers[index].trim());
    });
  }
  await t.step("it plays on free threads, and checks the log from standard input", async () => {
    await run("lockstep haunt --seed 42 --threads free | lockstep check -");
  });
  await t.step("it writes both kinds of report", async () => {
    await run(`lockstep ${JOBS[1]} --out sweep; lockstep report sweep --out sweep.html`);
    assert.match(await run("cat sweep.html"), /<svg/);
    await run("lockstep haunt --seed 42 --out log; lockstep report log/haunt.csv --out log.html");
    assert.match(await run("cat log.html"), /<script/);
  });
  await t.step("it copies each game, which gives that game's rows, and an example", async () => {
    for (const [from, rows] of Object.entries(gameRows)) {
      await run(`lockstep new my_${from} --from ${from}`);
      const line = `lockstep batch my_${from} --plugin my_${from}/mod.ts ${ROWS}`;
      assert.equal(await run(line), rows.trim());
    }
    await run("lockstep new news; lockstep batch news --plugin news/mod.ts --runs 5");
  });
  await t.step("what it copies has the library's types", async () => {
    // The editor's Deno is not the one that an npm install keeps off the PATH.
    const check = `"${Deno.execPath()}" check -q`;
    await run(`for copy in my_* news; do (cd "$copy"; ${check} mod.ts); done`);
    await run("sed -i s/rules.walkers/rules.wakers/ news/mod.ts");
    assert.match(
      (await shell.attempt(`cd work/news; ${check} mod.ts`)).stderr,
      /'wakers' does not/,
    );
  });
  await prepareLateUses(shell);
  await checkLateUses(t, shell);
  await t.step("a mistake ends with status 2", async () => {
    assert.equal((await shell.attempt("lockstep --sead 42")).code, 2);
  });
  for (const [signal, status] of [["SIGINT", 130], ["SIGTERM", 143]] as const) {
    for (const target of ["process", "group"]) {
      await t.step(`${signal} to its ${target} stops a batch once, with ${status}`, async () => {
        const { code, stderr } = await interruptBatch(shell, { signal, target });
        const said = new TextDecoder().decode(stderr);
        assert.equal(said.match(/^Interrupted\./gm)?.length, 1, said);
        assert.match(said, /--resume\.\n$/);
        assert.equal(code, status);
      });
    }
  }
  await t.step("kill -9 leaves nothing running, to hold its streams or its folder", async () => {
    const { signal } = await interruptBatch(shell, { signal: "SIGKILL", target: "process" });
    assert.equal(signal, "SIGKILL");
  });
  await t.step("a batch under nohup outlives SIGHUP", async () => {
    const script = `nohup lockstep ${ENDLESS} --out hup </dev/null &
      until [ -s hup/runs.csv.partial ]; do sleep 0.1; done
      kill -HUP $!; sleep 1; kill -TERM $!; wait $! || echo $?`;
    assert.equal(await run(script), "143");
  });
}

// A terminal sends Ctrl-C to the whole process group; `kill` sends a signal to one process.
async function interruptBatch(shell: Shell, { signal, target }): Promise<Deno.CommandOutput> {
  const out = `${shell.folder}/work/${signal} ${target}`;
  await using child = new Deno.Command("bash", {
    args: ["-c", `exec lockstep ${ENDLESS} --out "$0"`, out],
    env: shell.env,
    cwd: shell.folder,
    detached: true,
    stdin: "null",
    stdout: "null",
    stderr: "piped",
  }).spawn();
  await until(() => existsSync(`${out}/runs.csv.partial`));
  Deno.kill(target === "group" ? -child.pid : child.pid, signal);
  return await child.output();
}

const TYPED = `
import { batch, play } from "@lockstep/lockstep";

const seeds: number[] = [];
const options = { runs: 3, jobs: 2, plugins: ["scout.ts"], rules: { strategy: "scout" } };
for await (const { seed } of batch("haunt", options)) seeds.push(seed);
console.log(seeds.length);
// @ts-expect-error The haunt has no such rule, which types that had decayed to any would allow.
export const wrong = () => play("haunt", { seed: 42, rules: { huntres: 2 } });
`;

/** Writes a class of two, in the kinds of archive that need no tool. */
async function writeArchives(folder: string): Promise<void> {
  const files = {};
  for (const [seed, student] of ["ada", "ben"].entries()) {
    const { classic } = await library.play("haunt", { seed, classic: true });
    Object.assign(files, prefixed(`${student}/`, classic!));
  }
  writeBytes(folder, {
    "class.tar": await tarOf(files),
    "class.tar.gz": await tarGzOf(files),
    "class.zip": await zipOf(files),
  });
}

/** Tries every function of the library under Node, from the project in `study`. */
export async function checkUnderNode(t: Deno.TestContext, shell: Shell): Promise<void> {
  await t.step("the library gives Node the bytes that it gives Deno", async () => {
    const folder = "lockstep/tests/system/install";
    await writeArchives(`${shell.folder}/${folder}/archives`);
    const expected = await shell.run(`cd ${folder}; deno run -qRW every_function.mjs`);
    assert.match(expected, /^InputError\nWorkError\nTimeoutError$/m);
    assert.match(expected, /^check clean,faulty,clean,clean,clean,unreadable$/m);
    assert.deepEqual(expected.match(/(?<=^explore a program ).*/gm), ["safe", "failed"]);
    assert.match(expected, /^a program's free threads clean$/m);
    assert.equal(expected.match(/^class\.\S+ clean,clean$/gm)?.length, 3);
    await shell.run(`cp -r ${folder}/*.mjs ${folder}/archives study`);
    assert.equal(await shell.run("cd study; timeout 300 node every_function.mjs"), expected);
  });
  await t.step("Node gives Deno's log for a model that uses every function of Math", async () => {
    await shell.run("cp lockstep/tests/support/every_math.mjs study; cd study; node math.mjs");
    for (const log of ["math_run/every.csv", "math_batch/events.csv"]) {
      assert.equal(Deno.readTextFileSync(`${shell.folder}/study/${log}`), await everyMathLog());
    }
  });
  await t.step("the program that shows it leaves no function out", () => {
    const program = ["every_function", "kit", "plugin"]
      .map((name) => Deno.readTextFileSync(new URL(`${name}.mjs`, import.meta.url))).join("");
    assert.deepEqual(Object.keys(library).filter((name) => !program.includes(`${name}(`)), []);
  });
}

/** Tries the library from the project in `study`. */
export async function checkLibrary(t: Deno.TestContext, shell: Shell): Promise<void> {
  await t.step("the library plays on workers", async () => {
    const expected = await cliOutput("haunt --seed 42");
    assert.equal(await shell.run(`cd study\n${DOCUMENTED.library}`), expected.trim());
  });
  await t.step(
    "a model that new starts in the project has types, and runs in a program",
    async () => {
      const program = `import { play } from "@lockstep/lockstep";
      import ants from "./mod.ts";
      const knowing: number = (await play(ants, { seed: 1, rules: { walkers: 1 } })).measures.knowing;
      console.log(knowing);`;
      await shell.run("cd study; deno run -qRW ../lockstep/cli.ts new ants");
      Deno.writeTextFileSync(`${shell.folder}/study/ants/main.ts`, program);
      assert.equal(
        await shell.run("cd study/ants; deno check -q main.ts; deno run -qR main.ts"),
        "1",
      );
    },
  );
  await t.step("the library has types, and runs a batch with a plug-in", async () => {
    Deno.writeTextFileSync(`${shell.folder}/study/typed.ts`, TYPED);
    await shell.run("cp lockstep/docs/examples/scout.ts study");
    const script = "cd study; deno check main.ts scout.ts typed.ts; deno run -R typed.ts";
    assert.equal(await shell.run(script), "3");
  });
}
