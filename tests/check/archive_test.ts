// Odd entries and damage. The tests of tests/system/archives read what real tools write.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { constants, gzipSync, zstdCompressSync } from "node:zlib";
import { packTar } from "modern-tar";
import { tarOf, under, zipOf } from "../support/archives.ts";
import { CUT, GOOD, gradebook, prefixed, statuses } from "./support.ts";

const rowsOf = (bytes: Uint8Array, options = {}) =>
  gradebook({ "c.tar": bytes }, "/c.tar", options);

const files = (contents: Record<string, string | Uint8Array>) =>
  Object.entries(contents).map(([name, content]) => {
    const body = Buffer.from(content);
    return { header: { name, size: body.length }, body };
  });

const link = (type: "link" | "symlink", name: string, linkname: string) => ({
  header: { name, type, linkname, size: 0 },
});

/** A zip in which each name of five letters becomes five other bytes. */
async function zipRenaming(contents: Record<string, string>, names: Record<string, string>) {
  let text = Buffer.from(await zipOf(contents, { level: 0, useUnicodeFileNames: false }))
    .toString("latin1");
  for (const [name, bytes] of Object.entries(names)) text = text.replaceAll(name, bytes);
  return Buffer.from(text, "latin1");
}

Deno.test("names in a legacy encoding stay apart, and are read once it is given", async () => {
  // In GBK the second byte of 錦 is that of a backslash.
  const names = { FIRST: "\xe5\\\xc3\xf7a", OTHER: "\xe5\\\xc8Aa" };
  for (const separator of ["/", "\\"]) {
    const contents = {
      ...prefixed(`FIRST${separator}`, GOOD),
      ...prefixed(`OTHER${separator}`, CUT),
    };
    const zip = await zipRenaming(contents, names);
    const rows = await rowsOf(zip);
    assert.deepEqual(statuses(rows), ["σ\\├≈a clean", "σ\\╚Aa faulty"]);
    assert.match(rows[0], /is not UTF-8.*--name-encoding/);
    const known = await rowsOf(zip, { nameEncoding: "gbk" });
    assert.deepEqual(known, ["錦明a clean", "錦華a faulty no-exit"]);
  }
});

Deno.test("a name in a legacy encoding gets no note if the zip also has it in UTF-8", async () => {
  const contents = { ...prefixed("Zoë/", GOOD), "ZoE/notes.txt": "" };
  assert.deepEqual(await rowsOf(await zipRenaming(contents, { ZoE: "Zo\x89" })), ["Zoë clean"]);
});

Deno.test("in a tar, a backslash is part of a name", async () => {
  const tar = await tarOf({ ...under("a\\b", GOOD), ...under("a\\c", CUT) });
  assert.deepEqual(statuses(await rowsOf(tar)), ["a\\b clean", "a\\c faulty"]);
});

Deno.test("each version of a file that is there twice is checked", async () => {
  const twice = async (first: object, second: object) => {
    const tar = await packTar([...files(under("ada", first)), ...files(under("ada", second))]);
    return (await rowsOf(tar)).join();
  };
  const log = (logs: typeof GOOD) => ({ "log_1.csv": logs["log_1.csv"] });
  const said = /^ada faulty no-exit c.tar\/ada\/log_1.csv is in the archive twice, and each copy/;
  assert.match(await twice(GOOD, log(CUT)), said);
  assert.match(await twice(CUT, log(GOOD)), said);
  assert.match(await twice(GOOD, log(GOOD)), /^ada clean .* twice, with the same content$/);
});

Deno.test("two archives of one name in a class have a row each", async () => {
  const [cut, good] = await Promise.all([CUT, GOOD].map((logs) => zipOf(logs)));
  const rows = await rowsOf(
    await packTar([...files({ "li.zip": cut }), ...files({ "li.zip": good })]),
  );
  assert.deepEqual(statuses(rows), ["li.zip clean", "li (copy 1).zip faulty"]);
  for (const row of rows) assert.match(row, /li.zip is in the archive twice/);
});

