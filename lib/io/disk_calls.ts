// All that lockstep asks of a host's files. A call that fails throws the host's own error, whose
// `code` is the system's, such as "ENOENT".

/** How a file is opened. None cuts it short, and `createNew` refuses one that is there. */
export type OpenMode = "read" | "write" | "create" | "createNew";

/** What something is. A pipe or a device is none of these. */
export interface FileKind {
  readonly isFile: boolean;
  readonly isDirectory: boolean;
  readonly isSymlink: boolean;
}

/** What is known of a file. */
export interface FileInfo extends FileKind {
  readonly size: number;
  /** The same for a file under any name, where the system has such a number. */
  readonly ino: number | null;
}

/** Something in a folder. */
export interface FolderItem extends FileKind {
  readonly name: string;
}

/** An open file. A read or a write may take only some of the bytes, and says how many. */
export interface OpenFile extends Disposable {
  /** Reads at an offset, or without one goes on, as in a pipe. At the end it gives `null`. */
  read(into: Uint8Array, offset?: number): number | null;
  write(bytes: Uint8Array, offset: number): number;
  truncate(length: number): void;
  /** Waits until the file is on the disk. */
  sync(): void;
  stat(): FileInfo;
}

/** A host's files. */
export interface Disk {
  open(path: string, mode: OpenMode): OpenFile;
  /** What is at a path, through any link. */
  stat(path: string | URL): FileInfo;
  /** What is at a path, which may be a link. */
  lstat(path: string): FileInfo;
  list(folder: string): FolderItem[];
  realPath(path: string): string;
  readFile(path: string | URL): Promise<Uint8Array<ArrayBuffer>>;
  /** Makes a folder and those above it, unless it is there. */
  makeFolder(path: string): void;
  rename(from: string, to: string): void;
  /** Removes a file or an empty folder. */
  remove(path: string): void;
  /** Waits until a file's content is on the disk, without holding the thread. */
  syncData(path: string): Promise<void>;
  /** Reads on in standard input. At its end it gives `null`. */
  readStandardInput(into: Uint8Array): number | null;
  /** Takes the system's lock on a file until that is closed, unless it is held. Node has none. */
  tryLock?(file: OpenFile): boolean;
}
