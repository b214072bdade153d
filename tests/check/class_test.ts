import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { Budget } from "../../lib/check/budget.ts";
import { checkEach, checkPath } from "../../lib/check/check_path.ts";
import type { FolderEntry } from "../../lib/check/entries.ts";
import { entryAt } from "../../lib/check/entry_at.ts";
import { tarGzOf, tarOf, under, writeBytes, zipOf } from "../support/archives.ts";
import { inTempFolder } from "../support/cli.ts";
import { DEFAULTS, places } from "../support/logs.ts";
import { GOOD, gradebook } from "./support.ts";

const HALF = { "log_1.csv": GOOD["log_1.csv"] };
const MEBIBYTE = 2 ** 20;

const CLASS = {
  ...under("ada", GOOD),
  "ben/": "",
  "cy.zip": await zipOf({ ...under("project/logs", GOOD), "__MACOSX/project/._log_1.csv": "\0" }),
  "dee/final.tar.gz": await tarGzOf({ "./": "", ...under(".", HALF), "./main.c": "int main;" }),
  "eve.rar": "Rar!\0",
  "fay.pdf": "%PDF",
  "flo.tar-1.gz": await tarOf({ "windows.zip": await zipOf(under("a\\b", GOOD)) }),
  "lone.csv": HALF["log_1.csv"],
  ".DS_Store": "\0",
};

Deno.test("every entry of a class has a verdict, however the class is packed", async () => {
  const rows = (folder: string) => [
    "ada clean",
    `ben unreadable ${folder}ben: the folder holds no event log and no classic log_<id>.csv.`,
    "cy.zip clean",
    "dee faulty missing-log",
    `eve.rar unreadable ${folder}eve.rar: cannot unpack it, as it is not a zip or a tar.`,
    `fay.pdf unreadable ${folder}fay.pdf: the file is not a log, nor named as a .zip, .tar or .tar.gz archive.`,
    "flo.tar-1.gz clean",
    "lone.csv faulty missing-log",
  ];
  const { "ben/": _, ...onDisk } = CLASS;
  assert.deepEqual(await gradebook({ ...onDisk, "ben/.keep": "" }), rows(""));
  assert.deepEqual(await gradebook({ "c.ZIP": await zipOf(CLASS) }, "/c.ZIP"), rows("c.ZIP/"));
  const wrapped = await tarGzOf(under("2401", CLASS));
  assert.deepEqual(await gradebook({ "c.tgz": wrapped }, "/c.tgz"), rows("c.tgz/2401/"));
});

Deno.test("a submission with no logs is told by the files that it has", async () => {
  const renamed = { "log_1 (1).csv": "a", "src/a.c": "", "src/b.c": "", "src/c.c": "", "z.h": "" };
  const lack = "holds no event log and no classic log_<id>.csv. It has";
  assert.deepEqual(await gradebook({ "gus/final.pdf": "%PDF", "oz.zip": await zipOf(renamed) }), [
    `gus unreadable gus: the folder ${lack} "final.pdf".`,
    `oz.zip unreadable oz.zip: the archive ${lack} "log_1 (1).csv", "a.c", "b.c" and 2 more.`,
  ]);
});

Deno.test("a gzipped table beside a folder of logs is not taken for a damaged archive", async () => {
  const table = new Uint8Array(gzipSync("seed,solved\n"));
  const files = { ...under("ada/logs", GOOD), "ada/runs.csv.gz": table };
  assert.deepEqual(await gradebook(files), ["ada clean"]);
});

Deno.test("a class that cannot be listed is one unreadable verdict", async () => {
  assert.match(
    (await gradebook(GOOD, "/log_1.csv")).join(),
    /^ unreadable .*--each needs a folder/,
  );
  assert.match((await gradebook({})).join(), /^ unreadable .*there is nothing in it/);
});

Deno.test("without --each, archives are read and what has no logs is pointed out", () =>
  inTempFolder(async (folder) => {
    writeBytes(folder, { "c.zip": await zipOf({ ...CLASS, "ada/src/main.c": "" }) });
    const { status, classicFiles, passedOver, findings } = await checkPath(
      `${folder}/c.zip`,
      DEFAULTS,
    );
    const short = (paths: readonly string[]) => paths.map((path) => path.slice(folder.length + 1));
    assert.deepEqual([status, classicFiles], ["unreadable", 8]);
    assert.deepEqual(short(places(findings.kept)), [
      "c.zip/lone.csv:1 missing-log",
      "c.zip/dee/final.tar.gz/log_1.csv:1 missing-log",
    ]);
    assert.deepEqual(short(passedOver), ["c.zip/ben"]);
  }));

