// Who gets a row.
import assert from "node:assert/strict";
import { under, zipOf } from "../support/archives.ts";
import { CUT, GOOD, gradebook, prefixed, statuses } from "./support.ts";

const ZIP = await zipOf(GOOD);

Deno.test("a flat Canvas export has a row for each student, packed or not", async () => {
  const files = {
    ...prefixed("doejane_12345_6789_", { ...GOOD, "main.c": "" }),
    ...prefixed("roebob_LATE_22222_6790_", CUT),
    "kimsu_333_6791_log_1-2.csv": GOOD["log_1.csv"],
    "kimsu_333_6792_log_68057-2.csv": GOOD["log_68057.csv"],
    "kimsu_444_6793_a5.zip": ZIP,
    "lee_555_6794_code.zip": await zipOf({ "main.c": "" }),
    "lee_555_6795_logs.zip": ZIP,
    "ng_666_6796_README.pdf": "",
  };
  const rows = [
    "doejane_12345 clean",
    "kimsu_333 clean",
    "kimsu_444_6793_a5.zip clean",
    "lee_555 clean",
    "ng_666 unreadable",
    "roebob_LATE_22222 faulty",
  ];
  assert.deepEqual(statuses(await gradebook(files)), rows);
  assert.deepEqual(statuses(await gradebook({ "s.zip": await zipOf(files) }, "/s.zip")), rows);
});

Deno.test("so has an anonymous export, and Moodle's without folders", async () => {
  const files = {
    ...prefixed("12345_678901_", GOOD),
    ...prefixed("Ada Moss_124_assignsubmission_file_", CUT),
    ...prefixed(". Singh_123_assignsubmission_file_", GOOD),
  };
  const rows = [". Singh_123 clean", "12345 clean", "Ada Moss_124 faulty"];
  assert.deepEqual(statuses(await gradebook(files)), rows);
});

Deno.test("students whose files only look like one student's keep their rows", async () => {
  const classes = [
    ["2026_12_30_ada.zip", "2026_12_31_ben.zip"],
    ["lab_5_101_ben.zip", "lab_5_102_cy.zip", "lbb_5_103_dee.zip"],
    [...[1, 2, 3, 4, 5].map((id) => `comp_2401_10${id}_a5.zip`), "comp_2402_106_a5.zip"],
  ];
  for (const names of classes) {
    const rows = await gradebook(Object.fromEntries(names.map((name) => [name, ZIP])));
    assert.deepEqual(rows, names.map((name) => `${name} clean`));
  }
});

Deno.test("a name that starts with a dot has a row if it is a student's, or holds logs", async () => {
  const files = {
    ". Singh_1_assignsubmission_file/main.c": "",
    "._2_assignsubmission_file/main.c": "",
    ...under(".net", GOOD),
    ".vscode/settings.json": "",
    ".roster.csv": "name\n",
    "._ada.zip": "\0",
  };
  assert.deepEqual(statuses(await gradebook(files)), [
    ". Singh_1_assignsubmission_file unreadable",
    "._2_assignsubmission_file unreadable",
    ".net clean",
  ]);
});

Deno.test("a Moodle export of one student is not taken for a class", async () => {
  const zip = await zipOf(under("Ada_1_assignsubmission_file", { "a.zip": ZIP, "a.pdf": "" }));
  const rows = await gradebook({ "c.zip": zip }, "/c.zip");
  assert.deepEqual(rows, ["Ada_1_assignsubmission_file clean"]);
});
