const BLOCK_INTEGERS = 1 << 18;

/** Numbers each distinct tuple of integers, from 0. A `Map` would take ten times the memory. */
export class TupleTable {
  /** How many tuples it holds. */
  size = 0;
  readonly #width: number;
  readonly #tuplesPerBlock: number;
  // Blocks are never copied, so growing does not double the memory for a moment.
  readonly #blocks: Int32Array[] = [];
  /** A hash table with open addressing. A slot holds a tuple's number plus 1, then its hash. */
  #slots = new Int32Array(2 << 10);

  constructor(width: number) {
    this.#width = width;
    this.#tuplesPerBlock = Math.ceil(BLOCK_INTEGERS / width);
  }

  /** The memory that it takes. */
  get bytes(): number {
    return 4 * this.size * this.#width + this.#slots.byteLength;
  }

  /** The number of a tuple. A new one is copied, and gets the next. */
  add(tuple: Int32Array): number {
    const width = this.#width;
    const slots = this.#slots;
    const mask = slots.length - 2;
    let hash = 0;
    for (let i = 0; i < width; i++) {
      hash = Math.imul(hash ^ tuple[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = slot + 2 & mask) {
      if (slots[slot + 1] === hash && this.#isAt(slots[slot] - 1, tuple)) return slots[slot] - 1;
    }
    const offset = this.size % this.#tuplesPerBlock * width;
    if (offset === 0) this.#blocks.push(new Int32Array(this.#tuplesPerBlock * width));
    this.#blocks.at(-1)!.set(tuple, offset);
    slots[slot] = ++this.size;
    slots[slot + 1] = hash;
    if (this.size * 3 > slots.length) this.#grow();
    return this.size - 1;
  }

  /** Copies out the tuple with that number. */
  read(id: number, into: Int32Array): void {
    const block = this.#blocks[id / this.#tuplesPerBlock | 0];
    const offset = id % this.#tuplesPerBlock * this.#width;
    for (let i = 0; i < this.#width; i++) into[i] = block[offset + i];
  }

  #isAt(id: number, tuple: Int32Array): boolean {
    const block = this.#blocks[id / this.#tuplesPerBlock | 0];
    const offset = id % this.#tuplesPerBlock * this.#width;
    for (let i = 0; i < this.#width; i++) if (block[offset + i] !== tuple[i]) return false;
    return true;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = this.#slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let slot = old[from + 1] & mask;
      while (slots[slot] !== 0) slot = slot + 2 & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
