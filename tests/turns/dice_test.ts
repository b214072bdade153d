import assert from "node:assert/strict";
import { seedStream, Stream } from "../../lib/engine/stream.ts";
import { Dice } from "../../lib/engine/turns/dice.ts";

Deno.test("the search's dice draw as a stream does, and rolls are alike when their outcomes are", () => {
  const throws = {
    draw: (random) => [random.draw(3), random.draw(2)],
    between: (random) => random.between(1, 6),
    chance: (random) => [random.chance(0.5), random.chance(0.5)],
    poisson: (random) => [random.poisson(1), random.poisson(12)],
    binomial: (random) => random.binomial(30, 0.6),
    weighted: (random) => random.weighted("abc", new Float64Array([1, 2, 3])),
    sample: (random) => random.sample("abc", 2),
    fractions: (random) => Number.isFinite(random.exponential(1) + random.normal()),
  };
  for (const [name, cast] of Object.entries(throws)) {
    const dice = new Dice(seedStream(1, 0, 0));
    const stream = new Stream(seedStream(1, 0, 0));
    const seen = Array.from({ length: 100 }, () => {
      dice.roll = 0;
      const outcome = String(cast(dice));
      assert.equal(outcome, String(cast(stream)), name);
      return [outcome, dice.roll];
    });
    const count = (partOf) => new Set(seen.map(partOf)).size;
    const pairs = count(String);
    assert.deepEqual(
      [count(([outcome]) => outcome), count(([, roll]) => roll)],
      [pairs, pairs],
      name,
    );
  }
});
