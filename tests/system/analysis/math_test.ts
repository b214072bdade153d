// Needs a python3 with mpmath on the PATH.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { PORTABLE_FUNCTIONS } from "../../../lib/engine/math/functions.ts";
import { Pair } from "../../../lib/engine/math/pair.ts";
import { ROOT } from "../../support/cli.ts";
import { argumentsFor, everyMathLog, withRounding } from "../../support/math.ts";

const COUNT = 5_000;

function askMpmath(calls) {
  const input = calls.map((call) => JSON.stringify(call)).join("\n");
  const script = `${ROOT}tests/system/analysis/check_math.py`;
  const { status, stdout, stderr } = spawnSync("python3", [script], { input, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return stdout.trim().split("\n");
}

/** A call's result by the quick way and by the slow one, and the estimate of the first. */
function observe(name, args) {
  const call = () => String(PORTABLE_FUNCTIONS[name](...args));
  const { rounded } = Pair.prototype;
  let estimate = null;
  const quick = withRounding(function () {
    estimate = [this.high, this.low, this.error];
    return rounded.call(this);
  }, call);
  return [name, args, [quick, withRounding(() => NaN, call)], estimate];
}

for (const name of Object.keys(PORTABLE_FUNCTIONS)) {
  Deno.test(`${name} gives the double nearest to mpmath's value, by either way`, () => {
    const calls = argumentsFor(name, { count: COUNT }).map((args) => observe(name, args));
    assert.deepEqual(askMpmath(calls).slice(-10), [`${COUNT} checked`]);
  });
}

Deno.test("the log of a model that uses all of Math has mpmath's values", async () => {
  const rows = (await everyMathLog()).split("\n").map((row) => row.split(",").slice(6));
  const calls = rows.filter(([name]) => Object.hasOwn(PORTABLE_FUNCTIONS, name))
    .map((
      [name, args, value],
    ) => [name, args.slice(1, -1).split(" ").map(Number), [value.slice(1, -1)], null])
    // mpmath has no signed zero, and conventions of its own for infinities.
    .filter(([, args]) => args.every((x) => x !== 0 && Number.isFinite(x)));
  assert.ok(calls.length > 10_000);
  assert.deepEqual(askMpmath(calls).slice(-10), [`${calls.length} checked`]);
});

Deno.test("the check finds a wrong last digit, and an estimate that claims too much", () => {
  const lines = askMpmath([
    ["exp", [1], ["2.7182818284590455"], null],
    ["exp", [1], ["2.718281828459045"], [2.718281828459045, 0, 1e-20]],
  ]);
  assert.match(lines.join("\n"), /is 2.718281828459045, not.*\n.*further off.*\n2 checked/);
});
