// Every command that lockstep prints, in a terminal or on a page, is written here.
import type { Game } from "../engine/game.ts";
import { flagOf, formatRule } from "../engine/names.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { shellWord } from "../engine/text.ts";
import { flagNameOf, flagsOf, type Options } from "./option.ts";
import { RUN_FLAGS, RUN_OPTIONS, type RunRequest } from "./run.ts";
import { COMMON_FLAGS } from "./shared.ts";

/** A flag's name, and its value as it is typed. One that takes no value has an empty one. */
export type FlagUse = readonly [name: string, value: string];

/** A command about a game, less its files. */
export interface Call {
  readonly command: string;
  readonly rules: GivenRules;
  readonly flags: readonly FlagUse[];
  /** All the flags that the command has, whose names a rule cannot take. */
  readonly ownFlags: readonly string[];
}

/** The files that a command names. */
export interface Paths {
  readonly plugins: readonly string[];
  /** By key. A file rule that is not here is `FILE`. */
  readonly rules?: Readonly<Record<string, string>>;
}

/** What a command must know of its game. */
export interface NamedGame {
  readonly name: string;
  /** The rules that have a name, each with its default if it has one. */
  readonly defaults: Readonly<Record<string, unknown>>;
}

/** What a command must know of this game. */
export function namedGame({ name, rules }: Game): NamedGame {
  const defaults = Object.entries(rules).map(([key, spec]) => [key, Reflect.get(spec, "default")]);
  return { name, defaults: Object.fromEntries(defaults) };
}

/** What follows `--set` to leave a rule at its default: only its name, if that cannot be typed. */
export function typedDefault(key: string, value: unknown): string {
  const canBeTyped = value !== undefined && typeof value !== "object";
  return canBeTyped ? `${flagOf(key)}=${formatRule(value)}` : flagOf(key);
}

/** The paths of a command that is stored or shown on a page, where none may be recorded. */
export function hiddenPaths(plugins: readonly unknown[]): Paths {
  return { plugins: plugins.map(() => "FILE") };
}

/** The call that makes a request, which has these options and perhaps some rules. */
export function callOf(
  command: string,
  { options, request }: { options: Options; request: { readonly rules?: GivenRules } },
): Call {
  const flags = Object.entries(options).flatMap(([key, option]) => {
    const value = Reflect.get(request, key);
    const words = value === undefined ? [] : option.write(value);
    return words.map((word): FlagUse => [flagNameOf(key, option), word]);
  });
  return { command, rules: request.rules ?? {}, flags, ownFlags: Object.keys(flagsOf(options)) };
}

/** The call that plays one seed. */
export function runCall(rules: GivenRules, request: RunRequest): Call {
  const call = callOf("run", { options: RUN_OPTIONS as Options, request: { ...request, rules } });
  return { ...call, ownFlags: Object.keys(RUN_FLAGS) };
}

/** A call as a shell takes it: the command with its game, and then flag by flag. */
export function commandParts(
  { command, rules, flags, ownFlags }: Call,
  { game, paths }: { game: NamedGame; paths: Paths },
): string[] {
  const taken = new Set([...ownFlags, ...Object.keys(COMMON_FLAGS), "format"]);
  // Seeded threads are recorded as two rules, and typed as two flags.
  const isThreadFlag = (key: string): boolean =>
    rules.threads === "seeded" && (key === "threads" || key === "locks");
  const ruleUses = Object.entries(rules).map(([key, value]): FlagUse => {
    const flag = flagOf(key);
    const word = paths.rules?.[key] ?? formatRule(value);
    // Text that starts like a flag would be taken for one, and here no value stands for a switch.
    const needsSet = word === "" || word.startsWith("--") || taken.has(flag) && !isThreadFlag(key);
    return needsSet ? ["set", `${flag}=${word}`] : [flag, word];
  });
  const own = [...flags, ...paths.plugins.map((path): FlagUse => ["plugin", path])];
  const uses = [...ruleUses, ...own];

  // A flag that is named like a rule is the command's only if that rule is given in another way.
  const given = uses.filter(([name]) => name === "set" || name === "vary")
    .map(([, value]) => value.split("=")[0]);
  const used = [
    ...own.map(([name]) => name),
    ...uses.some(([name]) => name === "set") ? ["set"] : [],
  ];
  const unset = Object.entries(game.defaults)
    .filter(([key]) => used.includes(flagOf(key)) && !given.includes(flagOf(key)))
    .map(([key, value]): FlagUse => ["set", typedDefault(key, value)]);
  return [
    `lockstep ${command} ${game.name}`,
    ...[...unset, ...uses].map(([name, value]) => `--${name}${value && ` ${shellWord(value)}`}`),
  ];
}
