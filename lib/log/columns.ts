import type { Cell } from "../engine/data.ts";
import { flagOf, formatRule } from "../engine/names.ts";

const RULE_PREFIX = "rule_";

/** The columns that say which run and which moment a row belongs to. */
export const RUN_COLUMNS: readonly string[] = ["timestamp", "game", "seed", "tick"];

/** The columns that an event of any game fills. */
export const EVENT_COLUMNS: readonly string[] = ["role", "id", "action", "detail"];

/** The columns that every game's log starts with. */
export const COMMON_COLUMNS: readonly string[] = [...RUN_COLUMNS, ...EVENT_COLUMNS];

/** The column of a rule that a batch varies: `giveUp` has `rule_give_up`. */
export function ruleColumn(key: string): string {
  return RULE_PREFIX + flagOf(key).replace(/[-.]/g, "_");
}

/** Whether a column is named as a varied rule's is. */
export function isRuleColumn(column: string): boolean {
  return column.startsWith(RULE_PREFIX);
}

/** A rule's value in its column: as it is typed, but a number as a number. */
export function ruleCell(value: unknown): NonNullable<Cell> {
  return typeof value === "number" ? value : formatRule(value);
}
