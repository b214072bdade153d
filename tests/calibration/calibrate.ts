// Prints how often each interval holds the truth and each verdict is right, as the tables of
// docs/statistics.md, and fails if a case is significantly under its target.
//
//     deno task calibrate [COMMAND...] [--tries N] [--budget least|small|default]
import { parseArgs } from "node:util";
import { CASES } from "./cases.ts";
import { BUDGETS, COMMANDS } from "./commands.ts";
import { type Score, scoreOf, shortfallOf } from "./score.ts";

const { values, positionals } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: {
    tries: { type: "string", default: "200" },
    budget: { type: "string", multiple: true },
  },
});
const commands = positionals.length > 0 ? positionals : Object.keys(COMMANDS);
const budgets = values.budget ?? BUDGETS;
const tries = Number(values.tries);
const isKnown = commands.every((name) => Object.hasOwn(COMMANDS, name)) &&
  budgets.every((budget) => BUDGETS.includes(budget));
if (!isKnown || !Number.isInteger(tries) || tries < 1) {
  console.error(
    `Give commands among ${Object.keys(COMMANDS)}, budgets among ${BUDGETS}, and --tries N.`,
  );
  Deno.exit(2);
}

/** `96 / 100 (12)`: the percentages of right intervals, right verdicts and withheld intervals. */
function cellOf({ tries, missed, withheld, wrong }: Score): string {
  const right = (errors: number) => Math.floor(100 * (tries - errors) / tries);
  const rates = wrong === undefined ? [missed] : [missed, wrong];
  const none = withheld > 0 ? ` (${Math.ceil(100 * withheld / tries)})` : "";
  return rates.map(right).join(" / ") + none;
}

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.map((cell, i) => cell.padEnd(i === 0 ? 17 : 15)).join(" | ")} |`);
}

const shortfalls: string[] = [];
for (const budget of budgets) {
  printRow([`${budget} budget`, ...commands]);
  printRow(["---", ...commands.map(() => "---")]);
  for (const subject of CASES) {
    const cells = [];
    for (const command of commands) {
      const score = await scoreOf(subject, { command, budget, tries });
      const shortfall = shortfallOf(score, { subject, budget });
      if (shortfall) shortfalls.push(`${command}, ${subject.name}, ${budget} budget: ${shortfall}`);
      cells.push(cellOf(score));
    }
    printRow([subject.name, ...cells]);
  }
  console.log();
}
console.log(shortfalls.join("\n") || `Every case meets its target, in ${tries} tries.`);
Deno.exit(shortfalls.length > 0 ? 1 : 0);
