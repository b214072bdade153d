// A plug-in may name a rule like a command's flag. Neither then wins in silence.
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { flagOf } from "../engine/names.ts";
import { shellWord } from "../engine/text.ts";
import { namedGame, typedDefault } from "../options/command_line.ts";
import type { Flags } from "../options/option.ts";
import { ruleFlags } from "../options/rule_flags.ts";
import type { Tokens } from "./tokens.ts";

/** Refuses a flag that is both the command's and a rule's, unless that rule is given another way. */
export function refuseSharedNames(
  { typed }: Tokens,
  { flags, game }: { flags: Flags; game: Game },
): void {
  const rules = ruleFlags(game);
  const given = typed.filter(({ name }) => name === "set" || name === "vary")
    .map(({ value = "" }) => value.split("=")[0].trim());
  const shared = typed.find(({ name }) =>
    Object.hasOwn(flags, name) && Object.hasOwn(rules, name) && !given.includes(name)
  );
  if (shared === undefined) return;
  const { name } = shared;
  const [key, usual] = Object.entries(namedGame(game).defaults).find(([key]) =>
    flagOf(key) === name
  )!;
  throw new InputError(
    `--${name} is both a flag of this command and a rule of ${game.name}. For the rule, write ` +
      `--set ${name}=${rules[name].value}. For the flag, give the rule too, as in ` +
      `--set ${shellWord(typedDefault(key, usual))} for its default.`,
  );
}
