import { ownOf } from "./data.ts";
import { InputError } from "./errors.ts";
import type { Game } from "./game.ts";
import { AS_FLAGS, flagOf, nameOf, type Names, spell, type Words } from "./names.ts";
import { isIdleParameter, isPlaying } from "./players.ts";
import type { ChoiceRule, FileRule, GivenRules, Rules, RuleSpec, TableRule } from "./rule_spec.ts";
import { playerOf, settingsOf } from "./settings.ts";
import { checkTable } from "./table_rule.ts";
import { grouped, quote, suggestion } from "./text.ts";
import { checkReal, checkWhole, parseReal, parseWhole } from "./numbers.ts";

// Text goes into every printed command, and a system takes only so long a command.
const MAX_TEXT_LENGTH = 10_000;

/** What follows the refusal of a name that a plug-in could define. */
export function pluginHint(names: Names): string {
  return `If a plug-in defines it, ${names.either("add it to plugins", "add --plugin FILE")}.`;
}

/**
 * Checks the given rules and fills in the defaults. The result is plain data in the order of the
 * declaration, without the rules that are unset or that a file replaces, so it resolves to itself.
 * `varied` has the rules that differ among an experiment's runs.
 */
export function resolveRules(game: Game, fixed: GivenRules = {}, varied: GivenRules = {}): Rules {
  checkRecord(fixed, "The rules");
  const given = { ...fixed, ...varied };
  const replaced = replacedRules(game, given);
  const rules: Record<string, unknown> = {};
  for (const [key, spec] of Object.entries(game.rules)) {
    if (given[key] !== undefined) rules[key] = checkRule(given[key], { key, spec });
    else if (replaced.has(key) || isIdleParameter(key, { game, rules })) continue;
    else if ("default" in spec && spec.default !== undefined) rules[key] = defaultOf({ key, spec });
  }
  refuseIdleParameters(game, { rules, varied });
  game.validateRules?.(rules);
  return rules;
}

/**
 * The same rules with their tables checked. Resolving them for each of many combinations then takes
 * no time for a table, however many rows it has.
 */
export function withCheckedTables(game: Game, given: GivenRules): GivenRules {
  const tables = Object.entries(game.rules).flatMap(([key, spec]) =>
    spec.kind === "table" && given[key] !== undefined
      ? [[key, checkTable(given[key], { key, spec })]]
      : []
  );
  return { ...given, ...Object.fromEntries(tables) };
}

// Where the players vary, a parameter may be meant for another of the runs.
function refuseIdleParameters(game: Game, { rules, varied }: Record<string, Rules>): void {
  const idle = Object.keys(rules).find((key) => isIdleParameter(key, { game, rules }));
  if (idle === undefined || game.playerKind!.rule in varied) return;
  const { noun, rule } = game.playerKind!;
  const [name] = idle.split(".");
  throw new InputError((names) => {
    const cause = isPlaying(name, { game, rules })
      ? `${names.of(rule)} gives the ${noun} ${name} a setting for it.`
      : `the ${noun} ${name} is not playing. Name it in ${names.of(rule)}.`;
    return `${names.of(idle)} would change nothing, as ${cause}`;
  });
}

/** Refuses what is no object of named values. A `Map` or an array would pass for an empty one. */
export function checkRecord(value: unknown, name: Words): void {
  if (Object(value) === value && !(Symbol.iterator in Object(value))) return;
  throw new InputError((names) =>
    `${spell(name, names)} must be an object like { name: value }, not ${quote(value)}.`
  );
}

function replacedRules(game: Game, given: GivenRules): Set<string> {
  const replaced = new Set<string>();
  for (const [key, value] of Object.entries(given)) {
    const { spec } = ruleOf(game, key);
    if (!takesFile(spec) || value === undefined) continue;
    for (const other of spec.replaces ?? []) {
      if (given[other] !== undefined) {
        throw new InputError((names) =>
          `${names.of(key)} replaces ${names.of(other)}: give only one of them.`
        );
      }
      replaced.add(other);
    }
  }
  return replaced;
}

/** A rule's key with its declaration. */
export interface NamedRule {
  readonly key: string;
  readonly spec: RuleSpec;
}

/** The rule with that key, or an error that lists the game's rules. */
export function ruleOf(game: Game, key: string): NamedRule {
  if (Object.hasOwn(game.rules, key)) return { key, spec: game.rules[key] };
  const hint = suggestion(key, Object.keys(game.rules));
  throw new InputError(`${game.name} has no rule ${quote(key)}. ${hint}`);
}

