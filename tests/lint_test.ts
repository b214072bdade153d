import assert from "node:assert/strict";
import plugin from "../scripts/lint/one_declaration.ts";

const faultsIn = (code: string) => Deno.lint.runPlugin(plugin, "sample.ts", code);

Deno.test("the linter refuses two variables in a statement, also in a loop's head", () => {
  assert.equal(faultsIn("const { a, b } = c; let d; for (const e of f(a, b));").length, 0);
  assert.equal(faultsIn("let a, b; for (let i = 0, n = 2; i < n; i++);").length, 2);
});

Deno.test("its fix starts a statement of the same kind at each comma", () => {
  const [{ fix }] = faultsIn("export const a = f(1, 2), b = 3;");
  assert.deepEqual(fix, [{ range: [24, 26], text: "; export const " }]);
});
