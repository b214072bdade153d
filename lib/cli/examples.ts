import type { Game } from "../engine/game.ts";
import type { RuleSpec } from "../engine/rule_spec.ts";
import { takesFile } from "../engine/rules.ts";
import { shellWord } from "../engine/text.ts";
import { MCTS } from "../engine/turns/mcts_bot.ts";
import { batchCall } from "../options/batch.ts";
import { commandParts, namedGame, runCall } from "../options/command_line.ts";
import type { Lists } from "../options/sweeps.ts";

/** Command lines that show a game, less `lockstep`. `files` are the plug-ins that were given. */
export function examplesOf(game: Game, files: readonly string[]): string[] {
  const plugins = files.map((file) => ` --plugin ${shellWord(file)}`).join("");
  if (game.examples !== undefined) {
    return game.examples.map((line) => line.includes(" --plugin") ? line : line + plugins);
  }
  const calls = [runCall({}, { seed: 1 }), batchCall({ rules: {}, vary: sweepOf(game) })];
  if (game.turns !== undefined) calls.push({ command: "play", rules: {}, flags: [], ownFlags: [] });
  return calls.map((call) =>
    commandParts(call, { game: namedGame(game), paths: { plugins: files } }).join(" ")
      .replace("lockstep ", "")
  );
}

/** The first rule that has two values to try, with those. */
function sweepOf({ rules }: Game): Lists {
  for (const [key, spec] of Object.entries(rules)) {
    const values = [...new Set(valuesOf(spec))];
    // A parameter needs its player to play.
    if (values.length > 1 && !key.includes(".")) return { [key]: values };
  }
  return {};
}

function valuesOf(spec: RuleSpec): (number | string | boolean)[] {
  if (spec.kind === "text" || takesFile(spec)) return [];
  if (spec.kind === "switch") return [false, true];
  // A default batch of the search could take an hour.
  if (spec.kind === "choice") return spec.values.filter((value) => value !== MCTS).slice(0, 2);
  const { min, max, default: usual = min } = spec;
  const twice = Math.min(max, 2 * usual || 1);
  return twice > usual ? [usual, twice] : [min, usual];
}
