import type { RuleSpec } from "../engine/rule_spec.ts";
import { checkRule } from "../engine/rules.ts";
import { quote } from "../engine/text.ts";
import { checkWhole } from "../engine/whole_number.ts";
import { COMMON_COLUMNS, isRuleColumn } from "../log/columns.ts";
import type { GamePlugin, PlayerPlugin, Plugin } from "./definition.ts";

const KINDS = ["bot", "strategy", "game"];

// Names go into flags, file names, CSV cells and SQL, and must be safe in all of them.
const NAME = /^[a-z][a-z0-9_-]{0,39}$/;
const COLUMN = /^[a-z][a-z0-9_]{0,39}$/;
const RULE_KEY = /^[a-z][a-zA-Z0-9]{0,39}$/;
const RULE_VALUE = /^[a-z0-9][a-z0-9_-]{0,39}$/;

/** Whether a module's export is meant as a definition. */
export function isDefinition(value: unknown): value is Plugin {
  return KINDS.includes((Object(value) as Plugin).kind);
}

/** Throws for a player without a legal name, or without these methods. */
export function checkPlayer(player: PlayerPlugin, methods: readonly string[]): void {
  checkShape(player, methods);
}

function checkShape(definition: Plugin, methods: readonly string[]): void {
  need(
    typeof definition.name === "string" && NAME.test(definition.name),
    "A name is a lower-case letter, then such letters, digits, _ or -.",
  );
  for (const method of methods) {
    need(typeof Reflect.get(definition, method) === "function", `It needs a ${method}() method.`);
  }
}

/** Throws for a game that does not have the shape of the contract. */
export function checkGame(game: GamePlugin): void {
  checkShape(game, ["actors", "setup", "choose", "apply", "isOver", "measure"]);
  const { number, summary, rules, columns, measures } = game;
  checkWhole(number, { name: "Its number", min: 4, max: 2 ** 31 - 1 });
  need(typeof summary === "string", "It needs a summary.");
  need(Object(rules) === rules, "It needs rules, even if they are {}.");
  need(Array.isArray(columns), "It needs columns, even if they are [].");
  need(Object.keys(measures ?? {}).length > 0, "It needs at least one measure.");
  checkColumns(columns, COMMON_COLUMNS);
  checkColumns(Object.keys(measures), ["seed", "tick"]);
  for (const [name, kind] of Object.entries(measures)) {
    const isKind = ["binary", "whole", "text"].includes(kind);
    need(isKind, `The measure ${name} must be "binary", "whole" or "text", not ${quote(kind)}.`);
  }
  for (const [key, spec] of Object.entries(rules)) checkRuleSpec(key, spec);
}

function checkColumns(columns: readonly string[], taken: readonly string[]): void {
  columns.forEach((column, index) => {
    const isLegal = COLUMN.test(column) && !isRuleColumn(String(column));
    need(isLegal, `${quote(column)} must be in snake_case, and not start with rule_.`);
    const isFree = !taken.includes(column) && columns.indexOf(column) === index;
    need(isFree, `The column ${quote(column)} is already in use.`);
  });
}

function checkRuleSpec(key: string, spec: RuleSpec): void {
  need(RULE_KEY.test(key) && !(key in {}), `The rule ${quote(key)} needs a key in camelCase.`);
  need(typeof spec?.help === "string", `The rule ${key} needs help.`);
  if (spec.kind === "whole") {
    const isRange = [spec.min, spec.max].every(Number.isSafeInteger) && spec.min <= spec.max;
    need(isRange, `The rule ${key} needs a whole min and max.`);
  } else if (spec.kind === "choice") {
    const isList = Array.isArray(spec.values) && spec.values.length > 0;
    need(
      isList && spec.values.every((value) => typeof value === "string" && RULE_VALUE.test(value)),
      `The rule ${key} needs values, each one lower-case word.`,
    );
  } else {
    need(spec.kind === "switch", `The rule ${key} must be "whole", "switch" or "choice".`);
  }
  if (spec.kind === "switch" || spec.default !== undefined) checkRule(spec.default, { key, spec });
}

function need(condition: boolean, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}
