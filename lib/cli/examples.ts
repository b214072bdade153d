import type { Game } from "../engine/game.ts";
import type { RuleSpec } from "../engine/rule_spec.ts";
import { flagOf, formatRule } from "../engine/rules.ts";
import { shellWord } from "./shell_word.ts";

/** Command lines that show a game, less `lockstep`. `files` are the plug-ins that were given. */
export function examplesOf(game: Game, files: readonly string[]): string[] {
  const plugins = files.map((file) => ` --plugin ${shellWord(file)}`).join("");
  return (game.examples ?? [`run ${game.name} --seed 1`, `batch ${game.name}${sweepOf(game)}`])
    .map((line) => line.includes(" --plugin") ? line : line + plugins);
}

/** The flags that vary the first rule that has two values to try. */
function sweepOf({ rules }: Game): string {
  for (const [key, spec] of Object.entries(rules)) {
    const values = [...new Set(valuesOf(spec))];
    if (values.length > 1) return ` --vary ${flagOf(key)}=${values.map(formatRule).join(",")}`;
  }
  return "";
}

function valuesOf(spec: RuleSpec): (number | string | boolean)[] {
  if (spec.kind === "file") return [];
  if (spec.kind === "switch") return [false, true];
  if (spec.kind === "choice") return spec.values.slice(0, 2);
  const { min, max, default: usual = min } = spec, twice = Math.min(max, 2 * usual || 1);
  return twice > usual ? [usual, twice] : [min, usual];
}
