import assert from "node:assert/strict";
import { csvFilesOf } from "../../lib/questions/answer.ts";
import { reserveFolder, saveAnswer } from "../../lib/batch/answers.ts";
import { kind } from "../../lib/questions/find/mod.ts";
import { answersPage } from "../../lib/report/questions/answers_page.ts";
import { cliOutput, inTempFolder } from "../support/cli.ts";
import { chartsIn, textsOf, withoutScript } from "./support.ts";

const TEXT = '=<script>,"x"';
const ANSWER = {
  question: "find",
  game: "odd",
  rules: {},
  plugins: [],
  command: ["lockstep find odd", `--where 'word=${TEXT}'`],
  sentence: `Found ${TEXT}.`,
  tables: [[["seed", "word"], ["4", TEXT]]],
  notes: [TEXT],
  measures: { word: "text", size: "real" },
  result: {
    varied: [],
    found: [
      { seed: 4, rules: {}, measures: { word: TEXT, size: -0.5 } },
      { seed: 9, rules: {}, measures: { word: "b" } },
    ],
    tried: 10,
  },
};

Deno.test("users' text stays text in an answer's table and page", () =>
  inTempFolder(async (folder) => {
    assert.equal(
      csvFilesOf(ANSWER, kind).find,
      `seed,word,size\n4,"'=<script>,""x""",-0.5\n9,b,\n`,
    );
    const [, record] = await saveAnswer(folder, { record: ANSWER, csv: csvFilesOf(ANSWER, kind) });
    const page = withoutScript(await answersPage([record]));
    assert.match(page, /Found =&#60;script&#62;/);
    assert.doesNotMatch(page, /<script|undefined/);
  }));

Deno.test("the page of a find opens with what was looked for, and charts every match", () =>
  inTempFolder(async (cwd) => {
    await cliOutput("find haunt --where solved=1 --where ticks>20 --count 30 --jobs 1 --out .", {
      cwd,
    });
    const page = await answersPage([`${cwd}/find.json`]);
    assert.deepEqual(textsOf(page, ".answer > header p"), [
      "The search was for 30 runs where solved=1 and ticks>20.",
    ]);
    const [header, ...rows] = Deno.readTextFileSync(`${cwd}/find.csv`).trim().split("\n")
      .map((line) => line.split(","));
    const charts = chartsIn(page);
    assert.ok(charts.some(({ along }) => along === "ticks"));
    for (const { along, series: [{ points }] } of charts) {
      const values = rows.map((cells) => Number(cells[header.indexOf(along)]));
      const counts = points.map(({ at, to }) => values.filter((v) => v >= +at && v <= to!).length);
      assert.deepEqual(points.map(({ runs }) => runs), counts);
      assert.equal(counts.reduce((sum, count) => sum + count), 30);
    }
  }));

Deno.test("a record is read in any spelling, and refused if a value was changed", () =>
  inTempFolder(async (folder) => {
    const [, record] = await saveAnswer(folder, { record: ANSWER, csv: csvFilesOf(ANSWER, kind) });
    const page = await answersPage([record]);
    const text = Deno.readTextFileSync(record);
    const pageOf = async (content) => {
      Deno.writeTextFileSync(record, content);
      return await answersPage([record]);
    };
    const sorted = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    assert.equal(await pageOf(`\ufeff${text.replaceAll("\n", "\r\n")}`), page);
    assert.equal(await pageOf(JSON.stringify(JSON.parse(text), sorted)), page);
    for (const damaged of [text.replace("-0.5", "-0.6"), text.slice(0, 99), "null", "[]", ""]) {
      await assert.rejects(pageOf(damaged), /find\.json" is damaged/);
    }
    await assert.rejects(pageOf(text.replace('"format": 1', '"format": 2')), /a newer lockstep/);
  }));

Deno.test("a question's files are one process's, and never go among a batch's", () =>
  inTempFolder((folder) => {
    const options = { question: "find", tables: ["find"], isForced: true } as const;
    {
      using _find = reserveFolder(folder, options);
      using _tune = reserveFolder(folder, { ...options, question: "tune" });
      assert.throws(() => reserveFolder(folder, options), /another process is writing/);
    }
    Deno.writeTextFileSync(`${folder}/batch.json`, "");
    assert.throws(() => reserveFolder(folder, options), /holds a batch/);
    assert.deepEqual(Array.from(Deno.readDirSync(folder), ({ name }) => name), ["batch.json"]);
  }));
