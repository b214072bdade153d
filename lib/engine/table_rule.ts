// The value of a table rule: a list of plain rows, each with a field for each declared column.
import { EntryError, InputError } from "./errors.ts";
import type { ColumnKind, TableRow, TableRule } from "./rule_spec.ts";
import { grouped, quote, suggestion } from "./text.ts";

// A table goes into one line of every log, and into each batch's record.
const MAX_CELLS = 1_000_000;

/** For each kind of column, whether a value is of that kind, and what an error calls such a value. */
export const COLUMN_KINDS: Readonly<
  Record<ColumnKind, { readonly noun: string; holds(value: unknown): boolean }>
> = {
  text: { noun: "text", holds: (value) => typeof value === "string" },
  whole: { noun: "a whole number", holds: Number.isSafeInteger },
  real: { noun: "a number", holds: Number.isFinite },
  switch: { noun: "true or false", holds: (value) => typeof value === "boolean" },
};

/** A column's name as headers are compared: `birthRate`, `birth_rate` and `Birth rate` are alike. */
export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[ _.-]/g, "");
}

/** The tables that `checkTable` has returned, with their rules. Being frozen, they stay legal. */
const checkedTables = new WeakMap<object, TableRule>();

/**
 * Returns a frozen copy of a legal table. Its fields are in the order of the declared columns, so
 * that the same content gives the same log, whoever wrote it. Such a copy is returned as it is.
 */
export function checkTable(
  value: unknown,
  { key, spec }: { key: string; spec: TableRule },
): readonly TableRow[] {
  const columns = Object.keys(spec.columns);
  if (!Array.isArray(value)) {
    throw new InputError((names) =>
      `${names.of(key)} must be a list of rows { ${columns.join(", ")} }, not ${quote(value)}.`
    );
  }
  if (checkedTables.get(value) === spec) return value;
  const mostRows = Math.floor(MAX_CELLS / columns.length);
  if (value.length > mostRows) {
    const problem = `a table holds at most ${grouped(MAX_CELLS)} cells.`;
    throw new EntryError(problem, { rule: key, entry: mostRows });
  }
  const table = Object.freeze(Array.from(value, (row, entry) => {
    const problem = problemWith(row, spec);
    if (problem !== undefined) throw new EntryError(problem, { rule: key, entry });
    const cells = columns.filter((column) => row[column] !== undefined)
      // -0 would not survive JSON.
      .map((column) => [column, row[column] === 0 ? 0 : row[column]]);
    return Object.freeze(Object.fromEntries(cells));
  }));
  checkedTables.set(table, spec);
  return table;
}

function problemWith(row: unknown, { columns, optional = [] }: TableRule): string | undefined {
  if (typeof row !== "object" || row === null || Array.isArray(row)) {
    return `a row must be like { ${Object.keys(columns).join(", ")} }, not ${quote(row)}.`;
  }
  const stranger = Object.keys(row).find((column) => !Object.hasOwn(columns, column));
  if (stranger !== undefined) {
    return `there is no column ${quote(stranger)}. ${suggestion(stranger, Object.keys(columns))}`;
  }
  for (const [column, kind] of Object.entries(columns)) {
    const cell = Reflect.get(row, column);
    const { noun, holds } = COLUMN_KINDS[kind];
    if (cell === undefined) {
      if (!optional.includes(column)) return `the row has no value for ${quote(column)}.`;
    } else if (!holds(cell)) return `${quote(column)} must be ${noun}, not ${quote(cell)}.`;
  }
}
