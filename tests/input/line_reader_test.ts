import assert from "node:assert/strict";
import { LineReader } from "../../lib/input/line_reader.ts";
import { linesOf, utf16, windows1252 } from "../support/logs.ts";

function takeAll(lines: LineReader) {
  const taken = [];
  for (let text = lines.take(); text !== undefined; text = lines.take()) taken.push(text);
  return taken;
}

const LINES = ["first", "Zoë", "", "é", "x".repeat(200), "last"];

Deno.test("lines are the same in every encoding, with every line end, however the bytes arrive", () => {
  const swapped = (text: string) => utf16(text).map((_, i, bytes) => bytes[i ^ 1]);
  const encodings = [String, (text: string) => `\ufeff${text}`, utf16, swapped, windows1252];
  for (const end of ["\n", "\r\n", "\r", "\r\r\n"]) {
    for (const encode of encodings) {
      for (const sip of [1, 2, 3, 7, Infinity]) {
        for (const tail of ["", end, `${end}\x1a`]) {
          assert.deepEqual(takeAll(linesOf(encode(LINES.join(end) + tail), { sip })), LINES);
        }
      }
    }
  }
});

Deno.test("a letter of several bytes survives any chunk boundary", () => {
  const line = "é€😀".repeat(30_000);
  assert.deepEqual(takeAll(linesOf(`${line}\n${line}\n`)), [line, line]);
});

Deno.test("byte order marks that several tools have added are all dropped", () => {
  assert.deepEqual(takeAll(linesOf("\ufeff\ufeff\ufeffa\nb")), ["a", "b"]);
});

Deno.test("only a last line without a line end is cut short", () => {
  const flags = (text: string) => {
    const lines = linesOf(text);
    return [1, 2].map(() => (lines.take(), lines.isCutShort));
  };
  assert.deepEqual(flags("a\nb"), [false, true]);
  assert.deepEqual(flags("a\nb\n"), [false, false]);
});

Deno.test("a binary file and an endless line are refused", () => {
  assert.throws(() => linesOf("PK\x03\x04\x14\0\0").peek(), /log\.csv:1: the file is binary/);
  const endless = new LineReader({ readSync: (into) => into.fill(0x61).length }, "endless");
  assert.throws(() => endless.peek(), /endless:1: the line is over the limit of 64 MiB/);
});
