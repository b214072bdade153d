/** How the cells of a column are laid out. */
export interface ColumnLayout {
  readonly width: number;
  /** Numbers go to the right, and words to the left. */
  readonly isNumeric: boolean;
}

/** The columns that fit a header and the rows under it. */
export function fitColumns([header, ...rows]: readonly (readonly string[])[]): ColumnLayout[] {
  return header.map((title, i) => ({
    width: rows.reduce((width, row) => Math.max(width, row[i].length), title.length),
    isNumeric: rows.every((row) => /^( *[-+<>]?\d|baseline$|$)/.test(row[i])),
  }));
}

/** A header and the rows under it, as lines in the columns that fit them. */
export function alignTable(table: readonly (readonly string[])[]): string[] {
  const columns = fitColumns(table);
  return table.map((row) => alignRow(row, columns));
}

/** A row as a line. A cell that is too wide pushes the rest along. */
export function alignRow(cells: readonly string[], columns: readonly ColumnLayout[]): string {
  const padded = columns.map(({ width, isNumeric }, i) =>
    isNumeric ? cells[i].padStart(width) : cells[i].padEnd(width)
  );
  return padded.join("  ").trimEnd();
}
