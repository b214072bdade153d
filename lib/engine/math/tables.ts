// The tables of e^x and of the logarithm. Each is filled on first use, which takes a millisecond or
// two. Until then its first entry is 0.
import { exactExp, FIRST_BITS, fixed, ln2, oddSeries, splitAt } from "./exact.ts";

const STEPS = 256;

/** For j under 256: 2^(j / 256), as 26 bits and the rest. */
export const POWERS: Float64Array = new Float64Array(2 * STEPS);

/** For m near 1 + j / 256: c, a short number near 1 / m, and -log c as 42 places and the rest. */
export const LOGS: Float64Array = new Float64Array(3 * (STEPS + 1));

/** ln(2) / 256. The first part has 34 bits, so its product with any count of steps is exact. */
export const STEP = { high: 0.002707606173999011, low: 6.327543041662719e-14 } as const;

/** ln(2). The first part has 42 places, as the table's have, so their sums are exact. */
export const LN2 = { high: 0.6931471805598903, low: 5.497923018708371e-14 } as const;

/** Fills `POWERS`. */
export function fillPowers(): void {
  const factor = fixed(exactExp(ln2(FIRST_BITS) / BigInt(STEPS), FIRST_BITS), FIRST_BITS);
  let entry = 1n << FIRST_BITS;
  for (let j = 0; j < STEPS; j++) {
    POWERS.set(splitAt(entry, 25n), 2 * j);
    entry = entry * factor >> FIRST_BITS;
  }
}

/** Fills `LOGS`. */
export function fillLogs(): void {
  let entry = 0n;
  let last = 2 * STEPS;
  for (let j = 0; j <= STEPS; j++) {
    // c is a count of 512ths. Its logarithm is a short series away from the last one's.
    const count = Math.round(2 * STEPS / (1 + j / STEPS));
    const gap = (BigInt(last - count) << FIRST_BITS) / BigInt(last + count);
    entry += 2n * oddSeries(gap, { bits: FIRST_BITS, sign: 1n });
    LOGS.set([count / (2 * STEPS), ...splitAt(entry, 42n)], 3 * j);
    last = count;
  }
}
