import assert from "node:assert/strict";
import { openBatchFolder } from "../../lib/batch/folder/reader.ts";
import { playExperiment } from "../../lib/batch/play_experiment.ts";
import { summaryOf } from "../../lib/experiments/summary.ts";
import { FolderWriter } from "../../lib/batch/folder/writer.ts";
import { DriftError } from "../../lib/engine/errors.ts";
import { lockResult } from "../../lib/io/result_file_lock.ts";
import { VERSION } from "../../lib/version.ts";
import { inTempFolder, ROOT } from "../support/cli.ts";
import { namesIn } from "../support/folder.ts";
import { contentsOf, experimentOf, planOf, PROBE, save, savedRuns } from "./support.ts";

const SWEEP =
  "probe --vary stage=1,-1,0 --vary length=1,2 --baseline stage=-1 --runs 40 --rows events";
const RESUME = { existing: "resume" } as const;

function edit(path: string, change: (text: string) => string): void {
  Deno.writeTextFileSync(path, change(Deno.readTextFileSync(path)));
}

function crash(line: string, out: string, crashAfter = 2): Promise<void> {
  return assert.rejects(save(line, out, { ...RESUME, crashAfter }), /crash/);
}

Deno.test("a folder holds the same files and bytes on workers, and after crashes", () =>
  inTempFolder(async (folder) => {
    await save(SWEEP, `${folder}/here`);
    const expected = contentsOf(`${folder}/here`);
    assert.deepEqual(Object.keys(expected), [
      "batch.json",
      "events.csv",
      "runs.csv",
      "summary.csv",
    ]);
    assert.ok(!expected["batch.json"].includes("probe.ts"));
    await save(`${SWEEP} --jobs 2`, `${folder}/workers`);
    assert.deepEqual(contentsOf(`${folder}/workers`), expected);

    const out = `${folder}/crashed`;
    for (let round = 1; round <= 3; round++) {
      const before = savedRuns(out);
      await crash(SWEEP, out);
      assert.ok(savedRuns(out) > before);
      assert.ok(namesIn(out).every((name) => name.endsWith(".partial")));
      edit(`${out}/runs.csv.partial`, (text) => `${text}1,1,half a ro`);
    }
    await save(SWEEP, out, RESUME);
    assert.deepEqual(contentsOf(out), expected);
  }));

Deno.test("a crash inside a run loses that run alone", () =>
  inTempFolder(async (folder) => {
    const line = "probe --vary length=1,8000 --runs 1 --rows events";
    await crash(line, `${folder}/cut`);
    assert.equal(savedRuns(`${folder}/cut`), 1);
    await save(line, `${folder}/cut`, RESUME);
    await save(line, `${folder}/whole`);
    assert.deepEqual(contentsOf(`${folder}/cut`), contentsOf(`${folder}/whole`));
  }));

Deno.test("a crash while the files get their names is resumed, and so is a finished batch", () =>
  inTempFolder(async (out) => {
    await save(SWEEP, out);
    const expected = contentsOf(out);
    for (const name of ["batch.json", "events.csv"]) {
      Deno.renameSync(`${out}/${name}`, `${out}/${name}.partial`);
    }
    for (let round = 0; round < 2; round++) {
      Deno.writeTextFileSync(`${out}/batch.lock`, "");
      await save(SWEEP, out, RESUME);
      assert.deepEqual(contentsOf(out), expected);
    }
  }));

Deno.test("playing side by side gives the summary that the rows give", () =>
  inTempFolder(async (out) => {
    for (const line of [SWEEP, "collect --vary players=3,2,1 --baseline players=2 --runs 20"]) {
      const plan = await planOf(line);
      const { experiment } = plan;
      const totals = new Map();
      await Array.fromAsync(playExperiment(experiment, { ...plan, totals }));
      await save(line, out, { existing: "replace" });
      assert.equal((await summaryOf(experiment, { totals })).csv, contentsOf(out)["summary.csv"]);
    }
    assert.deepEqual(namesIn(out), ["batch.json", "runs.csv", "summary.csv"]);
    const { summary } = await openBatchFolder(out);
    const wins = summary.rows.filter(({ measure }) => /^win_[23]/.test(measure));
    assert.deepEqual(
      wins.map(({ combination, measure, diff }) => `${combination} ${measure} ${typeof diff}`),
      ["0 win_2 number", "0 win_3 undefined", "1 win_2 undefined"],
    );
  }));

Deno.test("a difference is from the baseline's run of the same seed", () =>
  inTempFolder(async (out) => {
    await save(`${SWEEP} --measure roll`, out);
    const rows = contentsOf(out)["summary.csv"].trim().split("\n").slice(1);
    const [two, one] = ["2.000000,,", "1.000000,,"];
    assert.deepEqual(
      rows.map((row) => row.split(",").slice(-3).join()),
      [two, two, ",,", ",,", one, one],
    );
  }));

