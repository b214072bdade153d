import type { InputFile, InputLine, InputRow, Matching } from "../engine/input_file.ts";
import { nearest, quote } from "../engine/text.ts";
import { CsvError, parseCsv } from "./csv_parser.ts";
import { fileFault } from "./file_fault.ts";
import { findHeader, hasNoDelimiter, type Header } from "./header.ts";
import { unquotedRow } from "./split_row.ts";

// One line of a list: a quoted cell, which may span lines, or else the line as it stands.
const LIST_ENTRY = /[ \t,;]*"([^"]*(?:""[^"]*)*)"[ \t,;]*(?:\n|$)|([^\n]*)(?:\n|$)/gy;
const CONTENT = /[^\s,;](?:.*[^\s,;])?/s;

/** A user's text as an input file, however it was typed or saved. */
export class TextFile implements InputFile {
  readonly #name: string;
  readonly #text: string;

  /** `text` has `\n` line ends, and `name` is what errors call the file. */
  constructor(text: string, name: string) {
    // A table pasted from a web page or a chat may come between Markdown's fences.
    this.#text = text.replace(/^```\w*$/gm, "");
    this.#name = name;
  }

  fault(line: number, problem: string): Error {
    return fileFault(problem, { name: this.#name, line });
  }

  list(): InputLine[] {
    const entries: InputLine[] = [];
    let line = 1;
    for (const [whole, quoted, bare] of this.#text.matchAll(LIST_ENTRY)) {
      const text = quoted?.replaceAll('""', '"').trim() ?? CONTENT.exec(bare)?.[0] ?? "";
      const isHint = line === 1 && /^"?sep=.?"?\s*$/i.test(whole); // Excel's note of the delimiter.
      if (text !== "" && !isHint) entries.push({ line, text, isBare: quoted === undefined });
      line += quoted === undefined ? 1 : quoted.split("\n").length;
    }
    return entries;
  }

  table(
    required: readonly string[],
    optional: readonly string[] = [],
    matching: Matching = {},
  ): InputRow[] | undefined {
    const lines = this.#text.split("\n");
    const header = findHeader(lines, { required, optional, ...matching });
    if (header === undefined) return undefined;
    this.#checkHeader(header, [...required, ...optional]);
    const [text, ...body] = lines.slice(header.above);
    const rows = hasNoDelimiter(text)
      ? this.#readColumn(header)
      : this.#readRows(isOneCell(text, header) ? body.map(unquotedRow) : body, header);
    if (rows.length === 0) {
      throw this.fault(header.above + 1, "there are no rows under the header.");
    }
    return rows;
  }

  #checkHeader({ above, columns: names }: Header, columns: readonly string[]): void {
    const line = above + 1;
    const unread = names.filter((name) => !columns.includes(name));
    for (const column of columns) {
      if (names.indexOf(column) !== names.lastIndexOf(column)) {
        throw this.fault(line, `the header has the column "${column}" twice.`);
      }
      if (names.includes(column)) continue;
      // Other columns are ignored, so a misspelt one would silently be lost.
      const slip = unread.find((name) => name === `${column}s`) ??
        (column.length > 4 ? nearest(column, unread) : undefined);
      if (slip !== undefined) {
        throw this.fault(line, `the column ${quote(slip)} is not read. Did you mean "${column}"?`);
      }
    }
  }

  // With one column nothing says which delimiter was meant, so each line is one cell.
  #readColumn({ above, columns: [name] }: Header): InputRow[] {
    const headerLine = above + 1;
    const entries = this.list();
    if (entries.filter(({ line }) => line < headerLine).length > 1) {
      throw this.fault(
        headerLine,
        `"${name}" is read as the header, so the lines above it would be lost. Make it the first ` +
          "line, or leave only a title above it.",
      );
    }
    return entries
      .filter(({ line }) => line > headerLine)
      .map(({ line, text, isBare }) => ({ line, cells: { [name]: text }, isBare }));
  }

  #readRows(body: readonly string[], { above, delimiter, columns: names }: Header): InputRow[] {
    const headerLine = above + 1;
    const rows: InputRow[] = [];
    let line = headerLine + 1;
    try {
      splitRows(body.join("\n"), delimiter, (cells, lastLine) => {
        if (cells.slice(names.length).some((cell) => cell !== "")) {
          throw this.fault(
            line,
            `the row has more cells than the header. Put a cell that holds ${quote(delimiter)} ` +
              "in double quotes.",
          );
        }
        if (cells.some((cell) => cell !== "")) {
          const named = Object.fromEntries(names.map((name, i) => [name, cells[i]]));
          rows.push({ line, cells: named, delimiter });
        }
        line = headerLine + lastLine + 1;
      });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      throw this.fault(
        line,
        "a cell that starts with a double quote must end with one. Write a quote inside it twice.",
      );
    }
    return rows;
  }
}

// Whether a spreadsheet took the whole of a header of several columns for one cell.
function isOneCell(text: string, { columns }: Header): boolean {
  return columns.length > 1 && unquotedRow(text) !== text;
}

function splitRows(
  text: string,
  delimiter: string,
  take: (cells: string[], lastLine: number) => void,
): void {
  parseCsv(text, {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    on_record(cells: string[], { lines }) {
      take(cells.map((cell) => cell.trim()), lines);
      return null;
    },
  });
}
