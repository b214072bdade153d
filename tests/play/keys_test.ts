import assert from "node:assert/strict";
import { KeyReader } from "../../lib/play/keys.ts";

/** The keys of some reads, `gapMs` apart, each as a word: `1up`, `quit`. */
function keysOf(reads: string[], gapMs = 0): string[] {
  const reader = new KeyReader();
  return reads
    .flatMap((text, i) => reader.read(new TextEncoder().encode(text), i * gapMs))
    .map((key) => typeof key === "string" ? key : `${key.seat + 1}${key.move}`);
}

const PLAYER_1 = ["1up", "1down", "1right", "1left"];

Deno.test("arrows steer player 1 in both cursor-key modes and with any modifier", () => {
  for (const start of ["\x1b[", "\x1bO", "\x1b[1;2", "\x1b[1;5", "\x1bO5", "\x1b\x1b["]) {
    assert.deepEqual(keysOf([[..."ABCD"].map((end) => start + end).join("")]), PLAYER_1, start);
  }
});

Deno.test("letters work with and without caps lock", () => {
  const keys = ["2up", "2left", "2down", "2right", "pause", "quit"];
  assert.deepEqual(keysOf(["wasdpq"]), keys);
  assert.deepEqual(keysOf(["WASDPQ"]), keys);
});

Deno.test("keys are the same wherever a read ends, however late the next one comes", () => {
  const text = "\x1b[Aw\x1bOD\x1b[1;5Dd\x1b[15~A";
  const keys = ["1up", "2up", "1left", "1left", "2right", "2left"];
  for (const gapMs of [0, 30, 5_000]) {
    assert.deepEqual(keysOf([...text], gapMs), keys);
    for (let cut = 0; cut <= text.length; cut++) {
      assert.deepEqual(keysOf([text.slice(0, cut), text.slice(cut)], gapMs), keys);
    }
  }
});

const OTHER_KEYS = {
  "F2": "\x1bOQ",
  "F4": "\x1bOS",
  "Shift-F2": "\x1b[1;2Q",
  "F1 on the Linux console": "\x1b[[A",
  "keypad 1 in application mode": "\x1bOq",
  "keypad 7 in application mode": "\x1bOw",
  "rxvt's Shift-Up": "\x1b[a",
  "Alt-q": "\x1bq",
  "Alt-Shift-A": "\x1bA",
  "an old mouse report": "\x1b[Mawq",
  "a mouse report": "\x1b[<0;12;7M",
  "a sequence with an intermediate byte": "\x1b[2 q",
  "a very long sequence": `\x1b[${"1;".repeat(500)}A`,
  "a colour report": "\x1b]11;rgb:adad/dada/aaaa\x07",
  "a version report": "\x1bP>|WezTerm q\x1b\\",
  "letters beyond ASCII": "äßд→",
};

for (const [name, text] of Object.entries(OTHER_KEYS)) {
  Deno.test(`${name} is skipped whole, and the next key counts`, () => {
    assert.deepEqual(keysOf([`${text}s`]), ["2down"]);
    assert.deepEqual(keysOf([...text, "s"], 1), ["2down"]);
  });
}

Deno.test("the Esc key swallows no later key", () => {
  assert.deepEqual(keysOf(["\x1b", "q"], 300), ["quit"]);
  assert.deepEqual(keysOf(["\x1b", "\x1b[A"]), ["1up"]);
});

Deno.test("a text that never ends deafens the keyboard for only a second", () => {
  assert.deepEqual(keysOf(["\x1b]", "w", "w", "s"], 400), ["2down"]);
});

Deno.test("Ctrl-C is heard inside any sequence", () => {
  for (const start of ["", "\x1b", "\x1b[1;", "\x1b]11;", "\x1b[M"]) {
    assert.deepEqual(keysOf([`${start}\x03`]), ["interrupt"]);
  }
});
