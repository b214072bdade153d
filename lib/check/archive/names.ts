// An archive does not say the encoding of a name that is not UTF-8, and a name is too short to tell
// it by. So each byte is read as one letter, which keeps names apart, unless the user knows better.
import { Buffer, isUtf8 } from "node:buffer";
import type { PackedPath } from "./packed.ts";

// Well past the depth to which logs are looked for.
const MAX_PARTS = 64;

// It has a letter for every byte.
const USUAL_ENCODING = "windows-1252";

// In GBK, Big5 and Shift JIS a letter's second byte may be that of a backslash. What follows such a
// letter is another, or a digit or a mark.
const SURE_BACKSLASH = /(?<!\P{ASCII})\\|\\(?=[a-z])/iu;

/** A path in a tar, where only `/` separates. It is given with one character for each byte. */
export function tarPath(binary: string, encoding?: string): PackedPath {
  const parts = binary.split("/", MAX_PARTS).map((part) => Buffer.from(part, "latin1"));
  const given = parts.map((part) => isUtf8(part) ? part.toString() : decodedAs(part, encoding));
  return {
    parts: given.map((name, at) => name ?? decodedAs(parts[at], USUAL_ENCODING)!),
    isUncertain: given.includes(undefined),
  };
}

/** A path in a zip. `text` is the library's reading of it: UTF-8, or else code page 437. */
export function zipPath(
  { text, bytes, isUnicode }: { text: string; bytes: Uint8Array; isUnicode: boolean },
  encoding?: string,
): PackedPath {
  const isSure = isUnicode ? !text.includes("\ufffd") || isUtf8(bytes) : isUtf8(bytes);
  const known = isSure ? text : decodedAs(bytes, encoding);
  const path = known ?? (isUnicode ? decodedAs(bytes, USUAL_ENCODING)! : text);
  // Some Windows tools separate with backslashes, but then throughout.
  const separator = path.includes("/") ? "/" : known === undefined ? SURE_BACKSLASH : "\\";
  return { parts: path.split(separator, MAX_PARTS), isUncertain: known === undefined };
}

function decodedAs(bytes: Uint8Array, encoding?: string): string | undefined {
  if (encoding === undefined) return undefined;
  try {
    // Unless it is given a stream, Node 20 reads Windows-1252 as Latin-1.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
