// Reads the file of a table rule. It finds the rows as it would in a team's file, and then turns
// each cell into a value of its column's kind.
import type { InputFile, InputRow, Reading } from "../engine/input_file.ts";
import type { ColumnKind, TableRule } from "../engine/rule_spec.ts";
import { columnKey } from "../engine/table_rule.ts";
import { listed, quote } from "../engine/text.ts";
import { type Notation, notationOf, readNumeral } from "./numerals.ts";
import { isNothing } from "./spelling.ts";

const MATCHING = { keyOf: columnKey };
const TOTAL = /^((grand )?total[es]?|sum(me|a)?|gesamt|totaal|all):?$/i;

/** The rows of a user's file, for `checkTable` to check. */
export function readRuleTable(input: InputFile, spec: TableRule): Reading {
  const rows = rowsUnderHeader(input, spec);
  const columns = Object.entries(spec.columns);
  const numerals = columns.filter(([, kind]) => kind === "whole" || kind === "real")
    .flatMap(([column]) => rows.map((row) => cellIn(row, column)));
  const notation = notationOf(numerals, rows[0].delimiter);
  const value = rows.map((row) =>
    Object.fromEntries(columns.map(([column, kind]) => {
      const refuse = (problem: string): Error =>
        input.fault(row.line, `in the column ${quote(column)}, ${problem}`);
      return [column, valueOf(cellIn(row, column), { kind, notation, refuse })];
    }))
  );
  if (endsWithTotals(value)) {
    throw input.fault(rows.at(-1)!.line, "this row holds the totals of those above it. Delete it.");
  }
  return { value, lines: rows.map(({ line }) => line) };
}

function rowsUnderHeader(input: InputFile, { columns, optional = [] }: TableRule): InputRow[] {
  const lowered = (names: readonly string[]): string[] => names.map((name) => name.toLowerCase());
  const required = Object.keys(columns).filter((column) => !optional.includes(column));
  const rows = input.table(lowered(required), lowered(optional), MATCHING);
  if (rows !== undefined) return rows;

  // The line that is most like the header shows which of the columns are missing.
  const [first] = input.table([], lowered(Object.keys(columns)), MATCHING) ?? [];
  const missing = required.filter((column) => !(column.toLowerCase() in (first?.cells ?? {})));
  const header = Object.keys(columns).join(",");
  const lines = input.list().map(({ line }) => line);
  if (first === undefined) {
    throw input.fault(lines[0], `the table needs a header row, such as ${header}.`);
  }
  throw input.fault(
    lines.findLast((line) => line < first.line)!,
    `the header lacks ${listed(missing.map(quote))}. The columns are ${header}.`,
  );
}

// A spreadsheet's row of totals would pass for one more town, as large as all the others.
function endsWithTotals(rows: readonly Record<string, unknown>[]): boolean {
  const last = Object.entries(rows.at(-1)!);
  const above = rows.slice(0, -1);
  const isSum = ([column, cell]: [string, unknown]): boolean => {
    const sum = above.reduce((sum, row) => sum + Number(row[column] ?? 0), 0);
    return typeof cell === "number" && Math.abs(cell - sum) < 1e-6 * Math.abs(cell);
  };
  return last.some(([, cell]) => TOTAL.test(String(cell))) && last.some(isSum);
}

function cellIn({ cells }: InputRow, column: string): string {
  return cells[column.toLowerCase()] ?? "";
}

function valueOf(
  cell: string,
  { kind, notation, refuse }: {
    kind: ColumnKind;
    notation: Notation;
    refuse(problem: string): Error;
  },
): unknown {
  // NA is a missing number, but it is also Namibia.
  if (kind === "text") return cell === "" ? undefined : cell;
  if (isNothing(cell)) return undefined;
  if (kind !== "switch") return readNumeral(cell, { notation, isWhole: kind === "whole", refuse });
  if (/^(yes|true|1)$/i.test(cell)) return true;
  if (/^(no|false|0)$/i.test(cell)) return false;
  throw refuse(`${quote(cell)} is neither yes nor no.`);
}
