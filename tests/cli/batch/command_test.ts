import assert from "node:assert/strict";
import { contentsOf, PROBE, save, savedRuns, tableOf } from "../../batch/support.ts";
import { assertRefused, cli, cliOutput, inTempFolder, spawnCli } from "../../support/cli.ts";
import { until } from "../../support/folder.ts";

Deno.test("with no permissions a batch plays on the main thread, and says so once", async () => {
  const { code, stdout, stderr } = await cli("batch continents --measure killed_a", {
    permissions: [],
  });
  // The seeds 0..9,999 kill 77,907 of type A.
  assert.match(
    stdout,
    /^measure,runs,mean,sd,ci_low,ci_high,min,max\nkilled_a,10000,7\.790700,.*\n$/,
  );
  assert.match(stderr, /^[^\n]*-R turns the workers on[^\n]*\n$/);
  assert.equal(code, 0);
  assertRefused(await cli("batch haunt --jobs 2", { permissions: [] }), /--jobs 2 needs workers/);
});

Deno.test("batch points from --seed to --first-seed, and says why it has no free threads", async () => {
  assertRefused(await cli("batch haunt --seed 1"), /--first-seed/);
  assertRefused(await cli("batch haunt --threads free"), /cannot be repeated from a seed/);
});

Deno.test("an endless table starts at once with its size, and ends quietly with its pipe", async () => {
  const child = spawnCli("batch haunt --runs 1e12 --rows runs --jobs 1");
  const expected = await tableOf("haunt --runs 10 --rows runs");
  let text = "";
  for await (const bytes of child.stdout) {
    text += new TextDecoder().decode(bytes);
    if (text.length >= expected.length) break;
  }
  assert.ok(text.startsWith(expected));
  assert.match(await child.stderr.text(), /^[^\n]*about 3\d TB\.\n$/);
  assert.equal((await child.status).code, 0);
});

Deno.test("Ctrl-C stops a batch whose reader has stalled", async () => {
  const child = spawnCli("batch haunt --runs 1e12 --rows events --jobs 1");
  const reader = child.stdout.getReader();
  await reader.read();
  child.kill("SIGINT");
  assert.match(await child.stderr.text(), /Interrupted\. With --out/);
  assert.equal((await child.status).code, 130);
  await reader.cancel();
});

Deno.test("rows as text are aligned, and hold no control character", async () => {
  const text = await cliOutput(
    `batch probe --plugin ${PROBE} --runs 2 --rows runs --format text --jobs 1`,
  );
  const lines = text.trimEnd().split("\n");
  assert.match(lines[0], /^seed +roll +label +huge +even$/);
  assert.match(lines[1], /=a,"b"\\r\\n\\u001b/);
  assert.deepEqual(lines.map(({ length }) => length), Array(3).fill(lines[0].length));
});

Deno.test("a folder survives kill -9 and Ctrl-C inside a run, and has one writer", () =>
  inTempFolder(async (cwd) => {
    // More rows than a few pieces hold, so that some come back before the gate holds up the rest.
    const line = "probe --vary stage=1,2 --length 300 --runs 80 --rows events --shard 1/1";
    const out = `${cwd}/out`;
    const batch = `batch ${line} --plugin ${PROBE} --jobs 1 --out out --resume`;
    Deno.writeTextFileSync(`${cwd}/gate`, "");
    const killed = spawnCli(batch, { cwd });
    try {
      await until(() => savedRuns(out) > 0);
      await assert.rejects(save(line, out, { existing: "resume" }), /another process is writing/);
    } finally {
      killed.kill("SIGKILL");
      await killed.output();
    }

    const stopped = spawnCli(batch, { cwd });
    let said = "";
    for await (const bytes of stopped.stderr) {
      if (said === "") stopped.kill("SIGINT");
      said += new TextDecoder().decode(bytes);
    }
    await stopped.stdout.cancel();
    assert.match(
      said,
      /^Resuming after [\d,]+ of 160 runs\.\nInterrupted\.\n.* with --resume\.\n$/,
    );
    assert.equal((await stopped.status).code, 130);

    Deno.removeSync(`${cwd}/gate`);
    assert.match(
      await cliOutput(batch, { cwd }),
      /^probe --length 300: 80 runs of each of 2 combinations/,
    );
    const summary = await cliOutput("merge out --out merged --format csv", { cwd });
    await save(line.replace(" --shard 1/1", ""), `${cwd}/whole`);
    assert.deepEqual(contentsOf(`${cwd}/merged`), contentsOf(`${cwd}/whole`));
    assert.equal(summary, contentsOf(`${cwd}/whole`)["summary.csv"]);
  }));
