// A table with real measures opens however it was rounded, and not if it was edited.
import assert from "node:assert/strict";
import { mergeFolders } from "../../lib/batch/folder/merge.ts";
import { Numeral } from "../../lib/batch/folder/numeral.ts";
import { openBatchFolder } from "../../lib/batch/folder/reader.ts";
import { inTempFolder } from "../support/cli.ts";
import { writeFiles } from "../support/folder.ts";
import { contentsOf, save } from "./support.ts";

const MODEL = `export default {
  kind: "game",
  name: "probe",
  rules: {},
  measures: { level: "real", wide: "real", price: "real", count: "whole", word: "text" },
  setup: () => ({ level: 0.5, wide: 0, cents: 100000 }),
  apply(state, { random }) {
    state.level += random.float();
    state.wide = random.draw(9) === 0 ? null : random.normal() * 10 ** (random.draw(60) - 30);
    state.cents += random.draw(1000);
  },
  isOver: ({ tick }) => tick >= 9,
  measure: ({ level, wide, cents, tick }) =>
    ({ level, wide, price: cents * 0.01, count: cents, word: tick % 2 ? "odd" : "even" }),
};`;
const LINE = "probe --runs 30 --rows ticks --measure count";
const REALS = ["level", "wide", "price"];

type Row = Record<string, string>;

/** Plays the model into a folder. `open` opens that, with one table's rows changed. */
function withFolder(
  work: (open: (file: string, change: (rows: Row[]) => void) => Promise<unknown>, out) => unknown,
) {
  return inTempFolder(async (folder) => {
    const out = `${folder}/out`;
    writeFiles(folder, { "model.js": MODEL });
    await save(LINE, out, { plugin: `${folder}/model.js` });
    const written = contentsOf(out);
    await work((file, change) => {
      const [header, ...lines] = written[file].trim().split("\n").map((line) => line.split(","));
      const rows = lines.map((cells) =>
        Object.fromEntries(header.map((key, i) => [key, cells[i]]))
      );
      change(rows);
      const text = [header, ...rows.map(Object.values)].join("\n") + "\n";
      assert.notEqual(text, written[file]);
      writeFiles(out, { "runs.csv": written["runs.csv"], "ticks.csv": written["ticks.csv"] });
      writeFiles(out, { [file]: text });
      return openBatchFolder(out);
    }, out);
  });
}

const rounding = (round: (value: number) => string) => (rows: Row[]) => {
  for (const row of rows) for (const name of REALS) row[name] &&= round(Number(row[name]));
};
const toDigits = (digits: number) => rounding((value) => value.toPrecision(digits));

/** Excel's General format, which has room for eleven characters. */
const asGeneral = rounding((value) => {
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1e11) return value.toExponential(5).toUpperCase();
  return size < 1 ? value.toFixed(9) : value.toPrecision(10);
});

/** A parser that misses the last bit, as that of pandas does. */
const offByABit = rounding((value) => String(value * (1 - Number.EPSILON)));

Deno.test("a table opens however a program has rounded its real numbers", () =>
  withFolder(async (open) => {
    for (const file of ["runs.csv", "ticks.csv"]) {
      for (const change of [...[6, 7, 9, 12, 15].map(toDigits), asGeneral, offByABit]) {
        assert.partialDeepStrictEqual(await open(file, change), { doubtful: [] });
      }
    }
  }));

const times = (name: string, factor: number) => (rows: Row[]) => {
  const row = rows.findLast((row) => Number(row[name]) !== 0)!;
  row[name] = String(Number(row[name]) * factor);
};

