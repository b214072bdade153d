import type { MeasureKind, MeasureKinds } from "../engine/data.ts";
import type { RuleSpec, TableRule } from "../engine/rule_spec.ts";
import { checkRule } from "../engine/rules.ts";
import { COLUMN_KINDS, columnKey } from "../engine/table_rule.ts";
import { listed, nearest, quote } from "../engine/text.ts";
import { checkWhole } from "../engine/numbers.ts";
import { COMMON_COLUMNS, isRuleColumn } from "../log/columns.ts";
import type {
  GamePlugin,
  MeasurePlugin,
  PlayerPlugin,
  Plugin,
  ProgramPlugin,
} from "./definition.ts";

const KINDS = ["bot", "strategy", "game", "program", "measure"];
const MEASURE_KINDS: readonly MeasureKind[] = ["binary", "whole", "real", "text"];

/** Every field of the contract. */
export const GAME_FIELDS: readonly (keyof GamePlugin)[] = [
  "name",
  "number",
  "variantOf",
  "players",
  "summary",
  "rules",
  "columns",
  "measures",
  "actors",
  "setup",
  "choose",
  "apply",
  "isOver",
  "measure",
  "turns",
  "examples",
  "describeMeasure",
  "validateRules",
  "prepareRules",
  "isInPlay",
  "viewFor",
  "describeEvent",
  "narrateRun",
  "playerKind",
  "conditionKeys",
  "recallChoice",
  "frame",
  "loadKeyboard",
  "loadKernel",
  "loadThreads",
  "loadClassic",
];
const PROGRAM_FIELDS: readonly (keyof ProgramPlugin)[] = [
  "kind",
  "name",
  "summary",
  "rules",
  "validateRules",
  "shared",
  "threads",
  "repeats",
  "run",
  "always",
  "atEnd",
  "measures",
  "measure",
  "describeMeasure",
];
const RULE_FIELDS = ["kind", "help", "default", "min", "max", "values", "joined", "open"];
const TABLE_FIELDS = ["kind", "help", "default", "columns", "optional", "replaces"];

// Names go into flags, file names, CSV cells and SQL, and must be safe in all of them.
const NAME = /^[a-z][a-z0-9_-]{0,39}$/;
const COLUMN = /^[a-z][a-z0-9_]{0,39}$/;
const RULE_KEY = /^[a-z][a-zA-Z0-9]{0,39}$/;
const RULE_VALUE = /^[a-z0-9][a-z0-9_-]{0,39}$/;
const TABLE_COLUMN = /^\p{L}([\p{L}\p{N}_ .-]{0,38}[\p{L}\p{N}_])?$/u;

/** Whether a module's export is meant as a definition. */
export function isDefinition(value: unknown): value is Plugin {
  return KINDS.includes((Object(value) as Plugin).kind);
}

/** The definitions among a module's exports, each once. */
export function definitionsIn(module: Record<string, unknown>): Plugin[] {
  return [...new Set(Object.values(module).flat().filter(isDefinition))];
}

// Each check below throws for what cannot be used, and returns a warning for each unknown field.

/** Checks a player, which needs these methods. */
export function checkPlayer(player: PlayerPlugin, methods: readonly string[]): string[] {
  checkShape(player, methods);
  const parameters = Object.entries(player.parameters ?? {});
  return [
    ...strangersIn(player, ["kind", "name", "game", "parameters", ...methods]),
    ...parameters.flatMap(([key, spec]) => {
      need(spec?.default !== undefined, `The parameter ${key} needs a default.`);
      return checkRuleSpec(key, spec);
    }),
  ];
}

/** Checks a measure on a game's events. */
export function checkMeasure({ measure }: MeasurePlugin): string[] {
  checkShape(measure, ["update"]);
  checkMeasureKinds({ [measure.name]: measure.kind });
  return strangersIn(measure, ["name", "game", "kind", "help", "initial", "update", "value"]);
}

