import type { Game } from "../../engine/game.ts";
import { parseRule } from "../../engine/rules.ts";
import type { Varied } from "../../questions/rule_space.ts";
import type { Arguments, Flag } from "../arguments.ts";
import { parseAxis, splitAtEquals } from "../batch/sweep_flags.ts";

/** `--vary`, for the questions that take any number of combinations. */
export const VARY_FLAG: Flag = {
  value: "RULE=VALUES",
  help: "a list (random,methodical) or a range (5..50, 0.1..0.9); may be repeated",
  isRepeatable: true,
};

/** Reads every `--vary`. One range with no step is kept as its two ends, however long it is. */
export function variedOf(args: Arguments, game: Game): Varied[] {
  return args.all("vary").map((text) => {
    const { rule, rest } = splitAtEquals(text, { game, flag: "--vary", form: "RULE=VALUES" });
    const ends = /^([^,:]+?)\.\.([^,:]+)$/.exec(rest)?.slice(1);
    if (ends === undefined || !("min" in rule.spec)) return parseAxis(text, game);
    const [from, to] = ends.map((end) => parseRule(end, rule) as number);
    return { rule: rule.key, values: { from, to } };
  });
}
