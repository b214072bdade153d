import type { Lines } from "../../../engine/classic.ts";
import { CLASSIC_COLUMNS } from "./format.ts";
import type { ClassicRooms } from "./rooms.ts";
import { type ClassicRow, parseClassicRow } from "./row.ts";

/**
 * How every row begins, however it was saved: perhaps the number that R or pandas gives it, then a
 * timestamp, the delimiter and the type.
 */
export const ROW_START =
  /^(?<number>("\d+"|\d{1,8})[,;\t](?="?\d{4}|\d\.))?[\s"]*\d[\d.,'\se+/:TZAPM-]{0,30}?[ "]*(?<delimiter>[,;\t])[ "]*(?:hunter|ghost)[ "]*\k<delimiter>/i;

// R puts an X before a column's name that is a number, and pandas tells two zeros apart.
const ROW_AS_HEADER = /\bX\d+\b.*\bX0\b.*\bINIT\b|\b0\W+0\.1\W+INIT\b/;

/** The id in a log's first row, if it has one. It takes no line. */
export function firstIdIn(lines: Lines): number | undefined {
  const text = lines.top().find((text) => ROW_START.test(text));
  const id = text?.replace(ROW_START, "").match(/^[ "]*(-?\d+)/)?.[1];
  return id === undefined ? undefined : Number(id);
}

/** The rows of a classic log, as a C program wrote it or as a spreadsheet saved it again. */
export function* readClassicRows(
  lines: Lines,
  { rooms, keepsText }: { rooms: ClassicRooms; keepsText: boolean },
): Generator<ClassicRow> {
  const top = lines.top();
  const first = top.findIndex((text) => ROW_START.test(text));
  if (ROW_AS_HEADER.test(top[0])) {
    const advice = "Use the original file, or have it read with no header.";
    throw lines.fault(1, `R or pandas took the first row for a header, and changed it. ${advice}`);
  }
  const { number, delimiter = "," } = ROW_START.exec(top[first] ?? "")?.groups ?? {};
  const lastHeading = top.slice(0, first < 0 ? undefined : first).findLastIndex((text) =>
    isHeading(text, lines)
  );
  const parse = (cells: string[]): ClassicRow =>
    parseClassicRow(number?.endsWith(delimiter) ? cells.slice(1) : cells, {
      line: lines.line,
      rooms,
    });
  for (let text = lines.take(); text !== undefined; text = lines.take()) {
    if (lines.line <= lastHeading + 1 || lines.isBlank(text)) continue;
    // Quotes are a name's own unless the row makes sense only without them.
    const raw = parse(text.split(delimiter));
    const row = raw.problem !== undefined && text.includes('"')
      ? parse(lines.split(text, delimiter))
      : raw;
    if (keepsText) row.text = text;
    yield row;
  }
}

// A header in any words, the numbers that pandas gives columns, or Excel's note of the delimiter.
function isHeading(text: string, lines: Lines): boolean {
  if (/^"?sep=|^,?0([,;\t])1\1/i.test(text)) return true;
  return lines.delimiters.some((delimiter) => {
    const words = lines.split(text, delimiter).filter((cell) => /^\s*\p{L}/u.test(cell));
    return words.length >= CLASSIC_COLUMNS.length;
  });
}
