// deno task bench [PART]... [--rounds N]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { checkChoice } from "../../lib/engine/rules.ts";
import { parseWhole } from "../../lib/engine/whole_number.ts";
import { inTempFolder } from "../support/cli.ts";
import { againstC, againstDuckDb, againstEmpty, againstMesa } from "./peers.ts";
import { memory, rates, scaling } from "./scaling.ts";

const PARTS = {
  c: againstC,
  mesa: againstMesa,
  duckdb: againstDuckDb,
  startup: againstEmpty,
  rates,
  scaling,
  memory,
};

const { values, positionals } = parseArgs({
  args: Deno.args,
  options: { rounds: { type: "string", default: "5" } },
  allowPositionals: true,
});
const rounds = parseWhole(values.rounds, { name: "--rounds", min: 1, max: 100 });
const known = Object.keys(PARTS);
const names = positionals.map((part) => checkChoice(part, { name: "A part", values: known }));

console.log(`Deno ${Deno.version.deno} on ${cpus().length} x ${cpus()[0].model}`);
console.log("Each figure is the median of its rounds, with their range in brackets.");
for (const name of names.length > 0 ? names : known) {
  const lines = await inTempFolder((folder) =>
    PARTS[name as keyof typeof PARTS]({ rounds, folder })
  );
  console.log(`\n${name}\n  ${lines.join("\n  ")}`);
}
