// Deno has node:fs too, so both hosts' files are held to the same calls here.
import assert from "node:assert/strict";
import { disk as denoDisk } from "../../lib/io/disk.ts";
import { lockResult } from "../../lib/io/result_file_lock.ts";
import { causeOf } from "../../lib/io/system_error.ts";
import { disk as nodeDisk } from "../../scripts/build/node_disk.ts";
import { inTempFolder } from "../support/cli.ts";
import { namesIn } from "../support/folder.ts";

const bytesOf = (text) => new TextEncoder().encode(text);

for (const [host, disk] of Object.entries({ Deno: denoDisk, Node: nodeDisk })) {
  Deno.test(`under ${host}, a file is written and read at any place, and no mode cuts it`, () =>
    inTempFolder(async (folder) => {
      const path = `${folder}/a`;
      assert.throws(() => disk.open(path, "write"), { code: "ENOENT" });
      disk.open(path, "createNew")[Symbol.dispose]();
      assert.throws(() => disk.open(path, "createNew"), { code: "EEXIST" });
      for (const [mode, text, offset] of [["write", "abcdef", 0], ["create", "XY", 2]]) {
        using file = disk.open(path, mode);
        assert.equal(file.write(bytesOf(text), offset), text.length);
        if (mode === "create") file.truncate(5);
        file.sync();
      }
      await disk.syncData(path);
      assert.deepEqual(await disk.readFile(path), bytesOf("abXYe"));

      using file = disk.open(path, "read");
      const into = new Uint8Array(3);
      assert.deepEqual([file.read(into), file.read(into), file.read(into)], [3, 2, null]);
      assert.deepEqual([file.read(into, 1), into], [3, bytesOf("bXY")]);
      assert.deepEqual([file.stat().size, file.stat().ino], [5, disk.stat(path).ino]);
      file[Symbol.dispose]();
    }));

  Deno.test(`under ${host}, folders and links are made, told apart, renamed and removed`, () =>
    inTempFolder((folder) => {
      disk.makeFolder(`${folder}/a/b`);
      disk.makeFolder(`${folder}/a/b`);
      Deno.symlinkSync("b", `${folder}/a/link`);
      const kinds = disk.list(`${folder}/a`)
        .map(({ name, isFile, isDirectory, isSymlink }) => [name, isFile, isDirectory, isSymlink]);
      assert.deepEqual(kinds.sort(), [["b", false, true, false], ["link", false, false, true]]);
      const link = `${folder}/a/link`;
      assert.deepEqual([disk.stat(link).isDirectory, disk.lstat(link).isDirectory], [true, false]);
      assert.equal(disk.realPath(link), Deno.realPathSync(`${folder}/a/b`));
      disk.remove(link);
      disk.rename(`${folder}/a/b`, `${folder}/c`);
      disk.remove(`${folder}/a`);
      assert.deepEqual(namesIn(folder), ["c"]);
      assert.throws(
        () => disk.open(link, "read"),
        (error) => causeOf(error) === "no such file or directory",
      );
    }));
}

Deno.test("a host with no lock takes a lease, and keeps out of what the other has locked", () =>
  inTempFolder((folder) => {
    using held = new DisposableStack();
    held.use(lockResult(`${folder}/a`));
    const { tryLock } = denoDisk;
    held.defer(() => denoDisk.tryLock = tryLock);
    denoDisk.tryLock = nodeDisk.tryLock;
    assert.throws(() => lockResult(`${folder}/a`), /a\.lock": a process under Deno is writing/);
    held.use(lockResult(`${folder}/b`));
    assert.deepEqual(namesIn(folder), ["a.lock", "b.lease"]);

    denoDisk.tryLock = tryLock;
    assert.throws(() => lockResult(`${folder}/b`), /b\.lease": another process is writing there/);
    assert.deepEqual(namesIn(folder), ["a.lock", "b.lease"]);
  }));
