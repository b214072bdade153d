// The flags for classic logs, which check and report share.
import { EVENT_CODES } from "../check/events/replay_log.ts";
import type { CheckOptions } from "../check/verdict.ts";
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import { quote, suggestion } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Flags } from "../options/option.ts";
import { ruleFlags } from "../options/rule_flags.ts";
import type { Arguments } from "./arguments.ts";
import { readRules, refuseSharedInput } from "./rule_flags.ts";

/** The flags beside the rules. */
export const CLASSIC_FLAGS: Flags = {
  "last-game": { help: "of classic logs that hold several runs, take only the last" },
  ignore: {
    value: "CODE",
    help: "waive the findings of a code that the course allows; may be repeated",
    isRepeatable: true,
  },
  "name-encoding": {
    value: "NAME",
    help: "the encoding of the names in archives that are not UTF-8, such as gbk or shift_jis",
  },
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
    ...Object.keys(ruleFlags(game)).map((flag) => args.rule(flag)?.text),
  ]);
  const typed = await readRules(game, args);
  const classic = await game.loadClassic!();
  return {
    catalog,
    classic,
    ignored: readIgnored(args, [...new Set([...classic.codes, ...EVENT_CODES])].sort()),
    nameEncoding: readNameEncoding(args),
    match: new Match(game, typed.resolve()),
    isLastGame: args.has("last-game"),
    hasRules: Object.keys(typed.given).length > 0,
  };
}

function readIgnored(args: Arguments, known: readonly string[]): string[] {
  // Spaces separate too, as in the gradebook's own column of codes.
  const codes = args.all("ignore").flatMap((text) => text.toLowerCase().match(/[^\s,]+/g) ?? text);
  const stranger = codes.find((code) => !known.includes(code));
  if (stranger === undefined) return codes;
  throw new InputError(`--ignore knows no code ${quote(stranger)}. ${suggestion(stranger, known)}`);
}

function readNameEncoding(args: Arguments): string | undefined {
  const label = args.text("name-encoding");
  try {
    return label && new TextDecoder(label).encoding;
  } catch {
    const examples = "gbk, big5, shift_jis, euc-kr, ibm866 or windows-1252";
    throw new InputError(`--name-encoding knows no ${quote(label)}. Give one such as ${examples}.`);
  }
}
