import type { InputFile, InputLine, InputRow } from "../engine/input_file.ts";
import { nearest, quote } from "../engine/text.ts";
import { CsvError, DELIMITERS, parseCsv } from "./csv_parser.ts";
import { fileFault } from "./file_fault.ts";

// One line of a list: a quoted cell, which may span lines, or else the line as it stands.
const LIST_ENTRY = /[ \t,;]*"([^"]*(?:""[^"]*)*)"[ \t,;]*(?:\n|$)|([^\n]*)(?:\n|$)/gy;
const CONTENT = /[^\s,;](?:.*[^\s,;])?/s;

/** The header of a table: its line, its delimiter and its cells in lower case. */
interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly names: readonly string[];
}

/** The one table reader: a user's text as an input file, however it was typed or saved. */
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

  table(required: readonly string[], optional: readonly string[] = []): InputRow[] | undefined {
    const lines = this.#text.split("\n");
    const columns = [...required, ...optional], header = findHeader(lines, { required, columns });
    if (header === undefined) return undefined;
    this.#checkHeader(header, columns);
    const rows = header.names.length === 1
      ? this.#readColumn(header)
      : this.#readRows(lines.slice(header.line).join("\n"), header);
    if (rows.length === 0) throw this.fault(header.line, "there are no rows under the header.");
    return rows;
  }

  #checkHeader({ line, names }: Header, columns: readonly string[]): void {
    for (const column of columns) {
      if (names.indexOf(column) !== names.lastIndexOf(column)) {
        throw this.fault(line, `the header has the column "${column}" twice.`);
      }
      if (names.includes(column)) continue;
      // Other columns are ignored, so a misspelt one would silently be lost.
      const slip = names.find((name) => name === `${column}s`) ??
        (column.length > 4 ? nearest(column, names) : undefined);
      if (slip !== undefined) {
        throw this.fault(line, `the column ${quote(slip)} is not read. Did you mean "${column}"?`);
      }
    }
  }

  // With one column nothing says which delimiter was meant, so each line is one cell.
  #readColumn({ line: headerLine, names: [name] }: Header): InputRow[] {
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

  #readRows(body: string, { line: headerLine, delimiter, names }: Header): InputRow[] {
    const rows: InputRow[] = [];
    const width = names.findLastIndex((name) => name !== "") + 1;
    let line = headerLine + 1;
    try {
      splitRows(body, delimiter, (cells, lastLine) => {
        if (cells.slice(width).some((cell) => cell !== "")) {
          throw this.fault(
            line,
            `the row has more cells than the header. Put a cell that holds ${quote(delimiter)} ` +
              "in double quotes.",
          );
        }
        if (cells.some((cell) => cell !== "")) {
          rows.push({ line, cells: Object.fromEntries(names.map((name, i) => [name, cells[i]])) });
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

// A title may hold a column's name too, so the header is the first line that holds the most.
function findHeader(
  lines: readonly string[],
  { required, columns }: { required: readonly string[]; columns: readonly string[] },
): Header | undefined {
  let best: Header | undefined, most = 0;
  for (const [index, text] of lines.entries()) {
    const lowered = text.toLowerCase();
    if (!required.every((column) => lowered.includes(column))) continue;
    if (columns.filter((column) => lowered.includes(column)).length <= most) continue;
    for (const delimiter of DELIMITERS) {
      const names = splitLine(lowered, delimiter);
      const isWhole = names.length > 1 || !DELIMITERS.some((other) => text.includes(other));
      const count = columns.filter((column) => names.includes(column)).length;
      if (isWhole && count > most && required.every((column) => names.includes(column))) {
        best = { line: index + 1, delimiter, names };
        most = count;
      }
    }
  }
  return best;
}

function splitLine(text: string, delimiter: string): string[] {
  let names: string[] = [];
  try {
    splitRows(text, delimiter, (cells) => names = cells);
  } catch {
    // Not a header under this delimiter.
  }
  return names;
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