Deno.test("a path may lead into archives", () =>
  inTempFolder(async (folder) => {
    writeBytes(folder, {
      "c.zip": await zipOf(under("class", { "cy.zip": CLASS["cy.zip"], "x": "" })),
    });
    const count = async (path: string) =>
      (await checkPath(`${folder}/c.zip/${path}`, DEFAULTS)).classicFiles;
    const paths = ["class/cy.zip", "cy.zip", "cy.zip/project/logs/log_1.csv", "nobody"];
    assert.deepEqual(await Promise.all(paths.map(count)), [2, 2, 1, 0]);
  }));

Deno.test("a damaged archive is that student's alone", async () => {
  const stored = await zipOf(GOOD, { level: 0 });
  const tar = await tarGzOf(GOOD);
  const rows = await gradebook({
    "a.zip": stored.subarray(0, 300),
    "b.zip": stored.with(200, stored[200] ^ 1),
    "c.zip": await zipOf(GOOD, { password: "x", zipCrypto: true }),
    "d.tar.gz": tar.subarray(0, tar.length / 2),
    "e.zip": "",
    "f.gz": new Uint8Array(gzipSync("text ".repeat(200))),
    "g.zip": stored,
    "h.tgz": Uint8Array.of(...tar, ...new Uint8Array(100)),
  });
  const causes = [
    /a.zip: .* damaged/,
    /damaged.*invalid CRC32/,
    /needs a password/,
    /d.tar.gz: .* (cut short|damaged)/,
    /not a zip or a tar/,
    /f.gz: the archive holds no event log/,
    /^g.zip clean$/,
    /^h.tgz clean$/,
  ];
  assert.equal(rows.length, causes.length);
  causes.forEach((cause, i) => assert.match(rows[i], cause));
});

/** A zip whose directory says that its first file has this size. */
async function zipDeclaring(size: number) {
  const zip = await zipOf(GOOD, { zip64: false, dataDescriptor: false });
  const view = new DataView(zip.buffer);
  view.setUint32(view.getUint32(zip.length - 6, true) + 24, size, true);
  view.setUint32(22, size, true);
  return zip;
}

Deno.test("past a limit of size or depth one student is refused, and the next is checked", async () => {
  const nested = (times: number): Promise<Uint8Array> =>
    times === 1 ? zipOf(GOOD) : nested(times - 1).then((zip) => zipOf({ "in.zip": zip }));
  const rows = await gradebook({
    "a.zip": await zipDeclaring(257 * MEBIBYTE),
    "b.zip": await zipDeclaring(10),
    "c.zip": await nested(4),
    "d.zip": await nested(3),
    ...under(`e${"/1".repeat(33)}`, GOOD),
    ...under(`f${"/1".repeat(32)}`, GOOD),
  });
  const causes = [
    /limit of 256 MiB/,
    /damaged/,
    /limit of 3 archives/,
    /clean$/,
    /limit of 32 folders/,
    /clean$/,
  ];
  assert.equal(rows.length, causes.length);
  causes.forEach((cause, i) => assert.match(rows[i], cause));
});

Deno.test("the entries and bytes of every kind of archive count towards one budget", () =>
  inTempFolder(async (folder) => {
    writeBytes(folder, { "a.zip": await zipOf(GOOD), "a.tgz": await tarGzOf(GOOD) });
    const list = async (name: string, spent: { bytes?: number; entries?: number }) => {
      const budget = new Budget("submission");
      budget.spend("", spent);
      return await (await entryAt(`${folder}/${name}`) as FolderEntry).list(budget);
    };
    for (const name of ["a.zip", "a.tgz"]) {
      assert.equal((await list(name, { entries: 19_998 })).length, 2);
      await assert.rejects(list(name, { entries: 19_999 }), /limit of 20,000 entries/);
    }
    await assert.rejects(list("a.tgz", { bytes: 256 * MEBIBYTE - 1000 }), /limit of 256 MiB/);
  }));

Deno.test("a student's logs that are past the limit of rows are unreadable", () =>
  inTempFolder(async (folder) => {
    writeBytes(folder, under("ada", GOOD));
    const [{ verdict }] = await Array.fromAsync(checkEach(folder, { ...DEFAULTS, maxRows: 5 }));
    assert.match(verdict.failures[0], /log_1\.csv:6: the logs are over the limit of 5 rows/);
  }));
