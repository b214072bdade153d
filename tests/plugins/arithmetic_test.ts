import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { batch, defineGame, play, start } from "../../mod.ts";
import { cli, inTempFolder, ROOT } from "../support/cli.ts";
import { writeFiles } from "../support/folder.ts";

// The nearest doubles. Deno's own `**` and `hypot` give a neighbour of each.
const POWER = Number(23n ** 32n);
const HYPOT = 3.605551275463989;
const OWN_HYPOT = Math.hypot(2, 3);

const model = (x: string, more = "") =>
  `export default { kind: "game", name: "m", rules: {}, measures: { x: "real" }, ${more}
    setup: () => ({}), apply() {}, isOver: () => true, measure: () => ({ x: ${x} }) };`;

const xOf = async (path: string) => (await play("m", { seed: 1, plugins: [path] })).measures.x;

const WAYS = {
  "a constant": { "m.js": `const K = Math.hypot(2, 3); ${model("K")}` },
  "TypeScript that it imports": {
    "m.js": `import { K } from "./k.ts"; ${model("K")}`,
    "k.ts": "export const K: number = (23 as number) ** 32;",
  },
  "a computed import": {
    "m.js": `const { K } = await import("./k" + ".js"); ${model("K")}`,
    "k.js": "export const K = 23 ** 32;",
  },
  "CommonJS": {
    "m.js": `import K from "./k.cjs"; ${model("K")}`,
    "k.cjs": 'module.exports = require("./j.cjs");',
    "j.cjs": 'module.exports = require("./base.json") ** 32;',
    "base.json": "23",
  },
  "a function that it makes": { "m.js": model('new Function("return Ma" + "th.hypot(2, 3)")()') },
};

for (const [way, files] of Object.entries(WAYS)) {
  Deno.test(`a plug-in's arithmetic is portable in ${way}`, () =>
    inTempFolder(async (folder) => {
      writeFiles(folder, files);
      assert.ok([POWER, HYPOT].includes(await xOf(`${folder}/m.js`)));
    }));
}

Deno.test("a plug-in may itself be CommonJS, and several may load at once", () =>
  inTempFolder(async (folder) => {
    const common = model("23 ** 32").replace("export default", "module.exports =");
    writeFiles(folder, { "é 1.cjs": common, "é 2.js": model("23 ** 32") });
    const loading = [xOf(`${folder}/é 1.cjs`), xOf(`${folder}/é 2.js`)];
    assert.deepEqual(await Promise.all(loading), [POWER, POWER]);
  }));

Deno.test("a module's own Math still refuses unseeded chance", () =>
  inTempFolder(async (folder) => {
    writeFiles(folder, { "m.js": model("Math.exp(Math.random())") });
    await assert.rejects(xOf(`${folder}/m.js`), /at m.js:2: Math.random\(\) would differ/);
  }));

Deno.test("a worker has the same arithmetic, and a plug-in may still import WebAssembly", () =>
  inTempFolder(async (folder) => {
    Deno.copyFileSync(`${ROOT}lib/games/haunt/kernel/kernel.wasm`, `${folder}/k.wasm`);
    writeFiles(folder, { "m.js": `import "./k.wasm"; const K = 23 ** 32; ${model("K")}` });
    const runs = await Array.fromAsync(
      batch("m", { runs: 1, jobs: 1, plugins: [`${folder}/m.js`] }),
    );
    assert.equal(runs[0].measures.x, POWER);
  }));

Deno.test("a part that a game loads later is rewritten too", () =>
  inTempFolder(async (folder) => {
    writeFiles(folder, {
      "m.js": model("0", 'loadKeyboard: () => import("./k.js"),'),
      "k.js": "export const K = 23 ** 32;",
    });
    const { catalog } = await loadPlugins([`${folder}/m.js`]);
    assert.equal((await catalog.game("m").loadKeyboard()).K, POWER);
  }));

Deno.test("a program keeps its Math, also in modules that it shares with a plug-in", () =>
  inTempFolder(async (folder) => {
    writeFiles(folder, {
      "m.js": `import a from "./a.js"; import b from "./b.cjs"; import c from "./c.cjs";
        ${model("Math.max(a, b, c)")}`,
      "a.js": "export default Math.hypot(2, 3);",
      "b.cjs": "module.exports = Math.hypot(2, 3);",
      "c.cjs": "module.exports = Math.hypot(2, 3);",
    });
    const before = Object.getOwnPropertyDescriptors(Math);
    const require = createRequire(`${folder}/main.js`);
    const { default: a } = await import(pathToFileURL(`${folder}/a.js`).href);
    require("./b.cjs");
    assert.equal(await xOf(`${folder}/m.js`), HYPOT);
    assert.deepEqual([a, require("./b.cjs"), require("./c.cjs")], Array(3).fill(OWN_HYPOT));
    assert.deepEqual(Object.getOwnPropertyDescriptors(Math), before);
  }));

