// Each fault is planted in a folder with checksums, and in one without, as version 1.0 wrote them.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { openBatchFolder } from "../../lib/batch/folder/reader.ts";
import { mergeFolders } from "../../lib/batch/folder/merge.ts";
import { RunReader } from "../../lib/batch/folder/run_reader.ts";
import { inTempFolder } from "../support/cli.ts";
import { contentsOf, experimentOf, save } from "./support.ts";

const TICKS = "haunt --vary hunters=1,2 --baseline hunters=1 --runs 6 --rows ticks";
const EVENTS = TICKS.replace("ticks", "events");
const RESUME = { existing: "resume" } as const;

type Change = (text: string) => string;
type Fault = readonly [file: string, change: Change, message: RegExp];

function edit(path: string, change: Change, from = path): void {
  const text = Deno.readTextFileSync(from);
  assert.notEqual(change(text), text, `${change} changes nothing`);
  Deno.writeTextFileSync(path, change(text));
}

const replacing = (from: string | RegExp, to: string): Change => (text) => text.replace(from, to);
const zeroing: Change = (text) => text.slice(0, 150) + "\0".repeat(99) + text.slice(249);
const withoutChecksums = replacing(/,\s*"crc32": {[^}]*}/, "");

/** Plants each fault in a copy of a folder, which `use` must then refuse and leave as it is. */
async function assertRefuses(
  use: (copy: string) => Promise<unknown>,
  { folder, faults }: { folder: string; faults: readonly Fault[] },
): Promise<void> {
  for (const [file, change, message] of faults) {
    await inTempFolder(async (copy) => {
      cpSync(folder, copy, { recursive: true });
      edit(`${copy}/${file}`, change);
      const before = contentsOf(copy);
      await assert.rejects(use(copy), { name: "InputError", message }, `${file}: ${change}`);
      assert.deepEqual(contentsOf(copy), before);
    });
  }
}

