import type { Lines } from "../../../engine/classic.ts";
import { DELIMITERS } from "../../../input/csv_parser.ts";
import { topLines } from "../../../log/read/line_reader.ts";
import { isBlank, splitRow } from "../../../log/read/split_row.ts";
import { CLASSIC_COLUMNS } from "./format.ts";
import type { ClassicRooms } from "./rooms.ts";
import { type ClassicRow, parseClassicRow } from "./row.ts";

/** A timestamp, the delimiter and the type: how every row begins, however it was saved. */
export const ROW_START = /^[\s"]*\d[\d.,'\se+]{0,30}?[ "]*([,;\t])[ "]*(?:hunter|ghost)[ "]*\1/i;

/** The rows of a classic log, as a C program wrote it or as a spreadsheet saved it again. */
export function* readClassicRows(lines: Lines, rooms: ClassicRooms): Generator<ClassicRow> {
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

// A header in any words, the numbers that pandas gives columns, or Excel's note of the delimiter.
function isHeading(text: string): boolean {
  if (/^"?sep=|^0([,;\t])1\1/i.test(text)) return true;
  return DELIMITERS.some((delimiter) => {
    const words = splitRow(text, delimiter).filter((cell) => /^\s*\p{L}/u.test(cell));
    return words.length >= CLASSIC_COLUMNS.length;
  });
}
