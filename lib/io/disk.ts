// Files, as Deno reaches them. The library's build for Node has scripts/build/node_disk.ts in this
// module's place. node:fs cannot serve both: it has no flock, and under Deno its first use adds some
// 20 ms to a command.
import type { Disk, FileInfo, OpenFile, OpenMode } from "./disk_calls.ts";

const OPEN_OPTIONS: Readonly<Record<OpenMode, Deno.OpenOptions>> = {
  read: { read: true },
  write: { write: true },
  create: { write: true, create: true },
  createNew: { write: true, createNew: true },
};

class DenoFile implements OpenFile {
  readonly handle: Deno.FsFile;

  constructor(path: string, mode: OpenMode) {
    this.handle = Deno.openSync(path, OPEN_OPTIONS[mode]);
  }

  read(into: Uint8Array, offset?: number): number | null {
    if (offset !== undefined) this.handle.seekSync(offset, Deno.SeekMode.Start);
    return this.handle.readSync(into);
  }

  write(bytes: Uint8Array, offset: number): number {
    this.handle.seekSync(offset, Deno.SeekMode.Start);
    return this.handle.writeSync(bytes);
  }

  truncate(length: number): void {
    this.handle.truncateSync(length);
  }

  sync(): void {
    this.handle.syncSync();
  }

  stat(): FileInfo {
    return this.handle.statSync();
  }

  [Symbol.dispose](): void {
    this.handle[Symbol.dispose]();
  }
}

/** The host's files. */
export const disk: Disk = {
  open: (path, mode) => new DenoFile(path, mode),
  stat: (path) => Deno.statSync(path),
  lstat: (path) => Deno.lstatSync(path),
  list: (folder) => [...Deno.readDirSync(folder)],
  realPath: (path) => Deno.realPathSync(path),
  readFile: (path) => Deno.readFile(path),
  makeFolder: (path) => Deno.mkdirSync(path, { recursive: true }),
  rename: (from, to) => Deno.renameSync(from, to),
  remove: (path) => Deno.removeSync(path),
  async syncData(path) {
    using file = await Deno.open(path, { write: true });
    await file.syncData();
  },
  readStandardInput: (into) => Deno.stdin.readSync(into),
  tryLock: (file) => (file as DenoFile).handle.tryLockSync(true),
};