for (const hasChecksums of [true, false]) {
  const kind = hasChecksums ? "with checksums" : "without checksums";
  const sign = (message: RegExp) => hasChecksums ? /checksum is not the one/ : message;
  const saveFinished = async (line: string, out: string) => {
    await save(line, out);
    if (!hasChecksums) edit(`${out}/batch.json`, withoutChecksums);
  };

  Deno.test(`an unfinished batch ${kind} is verified before it is resumed`, () =>
    inTempFolder(async (root) => {
      const folder = `${root}/cut`;
      const line = TICKS.replace("--runs 6", "--runs 40");
      await assert.rejects(save(line, folder, { crashAfter: 3 }), /crash/);
      if (!hasChecksums) edit(`${folder}/batch.json.partial`, withoutChecksums);
      await assertRefuses((copy) => save(line, copy, RESUME), {
        folder,
        faults: [
          ["ticks.csv.partial", (text) => `my note\n${text}`, sign(/row 1: it is not the header/)],
          ["ticks.csv.partial", replacing(/^1,0,3,.*\n/m, "$&$&"), sign(/not the tick that is/)],
          ["ticks.csv.partial", zeroing, sign(/a block of it is all zeros/)],
          ["runs.csv.partial", replacing(/^(1,0,\w+),0/m, "$1,1"), sign(/seed 0 does not end/)],
        ],
      });
      const whole = contentsOf(folder);
      for (const stray of ["ticks.csv", "events.csv", "summary.csv", "batch.json"]) {
        Deno.writeTextFileSync(`${folder}/${stray}`, "a peek");
        await assert.rejects(save(line, folder, RESUME), RegExp(`/${stray}" is no part of`));
        assert.deepEqual(contentsOf(folder), { ...whole, [stray]: "a peek" });
        Deno.removeSync(`${folder}/${stray}`);
      }
      await save(line, folder, RESUME);
      await save(line, `${root}/whole`);
      assert.deepEqual(contentsOf(folder), contentsOf(`${root}/whole`));
    }));

  Deno.test(`a batch ${kind} counts as finished, and is merged, only if it is whole`, () =>
    inTempFolder(async (root) => {
      const folder = `${root}/shard`;
      const line = `${EVENTS} --shard 1/1`;
      await saveFinished(line, folder);
      const faults: Fault[] = [
        ["events.csv", (text) => text.slice(0, 1000), /it has 1,000 bytes, but its batch wrote/],
        ["events.csv", zeroing, sign(/a block of it is all zeros/)],
        ["events.csv", replacing(",haunt,3,", ",haunt,4,"), sign(/not the run that is due/)],
        ["runs.csv", replacing(/^(2,0,\w+),0/m, "$1,1"), sign(/on solved, for rule_hunters 2/)],
        ["summary.csv", replacing(/^(1,ticks,6,)\d/m, "$19"), /disagree on ticks/],
      ];
      const merge = (copy: string) => mergeFolders([copy], { out: root, existing: "refuse" });
      await assertRefuses((copy) => save(line, copy, RESUME), { folder, faults });
      await assertRefuses(merge, { folder, faults });
      await merge(folder);
    }));

  Deno.test(`a folder ${kind} is refused for a report if its values disagree`, () =>
    inTempFolder(async (folder) => {
      await saveFinished(TICKS, folder);
      const values = (message: RegExp) => hasChecksums ? /values do not give the check/ : message;
      await assertRefuses(openBatchFolder, {
        folder,
        faults: [
          ["summary.csv", replacing(/^(1,solved,6,)[\d.]+/m, "$10.987"), /disagree on solved/],
          ["summary.csv", replacing(/\d\n$/, "99\n"), /disagree on left_afraid/],
          ["summary.csv", replacing(/.*\n$/, ""), /disagree on left_afraid/],
          ["summary.csv", replacing(/.*\n$/, "$&$&"), /disagree on left_afraid/],
          ["summary.csv", replacing("mean", "median"), /summary\.csv:1: the header/],
          ["summary.csv", replacing("1,solved,6,", "$&x"), /csv:2: "x.*" is not a number/],
          ["summary.csv", replacing("1,solved", "3,solved"), /csv:2: this row is not of the exp/],
          ["runs.csv", (text) => text + text.replace(/.*\n/, ""), /row 14: it comes after/],
          ["runs.csv", replacing(/^1,1,.*\n/m, ""), /row 3: it is missing/],
          ["runs.csv", replacing(/^(1,0,\w+),0/m, "$1,0.5"), /row 2: .* a whole number/],
          ["runs.csv", replacing(/^(1,0,\w+),0/m, "$1,1"), values(/disagree on solved/)],
          ["ticks.csv", replacing(/\d\n$/, "7\n"), values(/seed 5 does not end as/)],
          ["batch.json", replacing('"format": 1', '"format": 2'), /format 2.*Use a newer/],
          ["batch.json", replacing('"runs": 6', '"runs": -9'), /runs cannot be -9/],
          ["batch.json", replacing('"runs": 6', '"runs": 7'), /played does not fit/],
          ["batch.json", replacing('"haunt"', '"<b>\\u001b"'), /game cannot be "<b>\\u001b"/],
          ["batch.json", replacing('"binary"', '"text"'), /summarized does not fit/],
          ["batch.json", replacing('"game"', '"name"'), /game is missing/],
          ["batch.json", replacing(/}\n$/, ""), /is not the record of a batch/],
        ],
      });
    }));

  Deno.test(`a folder ${kind} reads the same however its tables were saved again`, () =>
    inTempFolder(async (root) => {
      const contentOf = async (folder: string) => {
        const { summary, runs, ticks } = await openBatchFolder(folder);
        const rows: unknown[] = [];
        for (const table of [runs, ticks!]) {
          using reader = new RunReader(table, { hasTexts: true });
          for (const _ of reader.tasks()) {
            while (reader.next()) rows.push([...reader.cells, ...reader.texts]);
          }
        }
        return { summary, rows };
      };
      const line = "collect --vary players=2,3 --baseline players=3 --size 4 --runs 3 --rows ticks";
      await saveFinished(line, `${root}/a`);
      cpSync(`${root}/a`, `${root}/b`, { recursive: true });
      const expected = await contentOf(`${root}/a`);
      const spellings: Change[] = [
        (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
        (text) => text.replaceAll(",", ";").replaceAll(".", ","),
        (text) => `My batch\n${text.replace(/^([^,]*),(.*)$/gm, '$2,"a, note",$1')}`,
        (text) => text.replace(/,(?=[,\n])/g, ",NA").replace(/,(\d+)(?=[,\n])/g, ",$1.0"),
      ];
      for (const spelling of spellings) {
        for (const file of ["runs.csv", "ticks.csv", "summary.csv"]) {
          edit(`${root}/b/${file}`, spelling, `${root}/a/${file}`);
        }
        assert.deepEqual(await contentOf(`${root}/b`), expected, String(spelling));
      }
    }));
}

Deno.test("a record whose experiment was edited can be played, but describes no folder", () =>
  inTempFolder(async (root) => {
    const folder = `${root}/a`;
    const line = "haunt --fear 9 --runs 2 --shard 1/1";
    await save(line, folder);
    const change = replacing('"fear": 9', '"fear": 8');
    const faults: Fault[] = [["batch.json", change, /batch\.json" has been edited/]];
    const uses = [
      openBatchFolder,
      (copy: string) => mergeFolders([copy], { out: root, existing: "refuse" }),
      (copy: string) => save(line.replace("9", "8"), copy, RESUME),
    ];
    for (const use of uses) await assertRefuses(use, { folder, faults });
    edit(`${folder}/batch.json`, change);
    assert.deepEqual((await experimentOf(`--from ${folder}`)).rules, { fear: 8 });
  }));

Deno.test("a named pipe in place of any file of a batch is refused, and never waited for", () =>
  inTempFolder(async (folder) => {
    await save(TICKS, folder);
    for (const file of ["ticks.csv", "summary.csv", "runs.csv", "batch.json"]) {
      Deno.removeSync(`${folder}/${file}`);
      new Deno.Command("mkfifo", { args: [`${folder}/${file}`] }).outputSync();
      await assert.rejects(openBatchFolder(folder), RegExp(`Cannot read ".*/${file}"`));
      await assert.rejects(save(TICKS, folder, RESUME), /Cannot read/);
    }
  }));

Deno.test("partial tables whose record is lost are not replaced without --force", () =>
  inTempFolder(async (folder) => {
    Deno.writeTextFileSync(`${folder}/runs.csv.partial`, "a week's work");
    await assert.rejects(save(TICKS, folder, RESUME), /runs\.csv\.partial" already exists/);
  }));
