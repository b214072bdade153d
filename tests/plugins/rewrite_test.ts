import assert from "node:assert/strict";
import { defineArithmeticGlobals } from "../../lib/plugins/arithmetic/globals.ts";
import { rewriteArithmetic } from "../../lib/plugins/arithmetic/rewrite.ts";
import { mayUseMath, needsParser } from "../../lib/plugins/arithmetic/uses.ts";

defineArithmeticGlobals();

// The nearest doubles. Deno's own `**` and `hypot` give a neighbour of each.
const POWER = Number(23n ** 32n);
const HYPOT = 3.605551275463989;

const rewrite = (source, format?) => rewriteArithmetic(source, { url: "file:///model.js", format });
const load = async (source) =>
  (await import(`data:text/javascript;base64,${btoa(rewrite(source))}`)).default;

Deno.test("every way to write a power gets the portable one", async () => {
  const bodies = [
    "return 23 ** 32",
    "return(23)**(32)",
    "return 23 ** 2 ** 5 * 10 ** -5 / 1e-5",
    "return 23 /* ** */ ** // **\n 2 ** 5",
    "return (23 ** 1) ** 32",
    "return Number(`${23 ** 32}`)",
    'return "23" ** { valueOf: () => 32 }',
    "let x = 23; x **= 32; return x",
    "let x = 23; return (x) **= 32",
    "const o = { p: { x: 23 } }; (o).p\n.x **= 32; return o.p.x",
    "const o = { x: 23 }; return (o.x) **= await 32",
    "const list = [0, 23]; list[0, 1 ** 3] **= 32; return list[1]",
    "return new (class { #x = 23; f() { [this][0].#x **= 32; return this.#x } })().f()",
    "return { __proto__: Object.create({ x: 23 }), f() { return super.x **= 32 } }.f()",
  ];
  for (const body of bodies) {
    assert.equal(await load(`export default await (async () => { ${body} })();`), POWER, body);
  }
});

Deno.test("**= works out its owner, key, old value and exponent once each, in order", async () => {
  const source = `const seen = [];
    const note = (name, value) => (seen.push(name), value);
    const owner = { get x() { return note("get", 2); }, set x(value) { note(value); } };
    note("owner", owner)[note("key", "x")] **= note("exponent", 3);
    export default seen;`;
  assert.deepEqual(await load(source), ["owner", "key", "get", "exponent", 8]);
});

Deno.test("BigInts, text, patterns and comments are left as they are", async () => {
  const source = `// 2 ** 3
    export default [3n ** 40n, "a ** b Math.exp", /\\**/.source, \`**\${1}\`];`;
  assert.deepEqual(await load(source), [3n ** 40n, "a ** b Math.exp", "\\**", "**1"]);
  await assert.rejects(load("export default 2n ** 3;"), TypeError);
});

Deno.test("every way to name Math gets the portable one, unless the module has its own", async () => {
  const sources = {
    "export default Math.hypot(2, 3) // no line end": HYPOT,
    "const { hypot } = Math; export default hypot(2, 3);": HYPOT,
    'export default ({ Math }).Math["hy" + "pot"](2, 3);': HYPOT,
    'export default eval("Math.hypot(2, 3)");': HYPOT,
    "export default ((Math) => Math.hypot)({ hypot: 1 }) * Math.hypot(2, 3);": HYPOT,
    "const { hypot } = globalThis.Math; export default hypot(2, 3);": HYPOT,
    "const Math = { hypot: () => 7 }; export default Math.hypot(2, 3);": 7,
    "export default Math[`floor`](Math.PI) + String(Math);": "3[object Math]",
  };
  for (const [source, value] of Object.entries(sources)) assert.equal(await load(source), value);
});

Deno.test("CommonJS keeps its directives, its this and its return", () => {
  const source = `#!/bin/node
    "use strict";
    return [this, (function () { return this; })(), Math.hypot(2, 3), 23 ** 32]; // end`;
  const run = new Function(`return ${rewrite(source, "commonjs")}`);
  assert.deepEqual(run.call(Math), [Math, undefined, HYPOT, POWER]);
});

Deno.test("every line keeps its number", () => {
  const lines = ["let a = [1];", "a[", "0", "] **=", "a[0] **", "Math.exp(3);", "// last"];
  for (const format of ["module", "commonjs"]) {
    assert.equal(rewrite(lines.join("\r\n"), format).split("\n")[6], "// last");
  }
});

Deno.test("a module that uses only exact arithmetic is not touched, and needs no parser", () => {
  const source = "/** A square. */ export default Math.floor(Math.PI ** 2) + Math.sqrt(2 ** 32);";
  assert.equal(rewrite(source), source);
  assert.deepEqual([mayUseMath(source), needsParser(source)], [false, false]);
  for (
    const power of [
      "x ** 2.5",
      "x ** 20",
      "x ** 2 ** 2",
      "x **= 2",
      "x ** 2 ** 5",
      "1.2 ** 5",
      "2 ** 0.5",
      "x /* y */** 3",
    ]
  ) {
    assert.ok(needsParser(power), power);
  }
});

Deno.test("what cannot be rewritten is refused", () => {
  assert.throws(() => rewrite("x ** 3 +"), /SyntaxError: Unexpected token \(1:8\)/);
  assert.throws(() => rewrite("({ f() { super[x] **= 3; } })"), /cannot be rewritten/);
});