/** Checks a game. */
export function checkGame(game: GamePlugin): string[] {
  const { number, summary = "", rules, columns = [], measures, turns } = game;
  const hasActors = turns === undefined && (game.actors ?? game.choose) !== undefined;
  checkShape(game, [
    ...hasActors ? ["actors", "choose"] : [],
    "setup",
    "apply",
    "isOver",
    "measure",
  ]);
  if (number !== undefined) checkWhole(number, { name: "Its number", min: 4, max: 2 ** 31 - 1 });
  need(typeof summary === "string", "Its summary must be text.");
  need(Object(rules) === rules, "It needs rules, even if they are {}.");
  checkReplaced(rules);
  need(Array.isArray(columns), "Its columns must be a list.");
  checkColumns(columns, COMMON_COLUMNS);
  if (typeof measures !== "function") checkMeasureKinds(measures);
  if (turns !== undefined) {
    const hasBoth = typeof turns.toMove === "function" && typeof turns.legalMoves === "function";
    need(hasBoth, "Its turns need a toMove() and a legalMoves() method.");
    const hasView = turns.imagine === undefined || turns.view !== undefined;
    need(hasView, "Its turns have an imagine(), and so need a view() that hides something.");
    const hasFrame = turns.moveAt === undefined || game.frame !== undefined;
    need(hasFrame, "Its turns have a moveAt(), and so it needs a frame() to click on.");
    need(!("bots" in rules), "It has turns, and so gets the rule bots by itself.");
  }
  return [
    ...strangersIn(game, ["kind", ...GAME_FIELDS]),
    ...strangersIn(turns ?? {}, ["toMove", "legalMoves", "view", "imagine", "isSecret", "moveAt"]),
    ...Object.entries(rules).flatMap(([key, spec]) => checkRuleSpec(key, spec)),
  ];
}

/** Checks what a threaded program has that a game has not. */
export function checkProgram(program: ProgramPlugin): string[] {
  const { rules = {}, measures, repeats, run, atEnd } = program;
  const checks = ["always", "atEnd"].filter((check) => Reflect.get(program, check) !== undefined);
  const hasMeasures = (measures ?? program.measure) !== undefined;
  checkShape(program, ["shared", "run", ...checks, ...hasMeasures ? ["measure"] : []]);
  need(program.threads !== undefined, "It needs threads: their number, or a list of their names.");
  need(!hasMeasures || measures !== undefined, "It has a measure() method, and so needs measures.");
  need(Object(rules) === rules, "Its rules must be an object.");
  need(!("steps" in rules), "It is a program, and so gets the rule steps by itself.");
  need(
    run.constructor.name === "Function",
    "Its run() must be a plain function, with no yield or await: each use of shared is a step.",
  );
  const isEndless = repeats === true && atEnd !== undefined;
  return [
    ...strangersIn(program, PROGRAM_FIELDS),
    ...isEndless ? ["repeats for ever, so its atEnd() is never checked."] : [],
  ];
}

/** Returns the declaration of a game's measures, if it is a legal one. */
export function checkMeasureKinds(measures: MeasureKinds): MeasureKinds {
  need(Object.keys(measures ?? {}).length > 0, "It needs at least one measure.");
  checkColumns(Object.keys(measures), ["seed", "tick"]);
  for (const [name, kind] of Object.entries(measures)) {
    const kinds = listed(MEASURE_KINDS.map(quote), "or");
    need(MEASURE_KINDS.includes(kind), `The measure ${name} must be ${kinds}, not ${quote(kind)}.`);
  }
  return measures;
}

/** Checks the name of a definition. */
export function checkName(name: unknown): void {
  need(
    typeof name === "string" && NAME.test(name),
    "A name is a lower-case letter, then such letters, digits, _ or -, 40 in all at most.",
  );
}

function checkShape(definition: { name: string }, methods: readonly string[]): void {
  checkName(definition.name);
  for (const method of methods) {
    const problem = `It needs ${/^[aeiou]/.test(method) ? "an" : "a"} ${method}() method.`;
    need(typeof Reflect.get(definition, method) === "function", problem);
  }
}

