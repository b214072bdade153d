// @ts-check
// JavaScript with no import, since its text also becomes the worker of standard_streams.ts.
//
// Any process that shares a stream can make it non-blocking, and a write then fails if the reader
// is behind. Deno does not say how much of that write its line buffer had taken, so standard output
// gets pieces of which that is known: whole lines that a pipe takes all or none of, or a short
// stretch without a line end, which the buffer always takes.

/** @typedef {{ stream: "stdout" | "stderr", data: Uint8Array | string }} Write */

const ATOMIC_BYTES = Deno.build.os === "linux" ? 4_096 : 512;
const BUFFERED_BYTES = 512;
const LINE_END = 10;
const RETRY_MS = 2;

/**
 * Writes all of the data, however long its reader takes.
 *
 * @param {Write} write
 * @returns {{ name: string, message: string } | undefined} Why the system refused, if it did.
 */
export function writeNow({ stream, data }) {
  let rest = typeof data === "string" ? new TextEncoder().encode(data) : data;
  const isTerminal = Deno[stream].isTerminal();
  try {
    while (rest.length > 0) {
      const piece = stream === "stderr" ? rest : firstPiece(rest, isTerminal);
      const isBuffered = stream === "stdout" && piece.at(-1) !== LINE_END;
      let taken = attempt(stream, piece);
      if (taken === undefined && isBuffered) {
        while (attempt(stream, new Uint8Array()) === undefined);
        taken = piece.length;
      }
      rest = rest.subarray(taken ?? 0);
    }
  } catch (error) {
    const { name, message } = Object(error);
    return { name, message };
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {boolean} isTerminal A terminal may take any part of a write, so it gets a line end alone.
 */
function firstPiece(bytes, isTerminal) {
  const lines = bytes.subarray(0, isTerminal ? 1 : ATOMIC_BYTES).lastIndexOf(LINE_END) + 1;
  if (lines > 0) return bytes.subarray(0, lines);
  const stretch = bytes.subarray(0, BUFFERED_BYTES);
  const end = stretch.indexOf(LINE_END);
  return end < 0 ? stretch : stretch.subarray(0, end);
}

/**
 * @param {Write["stream"]} stream
 * @param {Uint8Array} bytes
 * @returns {number | undefined} How many were written; nothing, after a pause, if it would block.
 */
function attempt(stream, bytes) {
  try {
    return Deno[stream].writeSync(bytes);
  } catch (error) {
    if (!(error instanceof Deno.errors.WouldBlock)) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}
