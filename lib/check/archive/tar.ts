// A tar can be read only from its start, so the files that are wanted wait in memory.
import type { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { type Budget, LimitError, LIMITS } from "../budget.ts";
import { ChunkReader } from "./chunk_reader.ts";
import { contentOf } from "./compression.ts";
import { tarPath } from "./names.ts";
import {
  brokenLink,
  damageTo,
  type Packed,
  Refusal,
  unpacking,
  type UnpackOptions,
} from "./packed.ts";
import type { Bytes } from "../../io/bytes.ts";
import { tarEntries, type TarEntry } from "./tar_entries.ts";
import { withHoles } from "./tar_sparse.ts";

const MAX_FILE_BYTES = LIMITS.submission.mebibytes * 2 ** 20;
const MAX_KEPT_BYTES = 2 ** 31;

const HARD_LINK = "1";
const SYMBOLIC_LINK = "2";

// D is a folder in an incremental tar.
const FOLDERS = "5D";
const FILES = "07S";

/** The entries of a tar, which may be compressed. */
export function listTar(bytes: Bytes, options: UnpackOptions): Promise<Packed[]> {
  return new Tar(bytes, options).list();
}

class Tar {
  readonly #bytes: Bytes;
  readonly #options: UnpackOptions;
  readonly #packed: Packed[] = [];
  /** The last entry of each path, for the hard links that follow it. */
  readonly #byPath = new Map<string, Packed>();
  /** The last part of each link's target. */
  readonly #linkedNames = new Set<string>();
  #linkedFiles?: Promise<(Buffer | undefined)[]>;
  #keptBytes = 0;

  constructor(bytes: Bytes, options: UnpackOptions) {
    this.#bytes = bytes;
    this.#options = options;
  }

  async list(): Promise<Packed[]> {
    const { path, budget, isWanted } = this.#options;
    let damage: string | undefined;
    let position = 0;
    for await (const entry of this.#entries(isWanted, budget)) {
      if (typeof entry === "string") {
        damage = damageTo(path, entry);
        if (this.#packed.length === 0) this.#packed.push({ parts: [], isUncertain: false });
        this.#packed.at(-1)!.damage = damage;
        continue;
      }
      budget.spend(path, { entries: 1 });
      const place = tarPath(entry.path, this.#options.nameEncoding);
      const packed = { ...this.#contentOf(entry, position++), ...place, damage };
      this.#packed.push(packed);
      this.#byPath.set(keyOf(entry.path), packed);
      damage = undefined;
    }
    return this.#packed;
  }

  async *#entries(
    isWanted: (name: string) => boolean,
    budget?: Budget,
  ): AsyncGenerator<TarEntry | string> {
    let isCutShort = false;
    const { path } = this.#options;
    const chunks = async function* (bytes: Bytes): AsyncGenerator<Uint8Array> {
      try {
        for await (const chunk of contentOf(bytes)) {
          budget?.spend(path, { bytes: chunk.length });
          yield chunk;
        }
      } catch (error) {
        // What came before an early end is sound. After any other fault, none of it need be.
        isCutShort = (error as { code?: string }).code === "Z_BUF_ERROR";
        if (!isCutShort) throw error;
      }
    };
    await using reader = new ChunkReader(chunks(this.#bytes));
    yield* tarEntries(reader, ({ type, size, path }) => {
      if (!FILES.includes(type) || !this.#fits(size) || !isWanted(nameOf(path))) return false;
      this.#keptBytes += size;
      return true;
    });
    if (isCutShort) yield "it is cut short";
  }

  #fits(size: number): boolean {
    return size <= Math.min(MAX_FILE_BYTES, MAX_KEPT_BYTES - this.#keptBytes);
  }

  #contentOf(entry: TarEntry, position: number): Pick<Packed, "read" | "checksum" | "target"> {
    const { type, path, stored } = entry;
    if (FOLDERS.includes(type) || path.endsWith("/")) return {};
    if (type !== HARD_LINK && type !== SYMBOLIC_LINK) {
      return { read: this.#readerOf(entry, position), checksum: stored && crc32(stored) };
    }
    this.#linkedNames.add(nameOf(entry.target));
    const target = tarPath(entry.target, this.#options.nameEncoding).parts;
    if (type === SYMBOLIC_LINK) return { read: brokenLink(target), target };
    return this.#byPath.get(keyOf(entry.target)) ?? { read: brokenLink(target) };
  }

  #readerOf({ type, size, sparse, stored }: TarEntry, position: number): Packed["read"] {
    // The listing has paid for one reading of what is stored.
    let paidBy: Budget | undefined = sparse ? undefined : this.#options.budget;
    return (shownPath, budget) =>
      unpacking(shownPath, async () => {
        if (!FILES.includes(type)) throw new Refusal("it is a pipe, a device or a part of a file");
        if (budget !== paidBy) {
          budget.spend(shownPath, { bytes: Math.max(size, sparse?.size || 0) });
        }
        paidBy = undefined;
        const content = stored ?? (await (this.#linkedFiles ??= this.#readLinked()))[position];
        if (content !== undefined) return sparse ? withHoles(content, sparse) : content;
        if (this.#fits(size)) throw new Refusal("the tar ends within it");
        throw new LimitError(this.#options.path, "2 GiB of logs and archives in one tar");
      });
  }

  // A link may make a log of a file that was passed by for its name.
  async #readLinked(): Promise<(Buffer | undefined)[]> {
    const { isWanted } = this.#options;
    const contents: (Buffer | undefined)[] = [];
    if (this.#linkedNames.size === 0) return contents;
    const isLinked = (name: string): boolean => this.#linkedNames.has(name) && !isWanted(name);
    for await (const entry of this.#entries(isLinked)) {
      if (typeof entry !== "string") contents.push(entry.stored);
    }
    return contents;
  }
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

// `./a/b` and `a/b` are one path.
function keyOf(path: string): string {
  return path.replace(/(?<=^|\/)\.?\//g, "");
}
