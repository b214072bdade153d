import assert from "node:assert/strict";
import { grouped, printable, quote, shown, startOf, wrapped } from "../../lib/engine/text.ts";

Deno.test("control characters become visible, and other text stays", () => {
  assert.equal(printable("a\x1b[2J\n\x7f\x9b\u202eb"), "a\\u001b[2J\\n\\u007f\\u009b\\u202eb");
  assert.equal(printable(`Zoë 李 "JJ" \\`), `Zoë 李 "JJ" \\`);
});

Deno.test("any value can be quoted, briefly", () => {
  const loop: unknown[] = [];
  loop.push(loop);
  assert.deepEqual([1, "1", undefined, [1], loop].map(quote), [
    "1",
    '"1"',
    "undefined",
    "[1]",
    "an object that is not plain data",
  ]);
  assert.equal(quote("x".repeat(1e6)).length, 202);
});

Deno.test("numbers are grouped and words wrapped", () => {
  assert.deepEqual([0, 999, 1000, -1234567].map(grouped), ["0", "999", "1,000", "-1,234,567"]);
  assert.deepEqual(wrapped(["aa", "bb", "c", "dddddd"], 5), ["aa bb", "c", "dddddd"]);
});

Deno.test("long text is never cut inside an emoji, a flag or an accented letter", () => {
  assert.equal(shown("ab😀😀😀😀😀cd", 9), "ab😀…cd");
  for (const character of ["😀", "👨‍👩‍👧", "🇨🇦", "👍🏽", "e\u0301"]) {
    const text = character.repeat(200);
    const cuts = Array.from({ length: 12 }, (_, i) => [shown(text, 30 + i), startOf(text, 30 + i)]);
    for (const cut of [...cuts.flat(), quote(text)]) {
      assert.ok(cut.includes(character));
      assert.match(cut.replaceAll(character, ""), /^(…|"\.\.\."|)$/);
    }
  }
});
