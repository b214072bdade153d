import assert from "node:assert/strict";
import { ResultFiles } from "../../lib/io/result_files.ts";
import { inTempFolder } from "../support/cli.ts";
import { namesIn } from "../support/folder.ts";

Deno.test("ResultFiles streams to *.partial, and names the files only when all are whole", () =>
  inTempFolder((folder) => {
    Deno.writeTextFileSync(`${folder}/a.partial`, "left by an interrupted run");
    const files = new ResultFiles(folder), long = "x".repeat(2 ** 20);
    files.write("a", "1");
    files.write("b", long);
    assert.deepEqual(namesIn(folder), ["a.partial", "b.partial"]);
    files.write("a", "2");
    files.write("c", "3");
    files.finish();
    assert.deepEqual(namesIn(folder), ["a", "b", "c"]);
    const texts = namesIn(folder).map((name) => Deno.readTextFileSync(`${folder}/${name}`));
    assert.deepEqual(texts, ["12", long, "3"]);
  }));

Deno.test("ResultFiles names the file that it cannot write, and makes none whole", () =>
  inTempFolder((folder) => {
    Deno.mkdirSync(`${folder}/b.partial`);
    const files = new ResultFiles(folder);
    files.write("a", "1");
    files.write("b", "2");
    assert.throws(() => files.finish(), { name: "WorkError", message: /^Cannot write ".*\/b": / });
    assert.deepEqual(namesIn(folder), ["a.partial", "b.partial"]);
  }));
