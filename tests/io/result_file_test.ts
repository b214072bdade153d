import assert from "node:assert/strict";
import { takeLease } from "../../lib/io/lease.ts";
import { entriesIn, pathIn } from "../../lib/io/paths.ts";
import { ResultFile, writeResults } from "../../lib/io/result_file.ts";
import { lockResult } from "../../lib/io/result_file_lock.ts";
import { inTempFolder } from "../support/cli.ts";
import { namesIn, until } from "../support/folder.ts";

/** Replaces a method of every open file, until it is disposed of. */
function replacing(method: string, replacement: (this: Deno.FsFile) => unknown): Disposable {
  const original = Deno.FsFile.prototype[method];
  Deno.FsFile.prototype[method] = replacement;
  return { [Symbol.dispose]: () => Deno.FsFile.prototype[method] = original };
}

Deno.test("a result has one writer at a time, and its neighbours stay free", () =>
  inTempFolder((root) => {
    const folder = `${root}/new`;
    {
      using _a = lockResult(`${folder}/a.csv`);
      using _b = lockResult(`${folder}/b.csv`);
      const message = /^Cannot lock ".*a\.csv\.lock": another process is writing there/;
      assert.throws(() => lockResult(`${folder}/a.csv`), { name: "InputError", message });
      assert.deepEqual(namesIn(folder), ["a.csv.lock", "b.csv.lock"]);
    }
    assert.deepEqual(namesIn(folder), []);
    using _again = lockResult(`${folder}/a.csv`);
  }));

Deno.test("a file system without flock gets a lease, which leaves nothing behind", () =>
  inTempFolder((folder) => {
    using _flock = replacing("tryLockSync", () => {
      throw new Error("Function not implemented (os error 38)");
    });
    {
      using _lock = lockResult(`${folder}/a.csv`);
      new ResultFile(`${folder}/a.csv`).finish();
      assert.deepEqual(namesIn(folder), ["a.csv", "a.csv.lease"]);
    }
    assert.deepEqual(namesIn(folder), ["a.csv"]);
  }));

const QUICK = { renewalMs: 10 };

Deno.test("a lease is refused while it is renewed, and taken over once it is not", () =>
  inTempFolder((folder) => {
    const path = `${folder}/a.lease`;
    Deno.writeTextFileSync(path, "left by a process that was killed, and longer than a token");
    {
      using lease = takeLease(path, QUICK);
      assert.notEqual(lease, undefined);
      assert.equal(takeLease(path, QUICK), undefined);
    }
    assert.deepEqual(namesIn(folder), []);
  }));

Deno.test("a lease is renewed while its holder waits", () =>
  inTempFolder(async (folder) => {
    const path = `${folder}/a.lease`;
    using _lease = takeLease(path, QUICK);
    const first = Deno.readTextFileSync(path);
    await until(() => Deno.readTextFileSync(path) !== first);
  }));

Deno.test("a writer whose lease was taken over writes no more, and leaves the lease alone", () =>
  inTempFolder((folder) => {
    const path = `${folder}/a.lease`;
    {
      using _lease = takeLease(path, { renewalMs: 0 });
      using file = new ResultFile(`${folder}/a`);
      file.write("mine");
      Deno.writeTextFileSync(path, "another's");
      for (const change of [() => file.write(" and more"), () => file.finish()]) {
        assert.throws(change, /Cannot write ".*a": another process has taken over/);
      }
    }
    assert.equal(Deno.readTextFileSync(path), "another's");
    assert.equal(Deno.readTextFileSync(`${folder}/a.partial`), "mine");
  }));

Deno.test("a file is synced before it gets its name, and its folder after", () =>
  inTempFolder((folder) => {
    const synced: string[] = [];
    using _sync = replacing("syncSync", function () {
      synced.push(`${this.statSync().isFile ? "file" : "folder"} at ${namesIn(folder)}`);
    });
    new ResultFile(`${folder}/a`).finish();
    assert.deepEqual(synced, ["file at a.partial", "folder at a"]);
  }));

Deno.test("a result goes on from the bytes that are kept, also after it was closed", () =>
  inTempFolder((folder) => {
    for (const name of ["a", "b"]) Deno.writeTextFileSync(`${folder}/${name}.partial`, "old rows");
    const kept = new ResultFile(`${folder}/a`, { keptBytes: 3 });
    const fresh = new ResultFile(`${folder}/b`);
    kept.write("é");
    kept.close();
    kept.write("!");
    fresh.write("new");
    assert.equal(kept.length, 6);
    assert.deepEqual(namesIn(folder), ["a.partial", "b.partial"]);
    ResultFile.finishAll([kept, fresh]);
    assert.deepEqual(namesIn(folder), ["a", "b"]);
    assert.equal(Deno.readTextFileSync(`${folder}/a`), "oldé!");
    assert.equal(Deno.readTextFileSync(`${folder}/b`), "new");
  }));

Deno.test("a result that cannot be written is named, and none beside it is made whole", () =>
  inTempFolder((folder) => {
    Deno.mkdirSync(`${folder}/b.partial`);
    const texts = { [`${folder}/a`]: "1", [`${folder}/b`]: "2" };
    const message = /^Cannot write ".*\/b": /;
    assert.throws(() => writeResults(texts), { name: "WorkError", message });
    assert.deepEqual(namesIn(folder), ["a.partial", "b.partial"]);
    assert.throws(() => new ResultFile(`${folder}/b`), { name: "InputError", message });
  }));

Deno.test("a named pipe in a folder is not listed, and never opened", () =>
  inTempFolder((folder) => {
    new Deno.Command("mkfifo", { args: ["a.partial", "a.lock"], cwd: folder }).outputSync();
    Deno.symlinkSync("a.partial", `${folder}/link.csv`);
    Deno.writeTextFileSync(`${folder}/b.csv`, "");
    assert.deepEqual(entriesIn(folder).map(({ name }) => name), ["b.csv"]);
    assert.throws(() => new ResultFile(`${folder}/a`), /a\.partial is a pipe or a device/);
    assert.throws(() => lockResult(`${folder}/a`), /a\.lock is a pipe or a device/);
  }));

Deno.test("a path keeps its folder as it was typed", () => {
  assert.deepEqual(
    [".", "a/", "/", "link/../b"].map((folder) => pathIn(folder, "x")),
    ["./x", "a/x", "/x", "link/../b/x"],
  );
});
