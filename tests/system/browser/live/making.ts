// What `lockstep live` puts into a page, and what it refuses to.
import assert from "node:assert/strict";
import { homedir } from "node:os";
import { gunzipSync } from "node:zlib";
import { InputError } from "../../../../lib/engine/errors.ts";
import { assertRefused, cli, ROOT } from "../../../support/cli.ts";
import { FOLDER, makePage, testInBrowsers, writePlugin } from "./support.ts";

/** A page with its script and its data unpacked. */
function unpacked(html: string): string {
  const parts = [...html.matchAll(/data-(?:script|game)="([^"]+)"/g)];
  assert.equal(parts.length, 2);
  return html + parts.map(([, text]) => gunzipSync(Uint8Array.fromBase64(text))).join("");
}

function modelWith(head: string, value = "1"): string {
  return `import { defineGame } from "@lockstep/lockstep";
${head}
export default defineGame({
  name: "model",
  rules: { towns: { kind: "table", columns: { size: "whole" }, default: [], help: "a table" } },
  measures: { total: "real" },
  setup: ({ rules }) => ({ total: rules.towns.reduce((sum, { size }) => sum + size, ${value}) }),
  apply() {},
  isOver: ({ tick }) => tick === 1,
  measure: ({ total }) => ({ total }),
});
`;
}

writePlugin("helper.ts", `export function check(n) {\n  if (n > 0) throw new Error("no");\n}\n`);
const PROGRAM = writePlugin(
  "program.ts",
  `import { defineProgram } from ${JSON.stringify(`${ROOT}mod.ts`)};
import { check } from ${JSON.stringify(`${FOLDER}/helper.ts`)};
export default defineProgram({
  name: "program",
  shared: () => ({ count: 0 }),
  threads: () => 1,
  run(shared) {
    shared.count++;
    check(shared.count);
  },
});
`,
);

writePlugin("towns.csv", "size\n10\n30\n");
writePlugin("data.json", '{ "more": 200 }');
writePlugin("data.txt", "1000");
const WITH_DATA = writePlugin(
  "with_data.ts",
  modelWith(
    `import data from "./data.json" with { type: "json" };
import text from "./data.txt" with { type: "text" };`,
    "data.more + Number(text)",
  ),
);
const made = await cli(
  `live model --plugin ${WITH_DATA} --towns ${FOLDER}/towns.csv --out ${FOLDER}/data.html`,
  { permissions: ["-RW"] },
);

Deno.test("with -RW alone it writes a page, and says what of the user's is in it", () => {
  assert.equal(made.code, 0, made.stderr);
  assert.match(made.stderr, /holds the code of \S+with_data\.ts.*the data of \S+towns\.csv/s);
});

testInBrowsers("a page has its table, and the data that its plug-in imports", async (open) => {
  const reader = await open(`${FOLDER}/data.html`);
  await reader.expect("measure-0", "1,240");
  await reader.expect(
    "command",
    "lockstep run model --towns towns.csv --seed 0 --plugin with_data.ts",
  );
});

const program = await makePage("program", { plugin: PROGRAM });

Deno.test("no folder of the machine is in a page", () => {
  for (const path of [`${FOLDER}/data.html`, program]) {
    const text = unpacked(Deno.readTextFileSync(path));
    assert.match(text, /with_data\.ts|check\(shared\.count\);/);
    for (const folder of [FOLDER, ROOT, `${homedir()}/`]) assert.ok(!text.includes(folder), folder);
  }
});

testInBrowsers("a fault names its file and line, and no folder or blob", async (open) => {
  const reader = await open(program, { hash: "tick=end" });
  await reader.page.waitForFunction("document.body.innerText.includes('helper.ts:2')");
  assert.doesNotMatch((await reader.texts("main"))[0], /blob:|file:|\/helper/);
});

const REFUSED = {
  'import { readFileSync } from "node:fs";\nexport const read = readFileSync;':
    /^Cannot put refused0\.ts into a page: it imports "node:fs"\. .*no file system/,
  "export const read = () => Deno.readTextFileSync('towns.csv');":
    /^Cannot put refused1\.ts into a page: it uses Deno\.readTextFileSync, at line 2\./,
  "export const read = () => process.env.HOME;": /it uses process\.env, at line 2\./,
  'import { batch } from "@lockstep/lockstep";\nexport const read = batch;':
    /^Cannot put refused3\.ts into a page: .*needs no files and no workers.*"batch"/,
};

for (const [i, [head, message]] of Object.entries(REFUSED).entries()) {
  Deno.test(`a plug-in is refused with the reason: ${head.split("\n")[0]}`, async () => {
    const plugin = writePlugin(`refused${i}.ts`, modelWith(head));
    await assert.rejects(makePage("model", { plugin }), (error) => {
      assert.match(error.message, message);
      return error instanceof InputError;
    });
  });
}

Deno.test("a wrong request is refused, and no file is overwritten", async () => {
  const out = `--out ${FOLDER}/data.html`;
  assertRefused(await cli(`live haunt ${out}`), /--force/);
  assertRefused(await cli(`live haunt --hunters 0 ${out} --force`), /--hunters/);
  assert.match(Deno.readTextFileSync(`${FOLDER}/data.html`), /<title>model: /);
});
