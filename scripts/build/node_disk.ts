// Files, as Node reaches them. The library's build for Node has this in the place of lib/io/disk.ts.
import fs from "node:fs";
import type { Disk, FileInfo, FileKind, OpenFile, OpenMode } from "../../lib/io/disk_calls.ts";

const { O_CREAT, O_EXCL, O_RDONLY, O_WRONLY } = fs.constants;

const OPEN_FLAGS: Readonly<Record<OpenMode, number>> = {
  read: O_RDONLY,
  write: O_WRONLY,
  create: O_WRONLY | O_CREAT,
  createNew: O_WRONLY | O_CREAT | O_EXCL,
};

class NodeFile implements OpenFile {
  #descriptor: number;

  constructor(path: string, mode: OpenMode) {
    this.#descriptor = fs.openSync(path, OPEN_FLAGS[mode]);
  }

  read(into: Uint8Array, offset?: number): number | null {
    return fs.readSync(this.#descriptor, into, 0, into.length, offset ?? null) || null;
  }

  write(bytes: Uint8Array, offset: number): number {
    return fs.writeSync(this.#descriptor, bytes, 0, bytes.length, offset);
  }

  truncate(length: number): void {
    fs.ftruncateSync(this.#descriptor, length);
  }

  sync(): void {
    fs.fsyncSync(this.#descriptor);
  }

  stat(): FileInfo {
    return infoOf(fs.fstatSync(this.#descriptor));
  }

  [Symbol.dispose](): void {
    const descriptor = this.#descriptor;
    // The system gives the number to the next file, which no later call must reach.
    this.#descriptor = -1;
    if (descriptor >= 0) fs.closeSync(descriptor);
  }
}

/** The host's files. */
export const disk: Disk = {
  open: (path, mode) => new NodeFile(path, mode),
  stat: (path) => infoOf(fs.statSync(path)),
  lstat: (path) => infoOf(fs.lstatSync(path)),
  list: (folder) =>
    fs.readdirSync(folder, { withFileTypes: true })
      .map((item) => ({ name: item.name, ...kindOf(item) })),
  realPath: (path) => fs.realpathSync.native(path),
  readFile: async (path) => new Uint8Array(await fs.promises.readFile(path)),
  makeFolder: (path) => void fs.mkdirSync(path, { recursive: true }),
  rename: (from, to) => fs.renameSync(from, to),
  remove: (path) => fs.lstatSync(path).isDirectory() ? fs.rmdirSync(path) : fs.unlinkSync(path),
  async syncData(path) {
    const file = await fs.promises.open(path, OPEN_FLAGS.write);
    await file.datasync().finally(() => file.close());
  },
  readStandardInput: (into) => fs.readSync(0, into) || null,
};

function kindOf(item: fs.Stats | fs.Dirent): FileKind {
  return {
    isFile: item.isFile(),
    isDirectory: item.isDirectory(),
    isSymlink: item.isSymbolicLink(),
  };
}

function infoOf(stats: fs.Stats): FileInfo {
  return { ...kindOf(stats), size: stats.size, ino: stats.ino };
}
