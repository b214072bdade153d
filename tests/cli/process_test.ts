// How the process meets signals, slow readers, and plug-ins that would end it or print.
import assert from "node:assert/strict";
import { loadCarefully } from "../../lib/cli/load_plugins.ts";
import { exists } from "../../lib/io/paths.ts";
import { isTooOld } from "../../lib/version.ts";
import { assertRefused, cli, inTempFolder, spawnCli } from "../support/cli.ts";
import { until, writeFiles } from "../support/folder.ts";

/** A folder with g.js, whose game does something in `apply`, after something else as it loads. */
function withGame({ onLoad = "", onApply = "" }, work: (cwd: string) => Promise<void>) {
  const source = `${onLoad};
    export default { kind: "game", name: "g", number: 9, summary: "", rules: {}, columns: [],
      measures: { n: "whole" }, actors: () => 1, setup: () => ({}), choose: () => 1,
      apply(state) { ${onApply} }, isOver: ({ tick }) => tick > 0, measure: () => ({ n: 7 }) };`;
  return inTempFolder((cwd) => (writeFiles(cwd, { "g.js": source }), work(cwd)));
}

Deno.test("a plug-in's exit does not pass for success", () =>
  withGame({ onApply: "process.exit(0)" }, async (cwd) => {
    const result = await cli("run g --plugin g.js --seed 1 --threads none", { cwd });
    assertRefused(result, /"g" of g\.js threw in apply\(\): a plug-in may not exit/, 1);
  }));

Deno.test("a plug-in cannot exit as it loads", () =>
  withGame({ onLoad: "Deno.exit()" }, async (cwd) => {
    assertRefused(await cli("check . --plugin g.js", { cwd }), /g\.js: a plug-in may not exit/);
  }));

Deno.test("a plug-in that awaits for too long is refused by name", () =>
  withGame({ onLoad: "await new Promise((go) => globalThis.go = go)" }, async (cwd) => {
    const loading = loadCarefully([`${cwd}/g.js`], { patienceMs: 100 });
    await assert.rejects(loading, /InputError: .*g\.js": it still awaits something after 0\.1 s/);
    await until(() => "go" in globalThis);
    globalThis.go();
  }));

Deno.test("what a plug-in prints goes to standard error, from every thread", () => {
  const onLoad = "console.table([1])";
  const onApply = 'console.log("%d%% at", 5, state)';
  return withGame({ onLoad, onApply }, async (cwd) => {
    const result = await cli("batch g --plugin g.js --runs 1 --rows runs --jobs 1", { cwd });
    assert.deepEqual([result.code, result.stdout], [0, "seed,n\n0,7\n"]);
    assert.match(result.stderr, /│ Values │[^]*^5% at \{ tick: 1 \}$/m);
  });
});

for (const [signal, status, more] of [["SIGINT", 130, "csv"], ["SIGTERM", 143, "text"]] as const) {
  Deno.test(`${signal} stops a run whose reader has stalled`, () =>
    inTempFolder(async (cwd) => {
      const line = `continents --seed 1 --epochs 1e5 --respawn yes --threads none --out .`;
      const child = spawnCli(`${line} --format ${more}`, { cwd });
      const log = `${cwd}/continents.csv.partial`;
      // By then far more has been printed than a pipe holds, and the run waits.
      let size = 0;
      let steadyFor = 0;
      await until(() => {
        const now = exists(log) ? Deno.statSync(log).size : 0;
        [size, steadyFor] = [now, now > 0 && now === size ? steadyFor + 1 : 0];
        return steadyFor > 20;
      });
      child.kill(signal);
      assert.match(await child.stderr.text(), /^The rows so far .*\nInterrupted\.\n$/);
      assert.equal((await child.status).code, status);
      await child.stdout.cancel();
    }));
}

Deno.test("a non-blocking standard output gets every byte once, whatever the lines", async () => {
  const text = () =>
    Array.from({ length: 4_000 }, (_, i) => `${i},`.repeat(i % 97 === 0 ? i : i % 9)).join("\n");
  // A socket makes its stream non-blocking, as a parent under Node may at any time.
  const code = `import { Socket } from "node:net";
    import { output } from "${new URL("../../lib/io/standard_streams.ts", import.meta.url)}";
    new Socket({ fd: 1, readable: false }).unref();
    output((${text})());`;
  const options = { args: ["eval", code], stdout: "piped" } as const;
  const child = new Deno.Command(Deno.execPath(), options).spawn();
  let read = "";
  for await (const bytes of child.stdout) {
    read += new TextDecoder().decode(bytes);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  assert.equal((await child.status).code, 0);
  assert.ok(read === text(), `${read.length} characters, not ${text().length}`);
});

Deno.test("a batch with no terminal, as under nohup, outlives SIGHUP", async () => {
  const child = spawnCli("batch haunt --runs 1e12 --rows events --jobs 1");
  const reader = child.stdout.getReader();
  await reader.read();
  child.kill("SIGHUP");
  for (let bytes = 0; bytes < 2 ** 18;) bytes += (await reader.read()).value!.length;
  child.kill("SIGTERM");
  reader.releaseLock();
  assert.equal((await child.output()).code, 143);
});

Deno.test("versions of Deno compare by number", () => {
  const versions = ["1.46.3", "2.7.14", "2.8.0", "2.10.1", "3.0.0+a1b2c3"];
  assert.deepEqual(versions.filter(isTooOld), ["1.46.3", "2.7.14"]);
});
