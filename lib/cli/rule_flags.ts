import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { flagOf } from "../engine/names.ts";
import type { GivenRules, Rules } from "../engine/rule_spec.ts";
import { parseRule, resolveRules, takesFile } from "../engine/rules.ts";
import { placeEntry, type ReadFile } from "../engine/input_file.ts";
import { listed } from "../engine/text.ts";
import { ruleFlags } from "../options/rule_flags.ts";
import type { Arguments } from "./arguments.ts";

/** Refuses a flag if it is a rule of any of these games. `advice` ends the message. */
export function refuseRuleFlag(
  flag: string,
  { games, advice }: { games: readonly Game[]; advice(firstOwner: string): string },
): void {
  const owners = games.filter((game) => Object.hasOwn(ruleFlags(game), flag))
    .map(({ name }) => name);
  if (owners.length === 0) return;
  throw new InputError(`--${flag} is a rule of ${listed(owners)}${advice(owners[0])}`);
}

/** Refuses paths of which more than one is standard input. */
export function refuseSharedInput(paths: readonly (string | undefined)[]): void {
  if (paths.filter((path) => path === "-").length < 2) return;
  throw new InputError("Only one file can come from standard input.");
}

/** The rules that a command line sets, with their files read. */
export interface TypedRules {
  /** Only what was typed. */
  readonly given: GivenRules;
  /** The paths of those that are files, by key. */
  readonly paths: Readonly<Record<string, string>>;
  /** An error, with its file and line if it is a fault in the content of one of those. */
  place(error: unknown): unknown;
  /** All the rules, or such an error. */
  resolve(): Rules;
}

/** Reads a game's rules from the flags. */
export async function readRules(game: Game, args: Arguments): Promise<TypedRules> {
  const typed = Object.entries(game.rules).flatMap(([key, spec]) => {
    const rule = args.rule(flagOf(key));
    return rule === undefined ? [] : [{ key, spec, ...rule }];
  });
  const paths = Object.fromEntries(
    typed.filter(({ spec }) => takesFile(spec)).map(({ key, text }) => [key, text]),
  );
  refuseSharedInput(Object.values(paths));
  const given: Record<string, unknown> = {};
  const files = new Map<string, ReadFile>();
  for (const { key, spec, text, name } of typed) {
    if (!takesFile(spec)) {
      given[key] = parseRule(text, { key, spec, name });
      continue;
    }
    const { openInput } = await import("../input/open_input.ts");
    const input = await openInput(text);
    const { value, lines } = spec.kind === "file"
      ? spec.read(input)
      : (await import("../input/rule_table.ts")).readRuleTable(input, spec);
    given[key] = value;
    files.set(key, { input, lines });
  }
  const place = (error: unknown): unknown => placeEntry(error, files);
  const resolve = (): Rules => {
    try {
      return resolveRules(game, given);
    } catch (error) {
      throw place(error);
    }
  };
  return { given, paths, place, resolve };
}
