import assert from "node:assert/strict";
import { asTyped } from "../support/arguments.ts";
import { mergeFolders } from "../../lib/batch/folder/merge.ts";
import { inTempFolder } from "../support/cli.ts";
import { contentsOf, PROBE, save } from "./support.ts";
import { exists } from "../../lib/io/paths.ts";

async function saveShards(line: string, folder: string, count: number): Promise<string[]> {
  const folders = Array.from({ length: count }, (_, i) => `${folder}/${i + 1} of ${count}`);
  for (const [i, out] of folders.entries()) await save(`${line} --shard ${i + 1}/${count}`, out);
  return folders;
}

for (
  const [line, counts] of [
    ["probe --vary stage=1,0,-1 --baseline stage=0 --runs 25 --rows events", [1, 3, 7]],
    ["collect --vary players=2..3 --max-ticks 9 --runs 2 --rows ticks", [7]],
  ] as const
) {
  Deno.test(`shards of ${line} merge, in any order, into the unsharded bytes`, () =>
    inTempFolder(async (folder) => {
      await save(line, `${folder}/whole`);
      for (const count of counts) {
        const shards = await saveShards(line, folder, count);
        const out = `${folder}/merged ${count}`;
        await mergeFolders(shards.reverse(), { out, existing: "refuse" });
        assert.deepEqual(contentsOf(out), contentsOf(`${folder}/whole`));
      }
    }));
}

Deno.test("a missing, doubled, unfinished, foreign or cut shard is refused by name", () =>
  inTempFolder(async (folder) => {
    const line = "probe --runs 90";
    const out = `${folder}/out`;
    const [a, b, c] = await saveShards(line, folder, 3);
    const at = (name: string) => `${folder}/${name}`;
    await assert.rejects(save(`${line} --shard 2/3`, at("begun"), { crashAfter: 1 }));
    await save(`${line} --length 2 --shard 2/3`, at("foreign"));
    await save(`${line} --shard 2/4`, at("quarter"));
    await save(line, at("whole"));
    Deno.writeTextFileSync(at("new.ts"), `${Deno.readTextFileSync(PROBE)}\nexport const x = 1;`);
    await save(`${line} --shard 2/3`, at("changed"), { plugin: at("new.ts") });
    await save(`${line} --shard 2/3`, at("cut"));
    Deno.truncateSync(at("cut/runs.csv"), 100);
    for (
      const [folders, message] of [
        [[a, c], /^Shard 2\/3 is missing/],
        [[b], /^Shards 1\/3 and 3\/3 are missing/],
        [[a, b, c, b], /Shard 2\/3 is given twice, as ".*2 of 3" and/],
        [[a, at("begun"), c], /begun", shard 2\/3, is unfinished, with 1 of 30 runs/],
        [[a, at("foreign"), c], /foreign" is not of the same batch as .*: it has --length 2/],
        [[a, at("quarter"), c], /quarter" is not .*: it is one of 4 shards, not of 3/],
        [
          [a, at("changed"), c],
          /changed" .*another version of the plug-in that defines game probe/,
        ],
        [[a, at("cut"), c], /cut\/runs\.csv" has been changed: it has 100 bytes, but its batch/],
        [[a, b, at("whole")], /whole" is a whole batch, but ".*1 of 3" is a shard/],
        [[at("whole")], /whole" is a whole batch/],
        [[at("nowhere")], /nowhere" is not a batch folder: there is no such folder/],
      ] as const
    ) {
      const merging = mergeFolders(folders, { out, existing: "refuse" });
      await assert.rejects(asTyped(() => merging), { name: "InputError", message });
    }
    assert.ok(!exists(out));
    const intoShard = mergeFolders([a, b, c], { out: `${b}/.`, existing: "replace" });
    await assert.rejects(intoShard, /is being merged/);
    await assert.rejects(
      mergeFolders([a, b, c], { out: at("whole"), existing: "refuse" }),
      /Give force/,
    );
  }));

Deno.test("a merge that was stopped is simply given again", () =>
  inTempFolder(async (folder) => {
    const shards = await saveShards("haunt --runs 10", folder, 2);
    const out = `${folder}/out`;
    const signal = AbortSignal.abort(new Error("stopped"));
    await assert.rejects(
      asTyped(() => mergeFolders(shards, { out, existing: "refuse", signal })),
      /stopped/,
    );
    await mergeFolders(shards, { out, existing: "refuse" });
    await save("haunt --runs 10", `${folder}/whole`);
    assert.deepEqual(contentsOf(out), contentsOf(`${folder}/whole`));
  }));

for (
  const line of [
    "probe --vary stage=1,0,-1 --baseline stage=0 --rows events",
    "collect --vary players=2..3 --max-ticks 9 --rows ticks",
    "haunt",
  ]
) {
  Deno.test(`batches of ${line} with adjacent seeds merge into the bytes of one`, () =>
    inTempFolder(async (folder) => {
      await save(`${line} --first-seed 8 --runs 9`, `${folder}/whole`);
      const parts = [[11, 1], [8, 3], [12, 5]];
      const out = `${folder}/out`;
      for (const [seed, runs] of parts) {
        await save(`${line} --first-seed ${seed} --runs ${runs}`, `${folder}/${seed}`);
      }
      await mergeFolders(parts.map(([seed]) => `${folder}/${seed}`), { out, existing: "refuse" });
      assert.deepEqual(contentsOf(out), contentsOf(`${folder}/whole`));
    }));
}

Deno.test("batches that overlap, leave a gap or differ otherwise are refused", () =>
  inTempFolder(async (folder) => {
    const [a, b, out] = ["a", "b", "out"].map((name) => `${folder}/${name}`);
    await save("haunt --runs 5", a);
    for (
      const [flags, message] of [
        ["--first-seed 4", /a" and ".*b" both have seed 4\. To add runs, give --first-seed 5/],
        ["--first-seed 8", /the runs of --first-seed 5 --runs 3 are missing/],
        ["--first-seed 5 --fear 3", /b" is not of the same batch as ".*a": it has --fear 3\./],
      ] as const
    ) {
      await save(`haunt --runs 2 ${flags}`, b, { existing: "replace" });
      await assert.rejects(
        asTyped(() => mergeFolders([b, a], { out, existing: "refuse" })),
        message,
      );
    }
    assert.ok(!exists(out));
  }));
