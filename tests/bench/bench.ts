// deno task bench [PART]... [--rounds N] [--checkout DIR] [--write]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { checkChoice } from "../../lib/engine/rules.ts";
import { parseWhole } from "../../lib/engine/numbers.ts";
import { inTempFolder, ROOT } from "../support/cli.ts";
import { againstC } from "./against_c.ts";
import { bots } from "./bots.ts";
import { gradebook } from "./check.ts";
import { type Options, type Report, tableOf } from "./figure.ts";
import { live } from "./live.ts";
import { arithmetic } from "./math.ts";
import { agents, guards, models } from "./models.ts";
import { againstDuckDb, againstEmpty, againstMesa } from "./peers.ts";
import { calls, overhead } from "./pool.ts";
import { againstRelease } from "./release.ts";
import { comparisons, memory, scaling } from "./scaling.ts";
import { searches } from "./searches.ts";
import { againstOptuna } from "./tune.ts";

const PARTS: Record<string, (options: Options) => Promise<Report>> = {
  c: againstC,
  release: againstRelease,
  mesa: againstMesa,
  duckdb: againstDuckDb,
  startup: againstEmpty,
  calls,
  overhead,
  guards,
  arithmetic,
  models,
  agents,
  bots,
  optuna: againstOptuna,
  explore: searches,
  live,
  gradebook,
  scaling,
  memory,
  compare: comparisons,
};

const { values, positionals } = parseArgs({
  args: Deno.args,
  options: {
    rounds: { type: "string", default: "3" },
    checkout: { type: "string" },
    write: { type: "boolean" },
  },
  allowPositionals: true,
});
const rounds = parseWhole(values.rounds, { name: "--rounds", min: 1, max: 100 });
const known = Object.keys(PARTS);
const names = positionals.map((part) => checkChoice(part, { name: "A part", values: known }));

const machine = `Deno ${Deno.version.deno} on ${cpus().length} cores (${cpus()[0].model})`;
console.log(machine);
for (const name of names.length > 0 ? names : known) {
  console.log(`\n${name}`);
  const report = await inTempFolder((folder) =>
    PARTS[name]({ rounds, folder, checkout: values.checkout })
  );
  console.log(typeof report === "string" ? `Skipped: it needs ${report}.` : tableOf(report));
  if (values.write && typeof report !== "string") write(name, tableOf(report));
}

/** Replaces the table under the manual's heading that names a part, and the machine's line. */
function write(part: string, table: string): void {
  const path = `${ROOT}docs/speed.md`;
  const page = Deno.readTextFileSync(path);
  const section = new RegExp(`^(#.*\\(\`${part}\`\\)\n(?:[^#|\n].*\n|\n)*)(?:\\|.*\n)+`, "m");
  if (!section.test(page)) throw new Error(`docs/speed.md has no table for the part ${part}`);
  Deno.writeTextFileSync(
    path,
    page.replace(section, (_, start) => start + table)
      .replace(/^These figures are from .*/m, `These figures are from ${machine}.`),
  );
}
