// Tables that all runs share, in which each lane looks at a place of its own.
import { all, LANES, type Lanes, minus, or, plus } from "./lanes.ts";

// The most entries of a list, and the most rows and columns of a grid.
const SIZE = 256;

/** Bytes that are set in order, from the first. They follow its field in memory. */
@unmanaged
export class List {
  static readonly BYTES: i32 = LANES + SIZE;

  length: i32;

  private get entries(): usize {
    return changetype<usize>(this) + LANES;
  }

  set(index: i32, value: i32): void {
    store<u8>(this.entries + index, value);
    this.length = index + 1;
  }

  get(index: i32): i32 {
    return load<u8>(this.entries + index);
  }

  /** Each lane's entry. A swizzle looks among sixteen entries, and gives 0 for any other. */
  at(index: Lanes): Lanes {
    let found = i8x16.swizzle(v128.load(this.entries), index);
    for (let first = LANES; first < this.length; first += LANES) {
      index = minus(index, all(LANES));
      found = or(found, i8x16.swizzle(v128.load(this.entries + first), index));
    }
    return found;
  }
}

const ROWS = memory.data(LANES, 16);
const COLUMNS = memory.data(LANES, 16);
const FOUND = memory.data(LANES, 16);

/** Rows of bytes that are set in order. While they fit one list, that is quicker to look in. */
@unmanaged
export class Grid {
  static readonly BYTES: i32 = LANES + 2 * List.BYTES + SIZE * SIZE;

  size: i32;

  private get rowStarts(): List {
    return changetype<List>(changetype<usize>(this) + LANES);
  }

  private get list(): List {
    return changetype<List>(changetype<usize>(this.rowStarts) + List.BYTES);
  }

  private cell(row: i32, column: i32): usize {
    return changetype<usize>(this.list) + List.BYTES + row * SIZE + column;
  }

  set(row: i32, column: i32, value: i32): void {
    if (row === 0) this.size = column;
    if (column === 0) this.rowStarts.set(row, this.size);
    if (this.size < SIZE) this.list.set(this.size, value);
    store<u8>(this.cell(row, column), value);
    this.size++;
  }

  /** Each lane's entry. */
  at(row: Lanes, column: Lanes): Lanes {
    if (this.size <= SIZE) return this.list.at(plus(this.rowStarts.at(row), column));
    v128.store(ROWS, row);
    v128.store(COLUMNS, column);
    for (let lane = 0; lane < LANES; lane++) {
      const cell = this.cell(load<u8>(ROWS + lane), load<u8>(COLUMNS + lane));
      store<u8>(FOUND + lane, load<u8>(cell));
    }
    return v128.load(FOUND);
  }
}
