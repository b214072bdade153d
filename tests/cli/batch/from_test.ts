import assert from "node:assert/strict";
import { contentsOf, experimentOf, PROBE, save } from "../../batch/support.ts";
import { assertRefused, cli, cliOutput, inTempFolder, ROOT } from "../../support/cli.ts";

const TEAM = `--team ${ROOT}data/team.csv`;

Deno.test("--from plays a batch again to the same bytes, with its files' content", () =>
  inTempFolder(async (folder) => {
    const rules = `${TEAM} --boredom 9 --vary fear=3,1 --baseline fear=1 --measure ticks`;
    const rest = "--runs 3 --first-seed 7 --rows events --start 2020-02-02T00:00:00Z --shard 1/2";
    await save(`haunt ${rules} ${rest}`, `${folder}/a`);
    for (const from of [`${folder}/a`, `${folder}/a/batch.json`]) {
      await save(`--from ${from}`, `${folder}/b`, { existing: "replace" });
      assert.deepEqual(contentsOf(`${folder}/b`), contentsOf(`${folder}/a`));
    }
  }));

Deno.test("flags override what --from gives, and leave the rest", () =>
  inTempFolder(async (out) => {
    const fear = "--vary fear=1,2 --baseline fear=1";
    const giveUp = "--vary give-up=3,4";
    const line = `haunt ${TEAM} --boredom 9 ${fear} ${giveUp} --runs 2 --rows ticks`;
    await save(line, out);
    for (
      const [flags, expected] of [
        ["--runs 5 --first-seed 2", line.replace("--runs 2", "--runs 5 --first-seed 2")],
        ["--boredom 15", line.replace("--boredom 9", "")],
        ["--fear 7", line.replace(fear, "--fear 7")],
        ["--vary fear=1,9", line.replace("fear=1,2", "fear=1,9")],
        ["--vary boredom=5,6", `${line.replace("--boredom 9", "")} --vary boredom=5,6`],
        ["--hunters 2", line.replace(TEAM, "--hunters 2")],
        ["--rows summary --measure solved", line.replace("--rows ticks", "--measure solved")],
      ]
    ) assert.deepEqual(await experimentOf(`--from ${out} ${flags}`), await experimentOf(expected));
    await assert.rejects(experimentOf(`collect --from ${out}`), /batch of haunt, not of collect/);
    assertRefused(
      await cli(["batch", "--from", out, "--size", "4"]),
      /--size is a rule of collect/,
    );
    await assert.rejects(
      experimentOf(`--from ${out} --vary fear=8,9`),
      /--baseline names fear=1, which must/,
    );
    await assert.rejects(experimentOf(`--from ${out}/runs.csv`), /not the record of a batch/);
  }));

Deno.test("--from loads no plug-in by itself, and tells of one that has changed", () =>
  inTempFolder(async (cwd) => {
    await save("probe --runs 2", `${cwd}/a`);
    await assert.rejects(
      experimentOf(`--from ${cwd}/a`),
      /defines game probe\. Give it as --plugin/,
    );
    Deno.writeTextFileSync(`${cwd}/new.ts`, `${Deno.readTextFileSync(PROBE)}\nexport const x = 1;`);
    const { code, stdout, stderr } = await cli("batch --from a --plugin new.ts --jobs 1", { cwd });
    assert.match(stderr, /may differ from those in "a": it was played with another version/);
    assert.deepEqual([code, stdout], [0, contentsOf(`${cwd}/a`)["summary.csv"]]);
  }));

Deno.test("--from is not a rule of a plug-in's game, even of the game that it plays again", () =>
  inTempFolder(async (cwd) => {
    // Its game relay has a rule `from`.
    const flags = ["--plugin", `${ROOT}tests/fixtures/release/plugin.ts`, "--jobs", "1"];
    const batch = (line: string) => cliOutput([...line.split(" "), ...flags], { cwd });
    const summary = await batch("batch relay --set from=5 --runs 3 --out a --format csv");
    assert.equal(await batch("batch --from a"), summary);
    assert.match(await batch("batch --from a --set from=6 --format text"), /^relay --from 6:/);
  }));
