// What it takes for one student's work to be clean.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { under, writeBytes, zipOf } from "../support/archives.ts";
import { inTempFolder } from "../support/cli.ts";
import { logOf, matchOf } from "../support/games.ts";
import type { Files } from "../support/logs.ts";
import { CUT, GOOD, gradebook, rowsIn } from "./support.ts";

const EVENTS = logOf(matchOf("haunt", { hunters: 1 }), 2);

const rowOf = async (files: Files<string | Uint8Array>, ignored: string[] = []) =>
  (await gradebook(under("ada", files), "", { ignored })).join("\n");

const firstRows = (count: number, suffix = "") =>
  Object.fromEntries(
    Object.entries(GOOD).map((
      [name, text],
    ) => [name + suffix, text.split(/(?<=\n)/, count).join("")]),
  );

Deno.test("source files, notes and tools' folders beside the logs go unmentioned", async () => {
  const others = {
    "src/log.c": "",
    "README.txt": CUT["log_1.csv"],
    "log_1.png": "\0",
    "code.zip": await zipOf({ "main.c": "" }),
    "core.gz": gzipSync("\0"),
    ...under(".git", CUT),
  };
  assert.equal(await rowOf({ ...GOOD, ...others }), "ada clean");
});

Deno.test("logs in a folder or an archive beside other logs are checked too", async () => {
  const said = (place: string) =>
    `ada faulty no-exit there are logs in ada and ada/${place}, and all were checked`;
  assert.equal(await rowOf({ ...GOOD, ...under("final", CUT) }), said("final"));
  assert.equal(await rowOf({ ...GOOD, ...under(".old", CUT) }), said(".old"));
  for (const name of ["new.zip", "new.zip.bak", "new.tar.gz.1", "new.zip~", "new.gtar"]) {
    assert.equal(await rowOf({ ...GOOD, [name]: await zipOf(CUT) }), said(name));
  }
});

Deno.test("what may hold logs and cannot be read keeps the rest from being clean", async () => {
  assert.match(await rowOf({ ...GOOD, "final.7z": "7z" }), /^ada unreadable ada\/final.7z: /);
  assert.match(
    await rowOf({ ...GOOD, "log_2.xlsx": "PK\x03\x04\x14\0\0\0" }),
    /^ada unreadable ada\/log_2.xlsx:/,
  );
});

Deno.test("a second copy of a log is checked alone, and named", async () => {
  for (const name of ["log_1 (1).csv", "log_01.csv", "log_1.csv.bak", "old.csv"]) {
    const row = await rowOf({ ...GOOD, [name]: CUT["log_1.csv"] });
    assert.match(row, /^ada faulty no-exit ada\/\S+( \(1\).csv)? is an extra log/, name);
  }
});

Deno.test("a renamed or compressed log fills its place in the game", async () => {
  const { "log_68057.csv": ghost, ...hunter } = GOOD;
  for (const file of [{ "log_68057.csv.txt": ghost }, { "log_68057.csv.gz": gzipSync(ghost) }]) {
    assert.match(await rowOf({ ...hunter, ...file }), /^ada clean ada\/log_68057.* was read as a/);
  }
});

Deno.test("a link to a folder counts only if it leads out of the submission", () =>
  inTempFolder(async (folder) => {
    writeBytes(folder, { ...under("ada/logs", GOOD), ...under("ben", GOOD) });
    Deno.symlinkSync("logs", `${folder}/ada/latest`, { type: "dir" });
    Deno.symlinkSync("..", `${folder}/ada/logs/up`, { type: "dir" });
    Deno.symlinkSync("../ada", `${folder}/ben/more`, { type: "dir" });
    assert.deepEqual(await rowsIn(folder), [
      "ada clean",
      "ben unreadable ben/more: passed over, as it is a link to a folder outside the submission.",
    ]);
  }));

Deno.test("logs with no error and no whole game are unfinished", async () => {
  const begun = [
    { "haunt.csv": EVENTS.replace(/\n[^]*/, "\n") },
    { "haunt.csv": EVENTS.replace(/.*\n$/, "") },
    firstRows(1, ".partial"),
    firstRows(5, ".partial"),
  ];
  for (const files of begun) {
    assert.equal(await rowOf(files), "ada unfinished unfinished the logs hold no whole game");
  }
  assert.equal(await rowOf({ "haunt.csv": EVENTS }), "ada clean");
  assert.equal(await rowOf({ ...GOOD, ...begun[1] }), "ada clean unfinished");
});

Deno.test("a waiver lifts its own code, and makes no game of none", async () => {
  assert.equal(
    await rowOf(CUT, ["no-exit"]),
    "ada clean 1 finding of no-exit was waived by --ignore",
  );
  assert.equal(await rowOf(CUT, ["teleport"]), "ada faulty no-exit");
  assert.match(await rowOf(firstRows(1), ["no-exit"]), /^ada unfinished .* 2 findings of no-exit/);
  const alone = { "log_1.csv": GOOD["log_1.csv"] };
  assert.match(await rowOf(alone, ["missing-log"]), /^ada unfinished/);
  const forged = { "haunt.csv": EVENTS.replace(",Van,", ",Kitchen,") };
  assert.match(await rowOf(forged, ["differs"]), /^ada unfinished/);
});

Deno.test("a waived fault that hides others says so", async () => {
  const files = { ...GOOD, "log_1.csv": GOOD["log_1.csv"].replace(",Van,", ",Garage,") };
  assert.match(await rowOf(files, ["teleport"]), /^ada clean .* the order of its rows is lost/);
});