Deno.test("links are followed within the archive, and one that leads nowhere costs one row", async () => {
  const ghost = { "log_68057.csv": GOOD["log_68057.csv"] };
  const tar = await packTar([
    ...files(under("ada", { ...ghost, "out": GOOD["log_1.csv"] })),
    link("link", "ada/log_1.csv", "./ada/out"),
    link("symlink", "ada/self", "."),
    ...["ben", "cy", "dee"].flatMap((name) => files(under(name, ghost))),
    link("symlink", "ben/log_1.csv", "../ada/self/out"),
    link("symlink", "cy/log_1.csv", "/ada/out"),
    link("symlink", "dee/log_1.csv", "log_1.csv"),
    link("symlink", "eve/logs", "../ada"),
  ]);
  const lost = "cannot unpack it, as it is a link to";
  assert.deepEqual(await rowsOf(tar), [
    "ada clean",
    "ben clean",
    `cy unreadable c.tar/cy/log_1.csv: ${lost} /ada/out, which is not in the archive.`,
    `dee unreadable c.tar/dee/log_1.csv: ${lost} log_1.csv, which is not in the archive.`,
    "eve clean c.tar/eve/logs is a link to a folder outside the submission",
  ]);
});

const FOUR = Object.assign({}, ...["ada", "ben", "cy", "dee"].map((name) => under(name, GOOD)));
const TAR = Buffer.from(await tarOf(FOUR));
const ALL_CLEAN = ["ada clean", "ben clean", "cy clean", "dee clean"];

Deno.test("a tar needs no end marker, and may have anything after one", async () => {
  const bare = TAR.subarray(0, -1024);
  for (const parts of [[bare], [bare, "\r\n"], [TAR, "\r\n"], [TAR, "junk".repeat(300)]]) {
    assert.deepEqual(
      await rowsOf(Buffer.concat(parts.map((part) => Buffer.from(part)))),
      ALL_CLEAN,
    );
  }
  const joined = Buffer.concat([TAR, await tarOf(under("eve", CUT))]);
  assert.deepEqual(await rowsOf(joined), [...ALL_CLEAN, "eve faulty no-exit"]);
});

Deno.test("damage to a class costs the students next to it, and has a row of its own", async () => {
  const at = TAR.indexOf("ben/log_1.csv");
  const rows = ["ada clean", "ben unreadable", "cy unreadable", "dee clean", " unreadable"];
  assert.deepEqual(statuses(await rowsOf(TAR.with(at, 0x42))), rows);
  const cut = ["ada clean", "ben unreadable", " unreadable"];
  for (const end of [at + 100, at + 600]) {
    assert.deepEqual(statuses(await rowsOf(TAR.subarray(0, end))), cut);
  }
  const zip = Buffer.from(await zipOf(FOUR));
  const entry = zip.lastIndexOf("PK", zip.lastIndexOf("ben/log_1.csv"));
  assert.deepEqual(statuses(await rowsOf(zip.with(entry, 0))), cut);
});

Deno.test("a compressed tar that fails its checksum has no clean row", async () => {
  const packed = gzipSync(TAR);
  assert.deepEqual(statuses(await rowsOf(packed.with(-6, packed.at(-6)! ^ 1))), [" unreadable"]);
});

Deno.test("a zstd tar is unreadable if any of its frames fails its checksum", async () => {
  const tar = await tarOf(under("ada", GOOD));
  const options = { params: { [constants.ZSTD_c_checksumFlag]: 1 } };
  const frames = [tar.subarray(0, 700), tar.subarray(700)]
    .map((part) => zstdCompressSync(part, options));
  const skippable = Buffer.from("5e2a4d18020000006869", "hex");
  const whole = Buffer.concat([frames[0], skippable, frames[1]]);
  const statusOf = async (bytes) => statuses(await gradebook({ "class/a.tzst": bytes }, "/class"));
  assert.deepEqual(await statusOf(whole), ["a.tzst clean"]);
  assert.deepEqual(await statusOf(zstdCompressSync(tar)), ["a.tzst clean"]);
  assert.deepEqual(await statusOf(whole.subarray(0, -4)), ["a.tzst unreadable"]);
  for (const end of [frames[0].length, whole.length]) {
    const damaged = Uint8Array.from(whole);
    damaged[end - 1] ^= 1;
    const [row] = await gradebook({ "class/a.tzst": damaged }, "/class");
    assert.match(row, /unreadable .* it is damaged.*incorrect checksum/);
  }
});
