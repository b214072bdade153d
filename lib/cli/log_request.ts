// From the words of check or report to what a program would ask.
import type { Game } from "../engine/game.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Options } from "../options/option.ts";
import { ruleFlags } from "../options/rule_flags.ts";
import type { Plugins } from "../plugins/load.ts";
import { classicGame } from "../requests/audit.ts";
import type { Arguments } from "./arguments.ts";
import { readRules, refuseSharedInput } from "./rule_flags.ts";

/** The games whose rules check and report take as flags. */
export function classicGames(catalog: Catalog): Game[] {
  return [classicGame(catalog)];
}

/** Reads a request from the flags. A fault in a rule's file is refused with its line. */
export async function readLogRequest<Asked>(
  args: Arguments,
  { options, plugins }: { options: Options<Asked>; plugins: Plugins },
): Promise<Asked & { rules: GivenRules; plugins: Plugins }> {
  const game = classicGame(plugins.catalog);
  refuseSharedInput([
    ...args.words,
    ...Object.keys(ruleFlags(game)).map((flag) => args.rule(flag)?.text),
  ]);
  const typed = await readRules(game, args);
  typed.resolve();
  return { ...args.options(options), rules: typed.given, plugins };
}