Deno.test("one edited cell is refused, also if the rest were rounded", () =>
  withFolder(async (open) => {
    const edits: [(rows: Row[]) => void, RegExp][] = [
      [times("level", 1.0001), /its level differs from what the batch wrote/],
      [times("wide", 10), /its wide differs/],
      [times("wide", -1), /do not give the checksum/],
      [(rows) => rows[14].price = (Number(rows[14].price) + 0.01).toFixed(2), /its price differs/],
      [(rows) => [rows[3].level, rows[4].level] = [rows[4].level, rows[3].level], /its level/],
      [(rows) => rows[3].level = "", /do not give the checksum/],
      [(rows) => rows[3].count = String(Number(rows[3].count) + 1), /do not give the checksum/],
      [(rows) => rows[3].word = "other", /do not give the checksum/],
      [(rows) => rows.splice(3, 1), /row 5: /],
    ];
    for (const file of ["runs.csv", "ticks.csv"]) {
      for (const [edit, message] of edits) {
        await assert.rejects(open(file, edit), message);
        await assert.rejects(open(file, (rows) => (asGeneral(rows), edit(rows))), message);
      }
    }
  }));

Deno.test("a folder that cannot tell rounding from an edit opens, and says so", () =>
  withFolder(async (open, out) => {
    const { coarse: _, ...record } = JSON.parse(contentsOf(out)["batch.json"]);
    delete record.crc32.experiment;
    writeFiles(out, { "batch.json": JSON.stringify(record) });
    assert.deepEqual((await openBatchFolder(out)).doubtful, []);
    assert.deepEqual(Object(await open("ticks.csv", asGeneral)).doubtful, ["ticks.csv"]);
  }));

Deno.test("shards merge into the coarse checksums of the whole", () =>
  withFolder(async (_, out) => {
    const shards = [1, 2].map((index) => `${out}${index}`);
    for (const [i, shard] of shards.entries()) {
      await save(`${LINE} --shard ${i + 1}/2`, shard, { plugin: `${out}/../model.js` });
    }
    await mergeFolders(shards, { out: `${out}all`, existing: "refuse" });
    assert.deepEqual(contentsOf(`${out}all`), contentsOf(out));
  }));

Deno.test("a table of several blocks, with line ends inside its texts, opens when rounded", () =>
  inTempFolder(async (folder) => {
    const out = `${folder}/out`;
    const model = MODEL.replace('"odd"', `'a,"b"\\n'.repeat(200)`)
      .replace('word: "text"', 'word: "text", last: "real"').replace(
        "({ level, wide, price",
        "({ last: level, level, wide, price",
      );
    writeFiles(folder, { "model.js": model });
    await save("probe --runs 300 --rows ticks", out, { plugin: `${folder}/model.js` });
    const text = contentsOf(out)["ticks.csv"];
    assert.ok(text.length > 2 * 2 ** 20);
    writeFiles(out, { "ticks.csv": text.replace(/(\.\d{11})\d+$/gm, "$1") });
    assert.equal((await openBatchFolder(out)).ticks?.checksum, undefined);
  }));

Deno.test("the coarse checksum, which folders store, is the sum that its rule gives", () =>
  inTempFolder(async (folder) => {
    const model = MODEL.replace("({ level, wide, price", "({ level: -12.3456789, wide, price");
    writeFiles(folder, { "model.js": model });
    await save("probe --runs 1", `${folder}/out`, { plugin: `${folder}/model.js` });
    // From 1, xorshift gives 270,369, which is 33 modulo 512. Six digits would move it by 211.
    assert.deepEqual(
      JSON.parse(contentsOf(`${folder}/out`)["batch.json"]).coarse.runs.reals.level,
      {
        sum: (512 + 33) * (9e8 + 123_456_789),
        slack: 211 ** 2,
      },
    );
  }));

Deno.test("a number is read into its first nine digits and its power of ten", () => {
  const numeral = new Numeral();
  for (
    const [text, mantissa, exponent] of [
      ["1", 100_000_000, 0],
      ["-120.5", 120_500_000, 2],
      ["0.000012", 120_000_000, -5],
      ["0.30000000000000004", 300_000_000, -1],
      ["123456789999000000000", 123_456_789, 20],
      ["-2.5e-9", 250_000_000, -9],
      ["1e+300", 100_000_000, 300],
    ] as const
  ) {
    assert.equal(numeral.read(new TextEncoder().encode(`${text},7`), 0), text.length);
    assert.deepEqual({ ...numeral }, { mantissa, exponent, isNegative: text.startsWith("-") });
  }
});
