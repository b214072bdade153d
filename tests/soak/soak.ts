// deno task soak [--seed N] [--minutes N] [--first N] [--cases N]
import { parseArgs } from "node:util";
import { parseWhole } from "../../lib/engine/numbers.ts";
import { caseOf } from "./cases.ts";
import { playExample } from "./examples.ts";
import { playEveryWay } from "./ways.ts";

const DEFAULTS = { seed: Date.now() % 2 ** 31, minutes: 20, first: 0, cases: 1e9 };
const options = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: "string" }]));
const given = Object.entries(parseArgs({ args: Deno.args, options }).values)
  .map(([name, text]) => [name, parseWhole(text, { name: `--${name}`, min: 0, max: 2 ** 31 })]);
const { seed, minutes, first, cases } = { ...DEFAULTS, ...Object.fromEntries(given) };

console.log(`Soaking with --seed ${seed}`);
const totals = { cases: 0, ticks: 0, ended: 0, threaded: 0 };
const startMs = performance.now();
const elapsedMinutes = () => (performance.now() - startMs) / 60_000;
for (let index = first; index < first + cases && elapsedMinutes() < minutes; index++) {
  const soakCase = await caseOf(seed, index);
  try {
    const play = soakCase.file === undefined ? playEveryWay : playExample;
    const { ticks, isOver, threaded = 0 } = await play(soakCase);
    totals.threaded += threaded;
    totals.cases++, totals.ticks += ticks, totals.ended += Number(isOver);
  } catch (error) {
    const rules = JSON.stringify(soakCase.rules).slice(0, 300);
    console.error(`${soakCase.name}, seed ${soakCase.seed}, ${rules}\n`, error);
    console.error(`\nTo see it again: deno task soak --seed ${seed} --first ${index} --cases 1`);
    Deno.exit(1);
  }
  if (totals.cases % 200 === 0) console.log(`${totals.cases} cases`);
}
console.log(
  `No fault in ${totals.cases} cases (${totals.ended} played to their end, ${totals.threaded} on ` +
    `shared memory too) and ${totals.ticks} ` +
    `ticks, in ${elapsedMinutes().toFixed(1)} minutes.`,
);
