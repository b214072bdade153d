import assert from "node:assert/strict";
import { checkPath } from "../../lib/check/check_path.ts";
import { under } from "../support/archives.ts";
import { inTempFolder } from "../support/cli.ts";
import { logOf, matchOf } from "../support/games.ts";
import { classicLogsOf, DEFAULTS, type Files, places, writeFiles } from "../support/logs.ts";

const MATCH = matchOf("haunt");
const EVENTS = logOf(MATCH, 2);
const CLASSIC = classicLogsOf(MATCH, 2);
const WORKBOOK = "PK\x03\x04\x14\0\0\0\x08\0\0\0";
const STUMP = "1,hunter,7,Van,emf,0,0,INIT,Ada\n";

const checked = (files: Files, path = "") =>
  inTempFolder(async (folder) => {
    writeFiles(folder, files);
    const verdict = await checkPath(folder + path, DEFAULTS);
    const found = places(verdict.findings.kept).map((place) => place.slice(folder.length + 1));
    return { ...verdict, found };
  });

Deno.test("a folder's logs are checked, and its other files are not", async () => {
  const { status, found, runs, classicFiles } = await checked({
    ...CLASSIC,
    "haunt.csv": EVENTS,
    "more.CSV.partial": EVENTS.slice(0, EVENTS.indexOf(",appear,")),
    "runs.csv": "seed,ghost\n1,oni\n",
    "team.csv": "name\nAda\n",
    "empty.csv": "",
    "sheet.csv": WORKBOOK,
    "._log_1.csv": "\0",
    "main.c": EVENTS,
    "src/notes.txt": STUMP,
    ".git/log_7.csv": STUMP,
  });
  assert.deepEqual(found, ["more.CSV.partial:3 unfinished"]);
  assert.deepEqual([status, runs, classicFiles], ["clean", 2, 5]);
});

Deno.test("classic logs are reported lowest id first", async () => {
  const { found } = await checked({
    "log_10.csv": STUMP,
    "log_9.csv": STUMP,
    "LOG_-1.CSV": STUMP.replace(/h.*/, "ghost,-1,Van,,0,0,INIT,oni"),
  });
  assert.deepEqual(found, ["LOG_-1.CSV:1 no-exit", "log_9.csv:1 no-exit", "log_10.csv:1 no-exit"]);
});

Deno.test("logs further down are found, and each folder is a game of its own", async () => {
  const { found, classicFiles } = await checked({
    ...under("a/project/logs", CLASSIC),
    ...under("b", { ...CLASSIC, "log_7.csv": STUMP }),
    "__MACOSX/b/log_1.csv": "\0",
  });
  assert.deepEqual([found, classicFiles], [["b/log_7.csv:1 no-exit"], 11]);
});

Deno.test("a folder with no log, and a path with nothing, are unreadable", async () => {
  const none = await checked({ "summary.csv": "measure,runs\n" });
  assert.equal(none.status, "unreadable");
  assert.match(none.failures[0], /the folder holds no event log and no classic log_<id>\.csv/);
  assert.match((await checked({}, "/gone")).failures[0], /^Cannot read ".*gone": no such file/);
});

Deno.test("one unreadable file hides no other's findings, and causes none", async () => {
  const files = { ...CLASSIC, "log_68057.csv": WORKBOOK, "log_7.csv": STUMP };
  assert.match(Object.values(files).join(), /hunter.*EVIDENCE/);
  const { status, failures, found } = await checked(files);
  assert.deepEqual([status, found], ["unreadable", ["log_7.csv:1 no-exit"]]);
  assert.match(failures[0], /log_68057\.csv:1: the file is binary/);
});

Deno.test("a single classic log is checked alone, and the user is told", async () => {
  const name = Object.keys(CLASSIC).find((name) => /hunter.*EVIDENCE/.test(CLASSIC[name]));
  const { status, found, notes } = await checked(CLASSIC, `/${name}`);
  assert.deepEqual([status, found], ["clean", []]);
  assert.match(notes[0], /checked alone/);
});

Deno.test("classic logs joined in one file are one game", async () => {
  const all = Object.values(CLASSIC).join("");
  const clean = await checked({ all }, "/all");
  assert.deepEqual([clean.found, clean.notes], [[], []]);
  const undropped = all.replace(/(ghost.*)EVIDENCE.*/g, "$1IDLE,");
  assert.deepEqual((await checked({ undropped }, "/undropped")).findings.codes, [
    "idle-in-company",
    "phantom-evidence",
  ]);
});

Deno.test("an event log beside faulty classic logs tells which rules are missing", async () => {
  const match = matchOf("haunt", { ghostBoredom: 5 });
  const { status, notes } = await checked({ ...classicLogsOf(match, 1), "h.csv": logOf(match, 1) });
  assert.equal(status, "faulty");
  assert.deepEqual(notes, ["its event log was played with --ghost-boredom 5; give check the same"]);
});

Deno.test("a batch's events must have each run of its runs.csv, once", async () => {
  const match = matchOf("haunt", { hunters: 1 });
  const [header] = /.*\n/.exec(EVENTS)!;
  const run = (seed: number) => logOf(match, seed).slice(header.length).replace(/.+/g, "1,$&");
  const batch = (...seeds: number[]) => ({
    "runs.csv": "\ufeffrule_hunters;seed\r\n1,0;0\r\n1,0;1\r\n1,0;2\r\n",
    "events.csv": `rule_hunters,${header}${seeds.map(run).join("")}`,
  });
  const said = async (files: Files, path?: string) => {
    const { status, findings } = await checked(files, path);
    return [status, ...findings.kept.map(({ message }) => message)].join(": ");
  };
  assert.equal(await said(batch(2, 0, 1)), "clean");
  const lack =
    "faulty: there is no run of seed 1 with rule_hunters 1, nor of 1 later seed, which runs.csv has";
  assert.deepEqual([await said(batch(0)), await said(batch(0), "/events.csv")], [lack, lack]);
  assert.match(await said(batch(0, 1, 2, 0)), /^faulty: the run of seed 0 .* began on line 2 too$/);
  const savedAgain = 'Our runs\n\nrule_hunters, Seed,note\n1,0,"two\nlines"\n1,1,\n1,2,\n';
  assert.equal(await said({ ...batch(0), "runs.csv": savedAgain }), lack);
});

Deno.test("a pass without the order of the rows is said to be one", async () => {
  const notesWith = async (log: string) => (await checked({ ...CLASSIC, "log_1.csv": log })).notes;
  assert.deepEqual(await notesWith(CLASSIC["log_1.csv"]), []);
  for (const lost of [/^\d+/gm, /^\d+/]) {
    const notes = await notesWith(CLASSIC["log_1.csv"].replace(lost, "1798180000000"));
    assert.match(notes.join(), /the order of its rows is lost/);
  }
});
