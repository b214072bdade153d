// The streams of lib/engine/stream.ts: xoroshiro128+, scaled by multiplication.
import { LANES, type Lanes, pick } from "./lanes.ts";

const GOLDEN_RATIO: u32 = 0x9e3779b9;

// Where the lanes' second words begin, after their first.
const SECOND = 8 * LANES;

/** One actor's stream in each run. */
@unmanaged
export class Stream {
  static readonly BYTES: i32 = 2 * SECOND;

  /** Starts one lane as stream `index` of a seed, in the game of that number. */
  seed(lane: i32, seed: u64, game: u32, index: u32): void {
    let w0 = mix(seed as u32);
    let w1 = mix(w0 + ((seed >> 32) as u32));
    let w2 = mix(w1 + game);
    let w3 = mix(w2 + index);
    w0 = mix(w3 + w0);
    w1 = mix(w0 + w1);
    w2 = mix(w1 + w2);
    w3 = mix(w2 + w3);
    const words = changetype<usize>(this) + 8 * lane;
    store<u64>(words, (w0 as u64) << 32 | w1);
    store<u64>(words, (w2 as u64) << 32 | w3, SECOND);
  }

  /** Draws a number below `n` in one lane. */
  drawIn(lane: i32, n: u32): i32 {
    const words = changetype<usize>(this) + 8 * lane;
    const s0 = load<u64>(words);
    const s1 = load<u64>(words, SECOND);
    const x = s0 ^ s1;
    store<u64>(words, rotl(s0, 24) ^ x ^ x << 16);
    store<u64>(words, rotl(x, 37), SECOND);
    return ((s0 + s1 & 0xffffffff) * n >> 32) as i32;
  }

  /** Draws a number below `n` in each lane. Where `n` is 0 it draws nothing, and gives 0. */
  draw(n: Lanes): Lanes {
    const words = changetype<usize>(this);
    return i8x16.narrow_i16x8_u(
      drawEight(words, i16x8.extend_low_i8x16_u(n)),
      drawEight(words + 64, i16x8.extend_high_i8x16_u(n)),
    );
  }
}

function mix(x: u32): u32 {
  x += GOLDEN_RATIO;
  x = (x ^ x >> 16) * 0x85ebca6b;
  x = (x ^ x >> 13) * 0xc2b2ae35;
  return x ^ x >> 16;
}

function drawEight(words: usize, n: v128): v128 {
  return i16x8.narrow_i32x4_u(
    drawFour(words, i32x4.extend_low_i16x8_u(n)),
    drawFour(words + 32, i32x4.extend_high_i16x8_u(n)),
  );
}

function drawFour(words: usize, n: v128): v128 {
  const draws = i32x4.gt_s(n, i32x4.splat(0));
  const first = stepTwo(words, i32x4.shuffle(draws, draws, 0, 0, 1, 1));
  const second = stepTwo(words + 16, i32x4.shuffle(draws, draws, 2, 2, 3, 3));
  const u = i32x4.shuffle(first, second, 0, 2, 4, 6);
  // u * n >> 32, by halves of u, as the whole product would not fit.
  const low = i32x4.shr_u(i32x4.mul(v128.and(u, i32x4.splat(0xffff)), n), 16);
  return i32x4.shr_u(i32x4.add(i32x4.mul(i32x4.shr_u(u, 16), n), low), 16);
}

function stepTwo(words: usize, draws: v128): v128 {
  const s0 = v128.load(words);
  const s1 = v128.load(words, SECOND);
  const x = v128.xor(s0, s1);
  const rotated = v128.or(i64x2.shl(s0, 24), i64x2.shr_u(s0, 40));
  v128.store(words, pick(draws, v128.xor(v128.xor(rotated, x), i64x2.shl(x, 16)), s0));
  v128.store(words, pick(draws, v128.or(i64x2.shl(x, 37), i64x2.shr_u(x, 27)), s1), SECOND);
  return i64x2.add(s0, s1);
}
