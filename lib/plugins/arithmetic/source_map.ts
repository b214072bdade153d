// An edit moves the rest of its line, so a source map must lead an error back to the user's column.
import { decode, encode, type SourceMapSegment } from "@jridgewell/sourcemap-codec";
import type { Edit } from "./edits.ts";

export { decode as decodeMappings };

const INLINE_MAP = /\n\/\/# sourceMappingURL=data:application\/json[^,\n]*;base64,(\S*)\s*$/;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g;

/** A source before its edits. */
interface Original {
  readonly source: string;
  readonly edits: readonly Edit[];
  /** Where each of its tokens starts. */
  readonly starts: readonly number[];
  readonly url: string;
}

/** Edited code with an inline source map: its own, as TypeScript has, or else one to the source. */
export function sourceMapAfter(edited: string, { source, edits, starts, url }: Original): string {
  const breaks = Array.from(source.matchAll(LINE_BREAK), (found) => found.index + found[0].length);
  const lineStarts = [0, ...breaks];
  const [, base64] = INLINE_MAP.exec(source) ?? [];
  const map = base64 === undefined
    ? { version: 3, sources: [url], names: [] }
    : JSON.parse(new TextDecoder().decode(Uint8Array.fromBase64(base64)));
  const lines = base64 === undefined ? ownSegments(starts, lineStarts) : decode(map.mappings);

  let next = 0;
  for (const [line, segments] of lines.entries()) {
    while (next < edits.length && edits[next].start < lineStarts[line]) next++;
    let shift = 0;
    for (const segment of segments) {
      // What is put in before a token counts as that token, so an error in the call points there.
      for (; next < edits.length && edits[next].start < lineStarts[line] + segment[0]; next++) {
        const { start, end, text } = edits[next];
        shift += text.length - (end - start);
      }
      segment[0] += shift;
    }
  }
  const json = new TextEncoder().encode(JSON.stringify({ ...map, mappings: encode(lines) }));
  const comment = `//# sourceMappingURL=data:application/json;base64,${json.toBase64()}`;
  return `${edited.replace(INLINE_MAP, "")}\n${comment}`;
}

/** The segments that map each token to itself. */
function ownSegments(
  starts: readonly number[],
  lineStarts: readonly number[],
): SourceMapSegment[][] {
  const lines = lineStarts.map((): SourceMapSegment[] => []);
  let line = 0;
  for (const start of starts) {
    while (start >= lineStarts[line + 1]) line++;
    const column = start - lineStarts[line];
    lines[line].push([column, 0, line, column]);
  }
  return lines;
}
