import assert from "node:assert/strict";
import * as fc from "fast-check";
import { changes, patched } from "../../lib/page/browser/moments.ts";

const FRAME = fc.record({
  name: fc.constantFrom("a", "b"),
  rows: fc.array(fc.record({ trail: fc.array(fc.nat(2), { maxLength: 2 }) }), { maxLength: 2 }),
});

Deno.test("a frame's changes, sent as JSON, turn the frame before into it", async () => {
  await fc.assert(fc.property(FRAME, FRAME, (first, second) => {
    const [before, after] = structuredClone([first, second]);
    const kept = structuredClone(before);
    const patch = JSON.parse(JSON.stringify(changes(before, after) ?? {}));
    assert.deepEqual(patched(before, patch), after);
    assert.deepEqual(before, kept);
  }));
});

Deno.test("only what differs is in the changes", () => {
  assert.deepEqual(changes({ a: [1, 2, 3], b: [4] }, { a: [1, 5, 3], b: [4] }), { a: { 1: 5 } });
});
