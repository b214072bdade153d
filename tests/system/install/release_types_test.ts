import assert from "node:assert/strict";
import { resultOf, ROOT } from "../../support/cli.ts";

Deno.test("the program and the plug-ins of 1.0.0 still pass the type check", async () => {
  const check = new Deno.Command(Deno.execPath(), {
    args: ["check", "tests/fixtures/release"],
    cwd: ROOT,
  });
  const { code, stderr } = resultOf(await check.output());
  assert.equal(code, 0, stderr);
});
