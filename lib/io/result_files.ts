import { openFile, PARTIAL, pathIn } from "./paths.ts";
import { finishFiles } from "./result_file.ts";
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
    for (const name of this.#waiting.keys()) {
      const path = pathIn(this.#folder, name);
      writing(path, () => this.#append(path, name));
    }
    this.#waitingCharacters = 0;
  }

  /** Writes the rest, and gives every file its name. */
  finish(): void {
    this.flush();
    finishFiles([...this.#waiting.keys()].map((name) => pathIn(this.#folder, name)));
  }

  #append(path: string, name: string): void {
    const mode = this.#begun.has(name) ? { append: true } : { create: true, truncate: true };
    using file = openFile(path + PARTIAL, { write: true, ...mode });
    const text = this.#waiting.get(name)!;
    this.#begun.add(name);
    this.#waiting.set(name, "");
    writeAll(file, text);
  }
}