Deno.test("a definition gets the portable Math in its methods, but not what it kept", async () => {
  const { hypot } = Math;
  const game = defineGame({
    name: "held",
    rules: {},
    measures: { called: "real", kept: "real" },
    setup: () => ({}),
    apply() {},
    isOver: () => true,
    measure: () => ({ called: Math.hypot(2, 3), kept: hypot(2, 3) }),
  });
  const expected = { called: HYPOT, kept: OWN_HYPOT };
  assert.deepEqual((await play(game, { seed: 1 })).measures, expected);
  assert.deepEqual(start(game, { seed: 1 }).run.measures, expected);
  assert.deepEqual((await Array.fromAsync(batch(game, { runs: 1 })))[0].measures, expected);
  assert.equal(Math.hypot, hypot);
});

Deno.test("a definition that is seen to use ** gets a warning", () => {
  const warningsOf = (name, x) => {
    const { warn } = console;
    const warnings = [];
    console.warn = (line) => warnings.push(line);
    try {
      const parts = {
        rules: {},
        measures: { x: "real" },
        apply() {},
        isOver: () => true,
        measure: () => ({}),
      };
      start(defineGame({ ...parts, name, setup: x }), { seed: 1 });
    } finally {
      console.warn = warn;
    }
    return warnings.join();
  };
  assert.match(warningsOf("cube", ({ seed }) => ({ x: seed ** 3 })), /"cube" uses \*\*.*Math\.pow/);
  assert.equal(warningsOf("square", ({ seed }) => ({ x: seed ** 2 / 2 ** 32, y: "**" })), "");
});

Deno.test("rewriting changes no fingerprint, and only exact code has any arithmetic", () =>
  inTempFolder(async (folder) => {
    writeFiles(folder, { ...WAYS.CommonJS, "n.js": `import "./m.js"; ${model("Math.exp(1)")}` });
    writeFiles(folder, { "exact.js": model("Math.sqrt(2) ** 2") });
    const portable = await loadPlugins([`${folder}/n.js`]);
    writeFiles(`${folder}/copy`, {
      ...WAYS.CommonJS,
      "n.js": Deno.readTextFileSync(`${folder}/n.js`),
    });
    const own = await loadPlugins([`${folder}/copy/n.js`], { hasEngineArithmetic: true });
    assert.deepEqual(portable.stamps, own.stamps);
    assert.deepEqual([portable.arithmetic, own.arithmetic], ["portable", undefined]);
    assert.equal((await loadPlugins([`${folder}/exact.js`])).arithmetic, "any");
  }));

for (const file of ["m.js", "m.ts"]) {
  Deno.test(`an error in ${file} points to the line and the column that the user wrote`, () =>
    inTempFolder(async (folder) => {
      const line = "const fail = (x) => [x ** 3, x **= Math.exp(x), new Error().stack];";
      writeFiles(folder, { [file]: `// é\n\n${line}\n${model("0", "summary: fail(2)[2],")}` });
      const { summary } = (await loadPlugins([`${folder}/${file}`])).catalog.game("m");
      assert.match(summary, new RegExp(`/${file}:3:${line.indexOf("new Error") + 1}\\b`));
      writeFiles(folder, { [`bad_${file}`]: `\n\n${model("Math.exp(1) + null.x")}` });
      await assert.rejects(xOf(`${folder}/bad_${file}`), new RegExp(`at bad_${file}:4 `));
    }));
}

Deno.test("a module that cannot be loaded is named as the user knows it", () =>
  inTempFolder(async (folder) => {
    const faults = {
      "a.js": ['import "./gone.js"; 3 ** 3;', /not found "file:.*gone\.js"/],
      "b.js": ["\n3 ** 3 +;", /Unexpected token \(2:8\), in file:.*b\.js$/],
      "c.ts": ["\n3 ** 3 +;", /c\.ts:2:9/],
    };
    for (const [name, [source, message]] of Object.entries(faults)) {
      writeFiles(folder, { [name]: source });
      await assert.rejects(loadPlugins([`${folder}/${name}`]), message);
    }
  }));

Deno.test("a module from the network cannot be rewritten, and gets a warning if it needs to be", () =>
  inTempFolder(async (cwd) => {
    const headers = { "content-type": "text/javascript" };
    await using server = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      ({ url }) => new Response(url.endsWith("a.js") ? 'import "./b.js";' : "3 ** 3;", { headers }),
    );
    const url = `http://127.0.0.1:${server.addr.port}`;
    writeFiles(cwd, { "m.js": `import "${url}/a.js"; ${model("1")}` });
    const permissions = ["-RW", "--allow-import=127.0.0.1", "--no-lock"];
    const { code, stderr } = await cli("run m --plugin m.js --seed 1", { cwd, permissions });
    assert.equal(code, 0, stderr);
    assert.match(stderr, /^warning: A plug-in imports \S+b\.js, which cannot be rewritten.*\n$/);
  }));
