// What a model pays for portable arithmetic, call by call.
import { pathToFileURL } from "node:url";
import { PORTABLE_FUNCTIONS } from "../../lib/engine/math/functions.ts";
import { importPortable } from "../../lib/plugins/arithmetic/import_portable.ts";
import { median, type Options, repeat, type Report } from "./figure.ts";

const CALLS = 2 ** 15;
const TRIES = 100;

/** Everyday arguments, from `u` and `v`, which are between 0 and 1. */
const ARGUMENTS = {
  acos: "2 * u - 1",
  acosh: "1 + 5 * u",
  asin: "2 * u - 1",
  atan2: "2 * u - 1, 2 * v - 1",
  atanh: "2 * u - 1",
  hypot: "10 * u, 10 * v",
  log: "10 * u",
  log10: "10 * u",
  log1p: "10 * u",
  log2: "10 * u",
  pow: "10 * u, 6 * v - 3",
};

const WORK = {
  ...Object.fromEntries(
    Object.keys(PORTABLE_FUNCTIONS).map((name) => [
      `Math.${name}`,
      `Math.${name}(${ARGUMENTS[name] ?? "10 * u - 5"})`,
    ]),
  ),
  "x ** y": "(10 * u) ** (6 * v - 3)",
  "x ** 3": "(10 * u) ** 3",
};

/** One module's loops as they are rewritten for a plug-in, against the same module as it is. */
export async function arithmetic({ rounds, folder }: Options): Promise<Report> {
  const loops = Object.entries(WORK).map(([work, call]) =>
    `"${work}"(us) {
      let sum = 0;
      for (let i = 0; i < ${CALLS}; i++) {
        const u = us[i];
        const v = us[i + 1];
        sum += ${call};
      }
      return sum;
    }`
  );
  await Deno.writeTextFile(`${folder}/loops.js`, `export default { ${loops} };`);
  const { href } = pathToFileURL(`${folder}/loops.js`);
  const modules = [await importPortable(href, "parser"), await import(href)];
  const fractions = Float64Array.from({ length: CALLS + 1 }, Math.random);
  const figures: Report = [];
  for (const work of Object.keys(WORK)) {
    const { ratio, portable, own } = await repeat(rounds, () => {
      const [portable, own] = leastNs(
        modules.map((module) => () => module.default[work](fractions)),
      );
      return Promise.resolve({ ratio: portable / own, portable, own });
    });
    figures.push({
      work: `\`${work}\``,
      samples: ratio,
      unit: "times the engine's time",
      detail: `${median(portable)} ns and ${median(own)} ns`,
      atMost: 3,
    });
  }
  return figures;
}

/** The time of a call in each loop. They take turns, and the quickest try has met the least noise. */
function leastNs(loops: readonly (() => number)[]): number[] {
  const least = loops.map(() => Infinity);
  for (let tries = 0; tries < TRIES; tries++) {
    for (const [i, loop] of loops.entries()) {
      const startMs = performance.now();
      loop();
      least[i] = Math.min(least[i], (performance.now() - startMs) * 1e6 / CALLS);
    }
  }
  return least;
}