Deno.test("earlier work is never lost without --force", () =>
  inTempFolder(async (folder) => {
    const line = "haunt --runs 100";
    await save(line, `${folder}/done`);
    await assert.rejects(
      save(line, `${folder}/done`),
      /batch\.json" already exists\. Give --force/,
    );
    await crash(line, `${folder}/begun`);
    const begun = contentsOf(`${folder}/begun`);
    await assert.rejects(save(line, `${folder}/begun`), /unfinished\. Give --resume/);
    assert.deepEqual(contentsOf(`${folder}/begun`), begun);
    Deno.writeTextFileSync(`${folder}/runs.csv`, "mine");
    await assert.rejects(save(line, folder, RESUME), /runs\.csv" already exists/);
    Deno.truncateSync(`${folder}/begun/runs.csv.partial`, 10);
    await assert.rejects(save(line, `${folder}/begun`, RESUME), /it has 10 bytes, but its batch/);
  }));

Deno.test("--resume refuses a different experiment, and says what differs", () =>
  inTempFolder(async (folder) => {
    const out = `${folder}/out`;
    const team = `${folder}/team.csv`;
    Deno.writeTextFileSync(team, "Ada\nBo\n");
    const fixed = `--team ${team} --runs 30`;
    const line = `haunt ${fixed} --vary fear=1,2 --vary give-up=3`;
    await crash(line, out);
    for (
      const [other, message] of [
        ["collect", /it is a batch of haunt, not collect/],
        [line.replace("--runs 30", "--runs 60"), /it has --runs 30, not --runs 60/],
        [`${line} --boredom 9`, /it lacks --boredom 9/],
        [`${line} --shard 1/2`, /it lacks --shard 1\/2/],
        [`haunt ${fixed} --vary give-up=3 --vary fear=1,2`, /in another order/],
      ] as const
    ) await assert.rejects(save(other, out, RESUME), { name: "InputError", message });
    Deno.writeTextFileSync(team, "Ada\nCy\n");
    await assert.rejects(save(line, out, RESUME), /it has a different --team file/);
    Deno.writeTextFileSync(team, "name\r\nAda\r\nBo\r\n");
    await save(`${line} --boredom 15`, out, RESUME);
  }));

Deno.test("--resume takes a plug-in that was moved, but not one that was changed", () =>
  inTempFolder(async (folder) => {
    const out = `${folder}/out`;
    const source = Deno.readTextFileSync(PROBE);
    await crash(SWEEP, out);
    Deno.writeTextFileSync(`${folder}/changed.ts`, source.replace("- 500", "- 400"));
    await assert.rejects(
      save(SWEEP, out, { ...RESUME, plugin: `${folder}/changed.ts` }),
      /another version of the plug-in that defines game probe/,
    );
    Deno.writeTextFileSync(`${folder}/moved.ts`, source);
    await save(SWEEP, out, { ...RESUME, plugin: `${folder}/moved.ts` });
  }));

Deno.test("the rows of a plug-in that drifts are not resumed from", () =>
  inTempFolder(async (out) => {
    await crash(SWEEP, out);
    using writer = await FolderWriter.open(out, {
      experiment: await experimentOf(SWEEP),
      ...RESUME,
    });
    assert.ok(writer!.saved > 0);
    const drifting = () => {
      throw new DriftError("drift");
    };
    await assert.rejects(writer!.fill(drifting), /drift/);
    assert.equal(savedRuns(out), 0);
  }));

Deno.test("a locked folder is refused, even with --force, and keeps its lock", () =>
  inTempFolder(async (out) => {
    using _lock = lockResult(`${out}/batch`);
    await assert.rejects(save("haunt", out, { existing: "replace" }), /another process is writing/);
    assert.deepEqual(namesIn(out), ["batch.lock"]);
  }));

Deno.test("a folder of format 1 opens, and its experiment gives those bytes still", () =>
  inTempFolder(async (out) => {
    const fixture = `${ROOT}tests/fixtures/batch/format_1`;
    const { experiment, summary } = await openBatchFolder(fixture);
    assert.deepEqual([experiment.game, experiment.measures.solved], ["haunt", "binary"]);
    // The seeds 0 and 1 of the default haunt take 56 and 19 ticks.
    const { mean, min, max } = summary.rows.findLast(({ measure }) => measure === "ticks")!;
    assert.deepEqual([mean, min, max], [37.5, 19, 56]);
    await save("haunt --vary hunters=2,4 --baseline hunters=2 --runs 2", out);
    const [now, then] = [out, fixture].map(contentsOf);
    assert.equal(now["runs.csv"], then["runs.csv"]);
    const { crc32, ...record } = JSON.parse(now["batch.json"]);
    assert.deepEqual(record, { ...JSON.parse(then["batch.json"]), version: VERSION });
    assert.equal(crc32.runs, 1713137407); // From Python's zlib.
  }));
