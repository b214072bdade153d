import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** The only source of chance that a game, a bot or a strategy may use. */
export interface Random {
  /** Draws a whole number from 0 to `n - 1`, for `n` from 1 to 2^21. */
  draw(n: number): number;
}

/** A stream as plain data: four signed 32-bit integers. */
export type StreamState = readonly number[];

/** The largest seed. */
export const MAX_SEED: number = Number.MAX_SAFE_INTEGER;

/** The largest `n` of a draw: up to here a double holds `u * n` exactly. */
export const MAX_DRAW: number = 2 ** 21;

const GOLDEN_RATIO = 0x9e3779b9 | 0;

/** One actor's random numbers: xoroshiro128+, scaled by multiplication. */
export class Stream implements Random {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: StreamState) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  draw(n: number): number {
    return (this.#generator.next() >>> 0) * n / 2 ** 32 | 0;
  }

  /** The state from which `new Stream` carries on. */
  save(): StreamState {
    return this.#generator.getState();
  }
}

/** The first state of stream `index` of a seed, in the game with that number. */
export function seedStream(seed: number, game: number, index: number): StreamState {
  let w0 = seed | 0, w1 = (seed / 2 ** 32) | 0, w2 = game, w3 = index, h = 0;
  for (let round = 0; round < 2; round++) {
    h = w0 = mix(h + w0 + GOLDEN_RATIO | 0);
    h = w1 = mix(h + w1 + GOLDEN_RATIO | 0);
    h = w2 = mix(h + w2 + GOLDEN_RATIO | 0);
    h = w3 = mix(h + w3 + GOLDEN_RATIO | 0);
  }
  return [w0, w1, w2, w3];
}

function mix(x: number): number {
  x = Math.imul(x ^ x >>> 16, 0x85ebca6b);
  x = Math.imul(x ^ x >>> 13, 0xc2b2ae35);
  return x ^ x >>> 16;
}
