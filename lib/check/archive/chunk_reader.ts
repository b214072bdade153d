import { Buffer } from "node:buffer";

/** Takes bytes from a stream in any amounts. At the stream's end it gives fewer. */
export class ChunkReader {
  readonly #chunks: AsyncIterator<Uint8Array>;
  #rest: Uint8Array = new Uint8Array();

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** The next bytes, as a copy. */
  async take(count: number): Promise<Buffer> {
    const parts: Uint8Array[] = [];
    await this.#advance(count, (part) => parts.push(part));
    return Buffer.concat(parts);
  }

  /** Passes over bytes, and returns how many there were. */
  skip(count: number): Promise<number> {
    return this.#advance(count, () => {});
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#chunks.return?.();
  }

  async #advance(count: number, see: (part: Uint8Array) => void): Promise<number> {
    let taken = 0;
    while (taken < count) {
      if (this.#rest.length === 0) {
        const { done, value } = await this.#chunks.next();
        if (done) break;
        this.#rest = value;
      }
      const part = this.#rest.subarray(0, count - taken);
      this.#rest = this.#rest.subarray(part.length);
      taken += part.length;
      see(part);
    }
    return taken;
  }
}
