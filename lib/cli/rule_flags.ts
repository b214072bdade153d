import { EntryError, InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import type { GivenRules, Rules, RuleSpec } from "../engine/rule_spec.ts";
import { flagOf, parseRule, resolveRules } from "../engine/rules.ts";
import type { InputFile } from "../engine/input_file.ts";
import { grouped, listed } from "../engine/text.ts";
import type { Arguments, Flag, Flags } from "./arguments.ts";

/** A game's rules as flags. */
export function ruleFlags(game: Game): Flags {
  const entries = Object.entries(game.rules);
  return Object.fromEntries(entries.map(([key, spec]) => [flagOf(key), flagFor(spec)]));
}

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

function flagFor(spec: RuleSpec): Flag {
  if (spec.kind === "file") return { value: "FILE", help: spec.help };
  if (spec.kind === "switch") {
    return { value: "yes|no", help: `${spec.help} (default ${spec.default ? "yes" : "no"})` };
  }
  const show = (value: unknown): string =>
    spec.kind === "whole" ? grouped(Number(value)) : String(value);
  const range = spec.kind === "choice"
    ? spec.values.join(", ")
    : `${show(spec.min)}..${show(spec.max)}`;
  const usual = spec.default === undefined ? "" : `; default ${show(spec.default)}`;
  const help = `${spec.help} (${range}${usual})`;
  if (spec.kind === "choice") return { value: spec.joined ? "NAME[+NAME]" : "NAME", help };
  return { value: spec.kind === "whole" ? "N" : "X", help };
}

/** The rules that a command line sets, with their files read. */
export interface TypedRules {
  /** Only what was typed. */
  readonly given: GivenRules;
  /** Resolves these and `more` rules. A fault in a file's content names its file and line. */
  resolve(more?: GivenRules): Rules;
}

/** Reads a game's rules from the flags. */
export async function readRules(game: Game, args: Pick<Arguments, "rule">): Promise<TypedRules> {
  const given: Record<string, unknown> = {};
  const files = new Map<string, { input: InputFile; lines: readonly number[] }>();
  const typed = Object.entries(game.rules).filter(([key]) => args.rule(flagOf(key)) !== undefined);
  const fileKeys = typed.filter(([, { kind }]) => kind === "file").map(([key]) => key);
  refuseSharedInput(fileKeys.map((key) => args.rule(flagOf(key))));
  for (const [key, spec] of typed) {
    const text = args.rule(flagOf(key))!;
    if (spec.kind !== "file") {
      given[key] = parseRule(text, { key, spec });
      continue;
    }
    const { openInput } = await import("../input/open_input.ts");
    const input = await openInput(text), { value, lines } = spec.read(input);
    given[key] = value;
    files.set(key, { input, lines });
  }
  return {
    given,
    resolve(more = {}) {
      try {
        return resolveRules(game, given, more);
      } catch (error) {
        if (!(error instanceof EntryError && files.has(error.rule))) throw error;
        const { input, lines } = files.get(error.rule)!;
        throw input.fault(lines[error.entry], error.problem);
      }
    },
  };
}
