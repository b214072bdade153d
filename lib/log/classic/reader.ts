import { DELIMITERS } from "../../input/csv_parser.ts";
import { type LineReader, MAX_TITLE_LINES } from "../read/line_reader.ts";
import { isBlank, splitRow } from "../read/split_row.ts";
import { CLASSIC_COLUMNS } from "./format.ts";
import type { ClassicRooms } from "./rooms.ts";
import { type ClassicRow, parseClassicRow } from "./row.ts";

// A timestamp, the delimiter and the type: how every row begins, however it was saved.
const ROW_START = /^[\s"]*\d[\d.,'\se+]{0,30}?[ "]*([,;\t])[ "]*(?:hunter|ghost)[ "]*\1/i;

/** Whether a file of any name holds classic rows. It takes no line. */
export function looksClassic(lines: LineReader): boolean {
  return topLines(lines).some((text) => ROW_START.test(text));
}

/** The rows of a classic log, as a C program wrote it or as a spreadsheet saved it again. */
export function* readClassicRows(lines: LineReader, rooms: ClassicRooms): Generator<ClassicRow> {
  const top = topLines(lines), first = top.findIndex((text) => ROW_START.test(text));
  const delimiter = ROW_START.exec(top[first] ?? "")?.[1] ?? ",";
  const lastHeading = top.slice(0, first < 0 ? undefined : first).findLastIndex(isHeading);
  for (let text = lines.take(); text !== undefined; text = lines.take()) {
    if (lines.line <= lastHeading + 1 || isBlank(text)) continue;
    // Quotes are a name's own unless the row makes sense only without them.
    const place = { line: lines.line, rooms }, raw = parseClassicRow(text.split(delimiter), place);
    const isQuoted = raw.problem !== undefined && text.includes('"');
    yield isQuoted ? parseClassicRow(splitRow(text, delimiter), place) : raw;
  }
}

function topLines(lines: LineReader): string[] {
  return Array.from({ length: MAX_TITLE_LINES }, (_, ahead) => lines.peek(ahead) ?? "");
}

// A header in any words, the numbers that pandas gives columns, or Excel's note of the delimiter.
function isHeading(text: string): boolean {
  if (/^"?sep=|^0([,;\t])1\1/i.test(text)) return true;
  return DELIMITERS.some((delimiter) => {
    const words = splitRow(text, delimiter).filter((cell) => /^\s*\p{L}/u.test(cell));
    return words.length >= CLASSIC_COLUMNS.length;
  });
}
