// What was written for 1.0.0, or stored by it, must keep working. That release made every output in
// the fixtures, from the commands in their commands.json. Never edit the outputs. A command changes
// only with an upgrade step in CHANGELOG.md.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import commands from "./fixtures/release/commands.json" with { type: "json" };
import { cli, cliOutput, inTempFolder, resultOf, ROOT } from "./support/cli.ts";
import { namesIn } from "./support/folder.ts";

const cwd = `${ROOT}tests/fixtures/release`;
const read = (path: string) => Deno.readTextFileSync(path);
const stored = (path: string) => read(`${cwd}/${path}`);

/** A table without the ends of its intervals, which later versions work out more carefully. */
function withoutIntervals(csv: string): string {
  const rows = csv.split("\n").map((line) => line.split(","));
  const isKept = rows[0].map((column) => !/^(ci|diff)_(low|high)$/.test(column));
  return rows.map((cells) => cells.filter((_, i) => isKept[i] ?? true).join()).join("\n");
}

/** A log without the arithmetic of its plug-ins, which the start row has recorded since. */
function withoutArithmetic(csv: string): string {
  return csv.replaceAll(',""arithmetic"":""portable""}', "}");
}

const asFormerStamp = (_key: string, value) =>
  value?.formerSha256 ? { ...value, sha256: value.formerSha256 } : value;

/** Asserts that a folder has the tables of a finished fixture, and all that its record held. */
function assertFinishedAs(folder: string, name: string) {
  for (const file of namesIn(`${cwd}/finished/${name}`)) {
    const [now, then] = [read(`${folder}/${file}`), stored(`finished/${name}/${file}`)];
    if (file.endsWith(".csv")) assert.equal(withoutIntervals(now), withoutIntervals(then), file);
    else assert.partialDeepStrictEqual(JSON.parse(now, asFormerStamp), JSON.parse(then));
  }
}

/** Resumes a copy of a batch's folder, which must then be the finished fixture of its name. */
function resume(state: "finished" | "unfinished", name: keyof typeof commands.batches) {
  return inTempFolder(async (out) => {
    cpSync(`${cwd}/${state}/${name}`, out, { recursive: true });
    const words = [...commands.batches[name].split(" "), "--jobs", "1", "--resume", "--out", out];
    const { code, stderr } = await cli(words, { cwd });
    assert.equal(code, 0, stderr);
    assert.match(stderr, state === "finished" ? /finished already/ : /Resuming after [1-9]/);
    assertFinishedAs(out, name);
  });
}

for (const [file, line] of Object.entries(commands.printed)) {
  Deno.test(`a plug-in of 1.0.0 prints the same for: ${line}`, async () => {
    const printed = withoutArithmetic(await cliOutput(line, { cwd }));
    assert.equal(withoutIntervals(printed), withoutIntervals(stored(`printed/${file}`)));
  });
}

Deno.test("a program of 1.0.0 prints the same", async () => {
  const args = ["run", "-q", "-R", "-c", `${ROOT}deno.json`, `${cwd}/script.ts`];
  const result = resultOf(await new Deno.Command(Deno.execPath(), { args }).output());
  result.stdout = withoutArithmetic(result.stdout);
  assert.deepEqual(result, { code: 0, stdout: stored("printed/script.txt"), stderr: "" });
});

Deno.test("an unfinished batch of 1.0.0 resumes", () => resume("unfinished", "ticks"));

Deno.test("an unfinished batch of 1.0.0 knows its plug-ins", () => resume("unfinished", "plugged"));

Deno.test("a finished batch of 1.0.0 stays as it is", () => resume("finished", "baseline"));

Deno.test("a batch of 1.0.0 with a baseline makes a report", async () => {
  assert.match(await cliOutput("report finished/baseline --out -", { cwd }), /<\/html>\s*$/);
});

Deno.test("the shards of 1.0.0 merge", () =>
  inTempFolder(async (out) => {
    await cliOutput(["merge", "shards/2", "shards/1", "--out", out], { cwd });
    assertFinishedAs(out, "sharded");
  }));

Deno.test("a shard of 1.0.0 with plug-ins merges with one played now", () =>
  inTempFolder(async (folder) => {
    const batch = [...commands.batches.plugged.split(" "), "--jobs", "1"];
    await cliOutput([...batch, "--shard", "2/2", "--out", `${folder}/2`], { cwd });
    await cliOutput(["merge", "shards/plugged_1", `${folder}/2`, "--out", `${folder}/all`], {
      cwd,
    });
    assertFinishedAs(`${folder}/all`, "plugged");
  }));

Deno.test("a free run, classic logs and a plug-in's log of 1.0.0 are clean", async () => {
  const line = "check logs/free logs/classic logs/relay --plugin plugin.ts --format csv";
  const rows = (await cliOutput(line, { cwd })).trim().split("\n").slice(1);
  assert.deepEqual(rows.map((row) => row.split(",")[1]), ["clean", "clean", "clean"]);
});
