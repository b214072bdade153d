import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { BinaryError, linesIn, textIn } from "../../lib/input/line_reader.ts";

const BLOCK_BYTES = 2 ** 16;

// From the code page's chart. Its other letters are Latin-1's.
const BEYOND_LATIN_1 = { "€": 0x80, "Š": 0x8a, "Œ": 0x8c, "’": 0x92, "ž": 0x9e };

const UNICODE = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};
const windows1252 = (text) => Uint8Array.from(text, (c) => BEYOND_LATIN_1[c] ?? c.charCodeAt(0));

const WESTERN = "Zoë René Müller Åsa Søren Iñaki Šárka O’Neil Éloïse Weiß João À Œuvre 5€ Anže";
const OTHER = "李 Иван Łukasz محمد 😀 \x1b[31mRed \x1b[31mRé";

const SHAPES = [
  (a) => a,
  (a) => `name\nAnn\n${a}`,
  (a, b) => `${a}\n${b}\n`,
  (a, b) => `name;id\n${a};1\n${b};2\n`,
  // These begin as a font and a picture do.
  (a) => `OTTO\n${a}\n`,
  (a) => `BMW,${a}\n`,
];

function assertRead(names: string[], encodings) {
  for (const [i, name] of names.entries()) {
    for (const text of SHAPES.map((shape) => shape(name, names.at(i - 1)))) {
      for (const [encoding, encode] of Object.entries(encodings)) {
        assert.equal(textIn(encode(text), encoding), text);
      }
    }
  }
}

Deno.test("a short file with one or two accented names is read in every encoding", () => {
  assertRead(WESTERN.split(" "), { ...UNICODE, windows1252 });
  assertRead(OTHER.split(" "), UNICODE);
});

Deno.test("the first accent is read rightly however late it comes, also at a block's end", () => {
  for (const before of [-3, -2, -1, 0, 1, 2 * BLOCK_BYTES].map((more) => BLOCK_BYTES + more)) {
    for (const letter of ["é", "€"]) {
      const text = `${"".padEnd(before, "a,row\n")}${letter},x\n`;
      for (const encode of [UNICODE["UTF-8"], windows1252]) {
        assert.ok(textIn(encode(text), "log") === text, `${letter} after ${before} bytes`);
      }
    }
  }
});

Deno.test("a file that goes on in another encoding is refused, and not as a binary one", () => {
  const rows = "a,row\n".repeat(BLOCK_BYTES);
  const late = Buffer.concat([Buffer.from(`Zoë\n${rows}`), windows1252("René\n")]);
  assert.throws(() => textIn(late, "f"), /f:\d{5}: here or further on, .* no longer in UTF-8/);
  assert.throws(() => textIn(windows1252("ï»¿Zoë\n"), "f"), /f:1: .* no longer in UTF-8/);
  assert.throws(() => textIn(windows1252("ï»¿Zoë"), "f"), /f:1: the file ends within a letter/);
  const junk = Buffer.from(`${rows}\xf0\x01\x02\x03\n`, "latin1");
  assert.throws(() => textIn(junk, "f"), (error) => {
    return !(error instanceof BinaryError) && /^f:65537: the file is binary/.test(error.message);
  });
});

Deno.test("a stray zero never makes UTF-16 of a text, though UTF-16 needs no mark", () => {
  const text = "name,id,device\nZoë,1,emf\nRené,2,orbs\n";
  for (let at = 2; at < text.length; at++) {
    for (const encode of [UNICODE["UTF-8"], windows1252]) {
      const bytes = encode(`${text.slice(0, at)}\0${text.slice(at)}`);
      assert.throws(() => textIn(bytes, "f"), /f:\d: the file is binary/);
    }
  }
  assert.equal(textIn(Buffer.from(text, "utf16le"), "f"), text);
  assert.equal(textIn(Buffer.from(text, "utf16le").swap16(), "f"), text);
});

Deno.test("UTF-16 without a mark is read in its own byte order, also where it is all digits", () => {
  for (const rows of [1, 5, 200]) {
    const text = "1798175994595,hunter,101,Van,temp,0,0,INIT,Ada\n".repeat(rows);
    assert.equal(textIn(Buffer.from(text, "utf16le"), "f"), text);
    assert.equal(textIn(Buffer.from(text, "utf16le").swap16(), "f"), text);
  }
});

Deno.test("a log that stops within a letter has a last line that is cut short", () => {
  const lines = linesIn(Buffer.from("Zoë\nRené").subarray(0, -1), "log");
  assert.deepEqual([lines.take(), lines.take(), lines.isCutShort], ["Zoë", "Ren\ufffd", true]);
});
