import assert from "node:assert/strict";
import { PORTABLE_FUNCTIONS as portable } from "../../lib/engine/math/functions.ts";
import { Pair } from "../../lib/engine/math/pair.ts";
import { argumentsFor, SPECIAL_VALUES, withRounding } from "../support/math.ts";
import { planted, SOURCES, type Sources } from "../support/sources.ts";

const NAMES = Object.keys(portable);

// Worked out by mpmath with 3,400 bits.
const PINNED = [
  ["acos", [0.9999999999999999], 1.4901161193847656e-8],
  ["acosh", [2], 1.3169578969248168],
  ["asin", [-0.5], -0.5235987755982989],
  ["asinh", [1.7976931348623157e308], 710.475860073944],
  ["atan", [1.4857129524411177e-8], 1.4857129524411175e-8],
  ["atan2", [1.5e-323, 2], 5e-324],
  ["atan2", [-3, -4], -2.498091544796509],
  ["atanh", [0.05222228818450603], 0.05226983898986526],
  ["cbrt", [-5e-324], -1.7031839360032603e-108],
  ["cos", [5.319372648326541e255], -4.687165924254628e-19],
  ["cosh", [10], 11013.232920103323],
  ["cosh", [710.4], 1.6663642832806496e308],
  ["exp", [1], 2.718281828459045],
  ["exp", [-740], 4.2e-322],
  ["exp", [1.1102230246251565e-16], 1.0000000000000002],
  ["expm1", [1e-5], 1.0000050000166668e-5],
  ["hypot", [2, 3], 3.605551275463989],
  ["hypot", [1e308, 1e308, 5e-324], 1.4142135623730951e308],
  ["log", [5e-324], -744.4400719213812],
  ["log", [1.0000000000000002], 2.2204460492503128e-16],
  ["log10", [0.001], -3.0],
  ["log1p", [-1e-10], -1.00000000005e-10],
  ["log2", [3], 1.584962500721156],
  ["pow", [10, -5], 1e-5],
  ["pow", [-23, 31], -1.6351700221964813e42],
  ["pow", [1.0000000000000002, 1e18], 2.7086111089766717e96],
  ["sin", [1e22], -0.8522008497671888],
  ["sin", [3.141592653589793], 1.2246467991473532e-16],
  ["sinh", [2], 3.6268604078470186],
  ["tan", [1.5707963267948966], 1.633123935319537e16],
  ["tanh", [1.1896594045505733], 0.8304732068072175],
];

Deno.test("each function gives the double nearest to the true value", () => {
  for (const [name, args, value] of PINNED) {
    assert.equal(portable[name](...args), value, `${name}(${args})`);
  }
  assert.deepEqual([...new Set(PINNED.map(([name]) => name))].sort(), NAMES);
});

Deno.test("a result exactly halfway between two doubles goes to the even one", () => {
  assert.equal(portable.pow(3, 34), Number(3n ** 34n));
  assert.equal(portable.pow(208_067 * 208_067, 1.5), Number(208_067n ** 3n));
  assert.equal(portable.pow(2, -1075), 0);
  // Euclid's triple, whose longest side has 54 bits and is odd.
  const [m, n] = [87_681_959n, 36_319_056n];
  const sides = [m * m - n * n, 2n * m * n].map(Number);
  assert.equal(portable.hypot(...sides), Number(m * m + n * n));
});

Deno.test("the quick estimate and the slow way agree", () => {
  for (const name of NAMES) {
    const calls = argumentsFor(name, { count: 1_000, seed: 2 });
    const results = () => calls.map((args) => portable[name](...args));
    assert.deepEqual(results(), withRounding(() => NaN, results), name);
  }
});

Deno.test("everyday arguments seldom need the slow way, also at multiples of pi", () => {
  const { rounded } = Pair.prototype;
  let doubts = 0;
  withRounding(function () {
    doubts += Number(Number.isNaN(rounded.call(this)));
    return rounded.call(this);
  }, () => {
    for (let k = 1; k <= 1_000; k++) {
      for (const name of NAMES) portable[name](k / 1_001, 3);
      for (const name of ["sin", "cos", "tan"]) portable[name](k * Math.PI / 2);
    }
  });
  assert.ok(doubts <= 10, `${doubts} of 25,000`);
});

Deno.test("zeros, infinities and NaN give what ECMAScript prescribes", () => {
  const isSpecial = (x) => x === 0 || !Number.isFinite(x);
  for (const name of NAMES) {
    const pairs = SPECIAL_VALUES.flatMap((x) => SPECIAL_VALUES.map((y) => [x, y]));
    for (const args of pairs.map((pair) => pair.slice(0, Math[name].length))) {
      const expected = Math[name](...args);
      // Deno's own atan2 loses the sign of an angle that underflows.
      if (!args.some(isSpecial) && (name === "atan2" || !isSpecial(expected))) continue;
      assert.equal(portable[name](...args), expected, `${name}(${args})`);
    }
  }
});

Deno.test("arguments are turned into numbers as Math does it", () => {
  for (const name of NAMES) {
    assert.equal(portable[name]("0.5", [3]), portable[name](0.5, 3), name);
    assert.equal(portable[name](), Math[name](), name);
    assert.equal(portable[name](null, true), Math[name](null, true), name);
    assert.throws(() => portable[name](1n, 1n), TypeError, name);
  }
});

// Squares, whole powers of two and BigInts are exact on every engine.
const EXACT_POWER = /\b2 \*\* |\*\* 2\b(?!\.)|\dn \*\* |\*\* (?:\d+n|BigInt)/g;
const LEFT_TO_THE_ENGINE = new RegExp(`Math\\.(?:${NAMES.join("|")})\\b| \\*\\*=? `);

/** These draw in the reader's browser, where a last digit is far less than a pixel. */
const DRAWING = /\/view\.ts$|^lib\/drawing\/|^lib\/page\/frames\/draw\.ts$/;

function usersOfTheEngines(sources: Sources): string[] {
  return Object.keys(sources).filter((path) => {
    const code = sources[path].replace(/"[^"\n]*"/g, "").replace(EXACT_POWER, "");
    return !DRAWING.test(path) && LEFT_TO_THE_ENGINE.test(code);
  }).sort();
}

Deno.test("lockstep's own results use nothing whose last digit is left to the engine", () => {
  // The first takes only a guess from the engine, and the second only the powers of BigInts.
  const known = ["lib/engine/math/power.ts", "lib/plugins/arithmetic/globals.ts"];
  assert.deepEqual(usersOfTheEngines(SOURCES), known);
  for (const line of ["Math.log10(x);", "x ** 3;", "10 ** x;", "x ** 2.5;", "x **= y;"]) {
    assert.deepEqual(usersOfTheEngines(planted("lib/z.ts", line)), [...known, "lib/z.ts"]);
  }
});
