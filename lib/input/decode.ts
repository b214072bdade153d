/** A line end of any system, also one that was converted twice. */
export const LINE_END = /\r?\r?\n|\r/g;

const UTF_8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/**
 * The encoding of a file that starts with these bytes, as `TextDecoder` names it: UTF-16 by its
 * byte-order mark or its zero bytes, else UTF-8 if it is valid, else Windows-1252.
 */
export function sniffEncoding(head: Uint8Array, { isWhole }: { isWhole: boolean }): string {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  const zeros = [0, 0], sample = head.subarray(0, 512);
  sample.forEach((byte, i) => zeros[i % 2] += Number(byte === 0));
  if (zeros[1] > sample.length / 8 && zeros[1] > 4 * zeros[0]) return "utf-16le";
  if (zeros[0] > sample.length / 8 && zeros[0] > 4 * zeros[1]) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(head, { stream: !isWhole });
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}

/** A whole file's text, with `\n` line ends, or `undefined` if the file is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // A file with UTF-8's mark may since have been saved as Windows-1252.
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const content = bytes.subarray(hasMark ? 3 : 0);
  const encoding = sniffEncoding(content, { isWhole: true });
  const text = new TextDecoder(encoding).decode(content);
  // Any bytes at all decode as Windows-1252, so there the control characters give a binary away.
  const tellTale = encoding === "utf-8" ? /\0/ : /[^\P{Cc}\t\r\n]|\ufffd/u;
  const body = text.endsWith("\x1a") ? text.slice(0, -1) : text; // DOS's end-of-file mark.
  return tellTale.test(body) ? undefined : body.replace(/^\ufeff+/, "").replace(LINE_END, "\n");
}

/** A part of a file that is not UTF-16, cut between letters: UTF-8 if valid, else Windows-1252. */
export function decodePart(bytes: Uint8Array): string {
  try {
    return UTF_8.decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
