// Bytes to text. jschardet says which encoding they are in, and `TextDecoder` reads them.
import { Buffer, isAscii } from "node:buffer";
import { importLate } from "../io/import_late.ts";
import { NOT_TEXT } from "./file_fault.ts";

const { detect } = await importLate<typeof import("jschardet")>("jschardet");

/** What editors and spreadsheets save: jschardet's name for each, and then `TextDecoder`'s. */
const ENCODINGS: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "UTF-8-SIG": "utf-8",
  "UTF-16": "utf-16le",
  "Windows-1252": "windows-1252",
};

/**
 * Those, and UTF-16 without a mark. jschardet takes any short text with a stray zero for that,
 * so it is offered only for a file whose first letter has a zero byte. That letter also gives the
 * byte order, so both of jschardet's names stand for the same here.
 */
const WITH_UNMARKED = { ...ENCODINGS, "utf-16-le": "utf-16le", "utf-16-be": "utf-16le" };

/** Bytes that cannot be read as text. */
export class DecodeError extends Error {}

/**
 * The text of a file's blocks, piece by piece. A block may overwrite the one before.
 *
 * The encoding is asked once, about the bytes from where a file stops being plain ASCII. Those
 * before say nothing of it, however many they are.
 */
export function* decodeBlocks(blocks: IteratorObject<Uint8Array, void>): Generator<string> {
  let decoder: TextDecoder | undefined;
  let isFirst = true;
  for (let block of blocks) {
    if (decoder === undefined) {
      const startsWithZero = isFirst && block.subarray(0, 2).includes(0);
      const plain = startsWithZero ? 0 : asciiLength(block);
      isFirst = false;
      yield new TextDecoder().decode(block.subarray(0, plain));
      if (plain === block.length) continue;
      // With the next block, so that the first letter is never judged by half of its bytes.
      const rest = Uint8Array.from(block.subarray(plain));
      block = Buffer.concat([rest, blocks.next().value || new Uint8Array()]);
      decoder = decoderFor(block, startsWithZero ? WITH_UNMARKED : ENCODINGS);
    }
    yield decodeNext(block, decoder);
  }
  try {
    decoder?.decode();
  } catch {
    yield "\ufffd"; // Its writer was stopped in the middle of a letter.
  }
}

function decoderFor(sample: Uint8Array, encodings: typeof ENCODINGS): TextDecoder {
  const { encoding } = detect(sample, { detectEncodings: Object.keys(encodings) });
  if (encoding === null) throw new DecodeError(NOT_TEXT);
  // It has one name for a mark of either byte order, and often mistakes the order without a mark.
  const isSwapped = encodings[encoding] === "utf-16le" && (sample[0] === 0xfe || sample[0] === 0);
  return new TextDecoder(isSwapped ? "utf-16be" : encodings[encoding], { fatal: true });
}

function decodeNext(block: Uint8Array, decoder: TextDecoder): string {
  try {
    return decoder.decode(block, { stream: true });
  } catch {
    throw new DecodeError(
      "here or further on, the file is damaged or is no longer in " +
        `${decoder.encoding.toUpperCase()}. Save all of it in one encoding.`,
    );
  }
}

function asciiLength(block: Uint8Array): number {
  return isAscii(block) ? block.length : block.findIndex((byte) => byte > 0x7f);
}
