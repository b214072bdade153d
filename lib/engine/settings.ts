// A rule may name a player with settings of its own: `mcts:rollouts=10:depth=50`. So one bot can
// meet itself with other parameters. A setting wins over the rule `mcts.rollouts`.
import { InputError } from "./errors.ts";
import { flagOf, spell, type Words } from "./names.ts";
import type { TypedRuleSpecs } from "./rule_spec.ts";
import { quote, suggestion } from "./text.ts";

// An entry is a cell, a label and part of a command, and `+` and `,` stand between entries.
const SETTING = /^([\w-]+)=([\w.-]+)$/;

/** The player that an entry names: `mcts` for `mcts:rollouts=10`. */
export function playerOf(entry: string): string {
  return entry.split(":")[0];
}

/** The text of each of an entry's settings, by its parameter's key. `name` is the rule's. */
export function settingsOf(
  entry: string,
  { parameters = {}, name = "A rule" }: { parameters?: TypedRuleSpecs; name?: Words },
): Map<string, string> {
  const [player, ...parts] = entry.split(":");
  const keys = Object.keys(parameters);
  const refuse = (problem: string): InputError =>
    new InputError((names) => `${spell(name, names)} cannot be ${quote(entry)}: ${problem}`);
  const settings = new Map<string, string>();
  for (const part of parts) {
    if (keys.length === 0) throw refuse(`${player} has no parameters.`);
    const [, written, text] = SETTING.exec(part) ?? [];
    if (written === undefined) {
      throw refuse(`write each setting as :PARAMETER=VALUE, with no space or comma in it.`);
    }
    const key = keyOf(written, keys);
    if (key === undefined) {
      const hint = suggestion(written, keys.map(flagOf));
      throw refuse(`${player} has no parameter ${quote(written)}. ${hint}`);
    }
    if (settings.has(key)) throw refuse(`it sets ${written} twice.`);
    // A typed entry loses its capitals.
    if (["text", "table"].includes(parameters[key].kind)) {
      throw refuse(`text or a table can only be given as the rule ${player}.${flagOf(key)}.`);
    }
    settings.set(key, text);
  }
  return settings;
}

/** A program writes `giveUp`. The command line has `give-up`, or makes that `giveup`. */
function keyOf(written: string, keys: readonly string[]): string | undefined {
  return keys.find((key) => key === written || flagOf(key) === written) ??
    keys.find((key) => key.toLowerCase() === written);
}
