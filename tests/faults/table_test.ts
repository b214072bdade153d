import assert from "node:assert/strict";
import { FAULTS, planted } from "./table.ts";

const read = (path: string) => Deno.readTextFileSync(new URL(`../../${path}`, import.meta.url));

Deno.test("every planted fault's text occurs exactly once in its file, and changes it", () => {
  const stale = FAULTS.filter((fault) => {
    const source = read(fault.file);
    return (planted(source, fault) ?? source) === source;
  });
  assert.deepEqual(stale.map(({ title, file, text }) => `${title} (${file}): ${text}`), []);
});

Deno.test("every test file that is to catch a fault exists", () => {
  for (const path of new Set(FAULTS.flatMap(({ tests }) => tests))) {
    assert.match(read(path), /Deno\.test\(/, path);
  }
});
