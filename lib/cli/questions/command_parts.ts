import type { Game } from "../../engine/game.ts";
import { isIdleParameter } from "../../engine/players.ts";
import type { GivenRules } from "../../engine/rule_spec.ts";
import { flagOf, formatRule } from "../../engine/rules.ts";
import { type Arguments, OWN } from "../arguments.ts";
import { shellWord } from "../shell_word.ts";

/** A command about the subject of a question. */
export interface Call {
  readonly command: string;
  /** Rules beside those that the user set. */
  readonly rules?: GivenRules;
  /** Names and values. A flag that takes no value has an empty one. */
  readonly flags: readonly (readonly [name: string, value: string | number])[];
}

/** A call as a shell takes it, flag by flag. Unless it `hasPaths`, every file is `FILE`. */
export function commandParts(
  { command, rules = {}, flags }: Call,
  { game, given, args, hasPaths }: {
    game: Game;
    given: GivenRules;
    args: Arguments;
    hasPaths: boolean;
  },
): string[] {
  const file = (path: string): string => hasPaths ? path : "FILE";
  // A call that picks the players would be refused with another player's parameter.
  const picksPlayers = game.playerKind !== undefined && game.playerKind.rule in rules;
  const set = Object.entries({ ...given, ...rules })
    .filter(([key]) => !(picksPlayers && isIdleParameter(key, { game, rules })));
  const ruleFlags = set.map(([key, value]) => {
    const flag = flagOf(key);
    return [flag, typeof value === "object" ? file(args.rule(flag)!) : formatRule(value)];
  });
  const taken = Object.keys(game.rules).map(flagOf);
  const all = [
    ...args.all("plugin").map((path) => ["plugin", file(path)]),
    ...ruleFlags,
    ...flags.map(([name, value]) => [taken.includes(name) ? OWN + name : name, String(value)]),
  ];
  return [
    `lockstep ${command} ${game.name}`,
    ...all.map(([name, value]) => value === "" ? `--${name}` : `--${name} ${shellWord(value)}`),
  ];
}
