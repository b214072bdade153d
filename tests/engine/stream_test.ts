import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MAX_DRAW, MAX_SEED, seedStream, Stream } from "../../lib/engine/stream.ts";

Deno.test("seed 0 of the haunt gives the published state and draws", () => {
  const state = seedStream(0, 3, 0);
  const words = state.map((word) => (word >>> 0).toString(16));
  assert.deepEqual(words, ["f6625e7d", "aaf7796c", "6ae8dffc", "a46899ec"]);
  const stream = new Stream(state);
  assert.deepEqual([1, 2, 3, 4, 5].map(() => stream.draw(1000)), [310, 79, 917, 7, 447]);
});

// The definition in the manual, in BigInt, sharing nothing with the code under test.
function referenceDraws(seed: number, game: number, index: number, bounds: number[]) {
  const u32 = (x: bigint) => BigInt.asUintN(32, x);
  const u64 = (x: bigint) => BigInt.asUintN(64, x);
  const rotate = (x: bigint, by: bigint) => u64(x << by | x >> 64n - by);
  const w = [u32(BigInt(seed)), BigInt(seed) >> 32n, BigInt(game), BigInt(index)];
  let h = 0n;
  for (let i = 0; i < 8; i++) {
    h = u32(h + w[i % 4] + 0x9e3779b9n);
    h = u32((h ^ h >> 16n) * 0x85ebca6bn);
    h = u32((h ^ h >> 13n) * 0xc2b2ae35n);
    w[i % 4] = h ^= h >> 16n;
  }
  let s0 = w[0] << 32n | w[1];
  let s1 = w[2] << 32n | w[3];
  return bounds.map((n) => {
    const u = u32(s0 + s1);
    const x = s0 ^ s1;
    [s0, s1] = [rotate(s0, 24n) ^ x ^ u64(x << 16n), rotate(x, 37n)];
    return Number(u * BigInt(n) >> 32n);
  });
}

Deno.test("draws equal the 64-bit definition for any seed, stream and bound", async () => {
  const bound = fc.oneof(
    fc.constantFrom(1, 2, 0xffff, 0x10000, 0x10001, MAX_DRAW),
    fc.integer({ min: 1, max: MAX_DRAW }),
    fc.integer({ min: 1, max: 0xffff }),
  );
  const seed = fc.integer({ min: 0, max: MAX_SEED });
  await fc.assert(
    fc.property(seed, fc.nat(9), fc.nat(300), fc.array(bound), (seed, game, index, bounds) => {
      const stream = new Stream(seedStream(seed, game, index));
      const draws = bounds.map((n) => stream.draw(n));
      assert.deepEqual(draws, referenceDraws(seed, game, index, bounds));
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a stream saved as JSON carries on where it was", () => {
  const stream = new Stream(seedStream(0, 3, 0));
  stream.draw(1);
  assert.equal(new Stream(JSON.parse(JSON.stringify(stream.save()))).draw(1000), 79);
});

Deno.test("seeds go up to 2^53 - 1, and a draw's bound up to 2^21", () => {
  assert.deepEqual([MAX_SEED, MAX_DRAW], [9_007_199_254_740_991, 2_097_152]);
});

Deno.test("fractions, picks, shuffles and normal draws have the published values", () => {
  // Worked out in Python from the manual. The second normal draw is rejected once.
  const from = (count: number, draw: (stream: Stream) => unknown) => {
    const stream = new Stream(seedStream(0, 3, 0));
    return Array.from({ length: count }, () => draw(stream));
  };
  assert.deepEqual(from(2, (stream) => stream.float()), [0.3100597467273474, 0.07900541997514665]);
  assert.deepEqual(from(3, (stream) => stream.pick([..."abcde"])), [..."bae"]);
  assert.deepEqual(from(1, (stream) => stream.shuffle([..."abcde"])), [[..."edcab"]]);
  assert.deepEqual(from(3, (stream) => stream.normal()), [
    -1.0467977329822886,
    -0.08012453541282709,
    0.39855262131323044,
  ]);
  assert.deepEqual(from(1, (stream) => stream.normal(10, 2)), [10 - 2 * 1.0467977329822886]);
  assert.throws(() => from(1, (stream) => stream.pick([])), /needs a list with an item/);
  assert.throws(() => from(1, (stream) => stream.shuffle(5)), /needs a list, not 5/);
  assert.deepEqual(from(1, (stream) => stream.shuffle([])), [[]]);
});

Deno.test("normal draws fall below each point as often as the tables say", () => {
  const stream = new Stream(seedStream(1, 0, 0));
  const count = 100_000;
  const draws = Array.from({ length: count }, () => stream.normal());
  for (const [point, share] of [[-3, 0.00135], [-1, 0.158655], [0, 0.5], [2, 0.97725]]) {
    const found = draws.filter((draw) => draw < point).length / count;
    assert.ok(Math.abs(found - share) < 4 * Math.sqrt(share * (1 - share) / count), `${point}`);
  }
});
