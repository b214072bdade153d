// A lock for a file system that has none. Its holder rewrites a file every second, and one that
// finds the file watches it: if it stays the same, its holder is taken to be dead. No clocks are
// compared, as those of a cluster's nodes differ. A holder that was only held up finds the file
// changed before its next write, and stops.
import { disk } from "./disk.ts";
import { writeAll } from "./write_all.ts";

const RENEWAL_MS = 1_000;
const MISSED_RENEWALS = 5;
const LOOKS_A_RENEWAL = 10;
const MAX_TOKEN_BYTES = 64;

const held = new Set<Lease>();

/** Takes the lease that is kept in a file, unless another process has it. It may take seconds. */
export function takeLease(path: string, { renewalMs = RENEWAL_MS } = {}): Disposable | undefined {
  try {
    disk.open(path, "createNew")[Symbol.dispose]();
  } catch (error) {
    if (Object(error).code !== "EEXIST") throw error;
    if (!disk.stat(path).isFile) throw new Error("it is not a file");
    if (isRenewed(path, renewalMs)) return undefined;
  }
  return new Lease(path, renewalMs);
}

/** Renews the leases that are due, and throws if one is lost. Busy code gives no timer a turn. */
export function keepLeases(): void {
  for (const lease of held) lease.keep();
}

class Lease implements Disposable {
  readonly #path: string;
  readonly #renewalMs: number;
  readonly #timer: ReturnType<typeof setInterval>;
  #token = "";
  #dueMs = 0;

  constructor(path: string, renewalMs: number) {
    this.#path = path;
    this.#renewalMs = renewalMs;
    this.#renew();
    this.#timer = setInterval(() => {
      try {
        this.keep();
      } catch {
        // The next write meets the same error, and can report it.
      }
    }, renewalMs / 2);
    held.add(this);
  }

  keep(): void {
    if (performance.now() < this.#dueMs) return;
    if (tokenIn(this.#path) !== this.#token) {
      throw new Error("another process has taken over there");
    }
    this.#renew();
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    held.delete(this);
    try {
      if (tokenIn(this.#path) === this.#token) disk.remove(this.#path);
    } catch {
      // The folder is broken, and the work has its own error to report about that.
    }
  }

  // Every token has the same length, so the file is never empty in between, even on a full disk.
  #renew(): void {
    const token = crypto.randomUUID();
    using file = disk.open(this.#path, "create");
    writeAll(file, token);
    file.truncate(token.length);
    this.#token = token;
    this.#dueMs = performance.now() + this.#renewalMs;
  }
}

function isRenewed(path: string, renewalMs: number): boolean {
  const first = tokenIn(path);
  const nap = new Int32Array(new SharedArrayBuffer(4));
  for (let look = 0; look < MISSED_RENEWALS * LOOKS_A_RENEWAL; look++) {
    Atomics.wait(nap, 0, 0, renewalMs / LOOKS_A_RENEWAL);
    keepLeases();
    if (tokenIn(path) !== first) return true;
  }
  return false;
}

function tokenIn(path: string): string | undefined {
  try {
    using file = disk.open(path, "read");
    const bytes = new Uint8Array(MAX_TOKEN_BYTES);
    return new TextDecoder().decode(bytes.subarray(0, file.read(bytes) ?? 0));
  } catch (error) {
    if (Object(error).code === "ENOENT") return undefined;
    throw error;
  }
}
