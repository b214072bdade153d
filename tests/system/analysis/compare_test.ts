// Needs a python3 with pandas and SciPy on the PATH.
import assert from "node:assert/strict";
import { ROOT } from "../../support/cli.ts";
import { inShell } from "../../support/shell.ts";

// Without -B, Python would leave a cache in the checkout.
const CHECK = `python3 -B "${ROOT}tests/system/analysis/check_comparison.py"`;
const REALS = `probe --plugin "${ROOT}tests/batch/real_probe.ts"`;

for (
  const [layout, seeds] of Object.entries({
    "the same seeds": "--runs 500 --first-seed 100",
    "some seeds in common": "--runs 701 --first-seed 350",
    "no seed in common": "--runs 91",
  })
) {
  Deno.test(`a comparison of batches with ${layout} is SciPy's for the same runs`, () =>
    inShell(async (shell) => {
      const rowsAgreeing = (a: string, b: string) =>
        shell.run(
          `lockstep batch ${a} --runs 500 --first-seed 100 --out a --force > log 2>&1; ` +
            `lockstep batch ${b} ${seeds} --out b --force > log 2>&1; ` +
            `lockstep compare a b 2> log | ${CHECK} a b`,
        );
      // Six measures under the two values that both have, and then three measures under one.
      const hunts = ["haunt --vary hunters=2,4,6", "haunt --vary hunters=4,3,2 --fear 20"];
      assert.equal(await rowsAgreeing(...hunts), "12");
      assert.equal(await rowsAgreeing(`${REALS} --rate 0.5`, `${REALS} --rate 0.8`), "3");
    }));
}