/** Whether a rule's flag takes a file, whose content is then the rule's value. */
export function takesFile(spec: RuleSpec): spec is FileRule | TableRule {
  return spec.kind === "file" || spec.kind === "table";
}

/** Each table rule's default rows, which are checked only once. */
const defaultTables = new WeakMap<TableRule, unknown>();

function defaultOf({ key, spec }: NamedRule): unknown {
  const value = Reflect.get(spec, "default");
  if (spec.kind !== "table" || value === undefined) return value;
  if (!defaultTables.has(spec)) defaultTables.set(spec, checkTable(value, { key, spec }));
  return defaultTables.get(spec);
}

/** Whether a checked value is its rule's default. Tables are compared by their content. */
export function isDefault(value: unknown, rule: NamedRule): boolean {
  return JSON.stringify(value) === JSON.stringify(defaultOf(rule));
}

/** Returns a rule's value if it is a legal one. */
export function checkRule(value: unknown, { key, spec }: NamedRule): unknown {
  const name = nameOf(key);
  switch (spec.kind) {
    case "whole":
      return checkWhole(value, { name, min: spec.min, max: spec.max });
    case "real":
      return checkReal(value, { name, min: spec.min, max: spec.max });
    case "switch":
      if (typeof value === "boolean") return value;
      throw new InputError((names) =>
        `${names.of(key)} must be true or false, not ${quote(value)}.`
      );
    case "choice":
      return checkChoice(value, { name, ...spec });
    case "text":
      return checkText(value, name);
    case "table":
      return checkTable(value, { key, spec });
    case "file":
      return spec.check(value);
  }
}

/** Reads a rule's value as it is typed on the command line, where it has that `name`. */
export function parseRule(
  text: string,
  { key, spec, name = AS_FLAGS.of(key) }: NamedRule & { name?: string },
): unknown {
  const word = text.trim().toLowerCase();
  switch (spec.kind) {
    case "whole":
      return parseWhole(text, { name, min: spec.min, max: spec.max });
    case "real":
      return parseReal(text, { name, min: spec.min, max: spec.max });
    case "switch":
      return checkChoice(word, { name, values: ["yes", "no"] }) === "yes";
    case "choice":
      return checkChoice(word, { name, ...spec });
    case "text":
      return checkText(text, name);
    case "table":
    case "file":
      throw new InputError(`${name} takes a file, so its value cannot be typed here.`);
  }
}

function checkText(value: unknown, name: Words): string {
  if (typeof value === "string" && value.length <= MAX_TEXT_LENGTH) return value;
  const wanted = `text of at most ${grouped(MAX_TEXT_LENGTH)} characters`;
  throw new InputError((names) => `${spell(name, names)} must be ${wanted}, not ${quote(value)}.`);
}

/**
 * Returns a value that is one of the `values`, or throws an error that lists them. In an `open`
 * choice, a name may have settings.
 */
export function checkChoice(
  value: unknown,
  { name, values, joined, open, parameters, hints }: Omit<ChoiceRule, "kind" | "help"> & {
    name: Words;
  },
): string {
  for (const part of joined && typeof value === "string" ? value.split("+") : [value]) {
    const chosen = open && typeof part === "string" ? playerOf(part) : part;
    if (typeof chosen === "string" && values.includes(chosen)) {
      if (chosen === part) continue;
      readSettings(String(part), { parameters: ownOf(parameters, chosen), name });
      continue;
    }
    const known = suggestion(String(chosen), values);
    throw new InputError((names) => {
      if (joined && String(chosen).includes(",")) {
        return `${spell(name, names)} cannot be ${quote(chosen)}. Join the names with +.`;
      }
      const hint = open ? ` ${ownOf(hints, String(chosen)) ?? pluginHint(names)}` : "";
      return `${spell(name, names)} cannot be ${quote(chosen)}. ${known}${hint}`;
    });
  }
  return value as string;
}

/** The values of an entry's settings, by key. */
export function readSettings(entry: string, options: Parameters<typeof settingsOf>[1]): Rules {
  const values = [...settingsOf(entry, options)].map(([key, text]) => {
    const name = `${flagOf(key)} in ${quote(entry)}`;
    return [key, parseRule(text, { key, spec: options.parameters![key], name })];
  });
  return Object.fromEntries(values);
}