// A class keeps its own helpers in fields, so there only a near miss is worth a word.
function strangersIn(object: object, known: readonly string[]): string[] {
  return Object.keys(object).filter((field) => !known.includes(field)).flatMap((field) => {
    const meant = nearest(field, known);
    if (meant === undefined && object.constructor !== Object) return [];
    const hint = meant === undefined ? "" : ` Did you mean ${meant}?`;
    return `has the field ${quote(field)}, which lockstep does not read.${hint}`;
  });
}

function checkColumns(columns: readonly string[], taken: readonly string[]): void {
  columns.forEach((column, index) => {
    const isLegal = COLUMN.test(column) && !isRuleColumn(String(column));
    need(isLegal, `${quote(column)} must be in snake_case, and not start with rule_.`);
    const isFree = !taken.includes(column) && columns.indexOf(column) === index;
    need(isFree, `The column ${quote(column)} is already in use.`);
  });
}

function checkRuleSpec(key: string, spec: RuleSpec): string[] {
  need(RULE_KEY.test(key) && !(key in {}), `The rule ${quote(key)} needs a key in camelCase.`);
  need(typeof spec?.help === "string", `The rule ${key} needs help.`);
  if (spec.kind === "whole") {
    const isRange = [spec.min, spec.max].every(Number.isSafeInteger) && spec.min <= spec.max;
    need(isRange, `The rule ${key} needs a whole min and max.`);
  } else if (spec.kind === "real") {
    const isRange = [spec.min, spec.max].every(Number.isFinite) && spec.min <= spec.max;
    need(isRange, `The rule ${key} needs a finite min and max.`);
  } else if (spec.kind === "choice") {
    const isList = Array.isArray(spec.values) && spec.values.length > 0;
    need(
      isList && spec.values.every((value) => typeof value === "string" && RULE_VALUE.test(value)),
      `The rule ${key} needs values, each one lower-case word.`,
    );
  } else if (spec.kind === "table") {
    checkTableSpec(key, spec);
  } else {
    need(
      spec.kind === "switch" || spec.kind === "text",
      `The rule ${key} must be "whole", "real", "switch", "choice", "text" or "table".`,
    );
  }
  if (spec.kind === "switch" || spec.default !== undefined) checkRule(spec.default, { key, spec });
  return strangersIn(spec, spec.kind === "table" ? TABLE_FIELDS : RULE_FIELDS);
}

function checkTableSpec(key: string, { columns, optional = [] }: TableRule): void {
  const names = Array.isArray(columns) ? [] : Object.keys(columns ?? {});
  need(names.length > 0, `The rule ${key} needs columns, like { town: "text", people: "whole" }.`);
  const kinds = Object.keys(COLUMN_KINDS);
  for (const name of names) {
    const column = `The column ${quote(name)} of the rule ${key}`;
    need(TABLE_COLUMN.test(name) && !(name in {}), `${column} needs a plain word as its name.`);
    const first = names.find((other) => columnKey(other) === columnKey(name));
    need(first === name, `${column} differs from ${quote(first)} only in letter case or spacing.`);
    need(
      kinds.includes(columns[name]),
      `${column} must be ${listed(kinds.map(quote), "or")}, not ${quote(columns[name])}.`,
    );
  }
  need(
    Array.isArray(optional) && optional.every((name) => names.includes(name)) &&
      names.some((name) => !optional.includes(name)),
    `The rule ${key} needs some of its columns, but not all, as optional, not ${quote(optional)}.`,
  );
}

function checkReplaced(rules: GamePlugin["rules"]): void {
  for (const [key, spec] of Object.entries(rules)) {
    const replaced = spec?.kind === "table" ? spec.replaces ?? [] : [];
    need(
      Array.isArray(replaced) && replaced.every((other) => other !== key && other in rules),
      `The rule ${key} can replace only a list of the other rules, not ${quote(replaced)}.`,
    );
    need(
      replaced.length === 0 || spec.default === undefined,
      `The rule ${key} has default rows, so the rules that it replaces would never apply.`,
    );
  }
}

function need(condition: boolean, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}
