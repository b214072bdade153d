import { PARTIAL, pathIn } from "./paths.ts";
import { writing } from "./system_error.ts";
import { writeAll } from "./write_all.ts";

const FLUSH_CHARACTERS = 1 << 20;

/**
 * Results that are written side by side into one folder, each named `*.partial` until all are
 * whole. Only one is open at a time, since 257 would pass macOS's usual limit of 256 open files.
 */
export class ResultFiles {
  readonly #folder: string;
  readonly #waiting = new Map<string, string>();
  readonly #begun = new Set<string>();
  #waitingCharacters = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Whether anything was written under that name. */
  has(name: string): boolean {
    return this.#waiting.has(name);
  }

  /** Appends text to the file of that name. */
  write(name: string, text: string): void {
    this.#waiting.set(name, (this.#waiting.get(name) ?? "") + text);
    this.#waitingCharacters += text.length;
    if (this.#waitingCharacters >= FLUSH_CHARACTERS) this.flush();
  }

  /** Writes the text that is still waiting. */
  flush(): void {
    this.#forEach((path, name) => this.#append(path, name));
    this.#waitingCharacters = 0;
  }

  /** Writes the rest, and gives every file its name. */
  finish(): void {
    this.#forEach((path, name) => this.#append(path, name, { isLast: true }));
    this.#forEach((path) => Deno.renameSync(path + PARTIAL, path));
  }

  #append(path: string, name: string, { isLast = false } = {}): void {
    const mode = this.#begun.has(name) ? { append: true } : { create: true, truncate: true };
    using file = Deno.openSync(path + PARTIAL, { write: true, ...mode });
    const text = this.#waiting.get(name)!;
    this.#begun.add(name);
    this.#waiting.set(name, "");
    writeAll(file, text);
    if (isLast) file.syncSync();
  }

  #forEach(work: (path: string, name: string) => void): void {
    for (const name of this.#waiting.keys()) {
      const path = pathIn(this.#folder, name);
      writing(path, () => work(path, name));
    }
  }
}
