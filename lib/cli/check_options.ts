// The flags for classic logs, which check and report share.
import type { CheckOptions } from "../check/check.ts";
import type { Game } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Arguments, Flags } from "./arguments.ts";
import { readRules, refuseSharedInput, ruleFlags } from "./rule_flags.ts";

/** The flags beside the rules. */
export const CLASSIC_FLAGS: Flags = {
  "last-game": { help: "of classic logs that hold several runs, take only the last" },
};

/** The game that offers classic logs, whose rules they are held to. */
export function classicGames({ games }: Catalog): Game[] {
  return games.filter(({ loadClassic }) => loadClassic !== undefined).slice(0, 1);
}

/** What the flags say that logs are held against, and whether any of them is a rule. */
export async function readCheckOptions(
  args: Arguments,
  catalog: Catalog,
): Promise<CheckOptions & { hasRules: boolean }> {
  const [game] = classicGames(catalog);
  refuseSharedInput([
    ...args.words,
    ...Object.keys(ruleFlags(game)).map((flag) => args.rule(flag)),
  ]);
  const typed = await readRules(game, args);
  return {
    catalog,
    classic: await game.loadClassic!(),
    match: new Match(game, typed.resolve()),
    isLastGame: args.has("last-game"),
    hasRules: Object.keys(typed.given).length > 0,
  };
}
