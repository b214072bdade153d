import assert from "node:assert/strict";
import { checkWhole, parseWhole } from "../../lib/engine/numbers.ts";

const BOUNDS = { name: "--seed", min: 0, max: Number.MAX_SAFE_INTEGER };

Deno.test("numbers are read exactly, however they are typed", () => {
  const typed = ["1000000", "1_000_000", "1e6", "1E+6", "0.1e7", " +1000000.0 "];
  for (const text of typed) assert.equal(parseWhole(text, BOUNDS), 1_000_000, text);
  assert.equal(parseWhole("9007199254740991", BOUNDS), 2 ** 53 - 1);
});

Deno.test("what is not a whole number in range is refused with the flag and the range", () => {
  const typed = ["", "-1", "1.5", "x", "0x10", "1,000", "1__0", "1e-1", "1e99", "1e999", "NaN"];
  for (const text of [...typed, "9007199254740992", "9007199254740990.5"]) {
    assert.throws(
      () => parseWhole(text, BOUNDS),
      { message: `--seed must be a whole number from 0 to 9,007,199,254,740,991, not "${text}".` },
    );
  }
  for (const value of [1.5, -1, NaN, "1", 1n, null, 2 ** 53]) {
    assert.throws(() => checkWhole(value, BOUNDS), /--seed must be a whole number/);
  }
});
