import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { isSameCode } from "../../lib/plugins/fingerprint.ts";
import { loadPlugins } from "../../lib/plugins/load.ts";
import { assertRefused, cli, cliOutput, inTempFolder } from "../support/cli.ts";
import { writeFiles } from "../support/folder.ts";

const bot = (choose: string, name = "mine") =>
  `export default { kind: "bot", name: "${name}", choose: ${choose} };`;

Deno.test("the example strategy races the built-in ones, with the same bytes at any --jobs", () =>
  inTempFolder(async (cwd) => {
    await Deno.copyFile(new URL("../../docs/examples/scout.ts", import.meta.url), `${cwd}/é s.ts`);
    const race = (jobs: string) =>
      cliOutput([
        ...`batch haunt --runs 500 --vary strategy=random,scout --jobs ${jobs}`.split(" "),
        ...["--baseline", "strategy=random", "--measure", "solved", "--plugin", "é s.ts"],
      ], { cwd });
    const [one, three] = await Promise.all([race("1"), race("3")]);
    assert.equal(one, three);
    assert.ok(Number(one.trim().split(",").at(-2)) > 0.1, one);
  }));

Deno.test("the example game plays on workers as without, checks, and has help", async () => {
  const plugin = "--plugin docs/examples/commons.ts";
  const [log, alone, help] = await Promise.all([
    cliOutput(`commons ${plugin} --boats 2 --seed 1`),
    cliOutput(`${plugin} run commons --boats 2 --seed 1 --threads none`),
    cliOutput(`batch commons --help ${plugin}`),
  ]);
  assert.equal(log, alone);
  assert.match(log, /,commons,1,50,lake,,breed,,\d+\n/);
  assert.match(help, /--net-size N +most fish in one haul \(0..100; default 8\)/);
  await cliOutput(`check - ${plugin}`, { stdin: log });
});

Deno.test("a plug-in that fails in a worker ends the run with a clear error", () =>
  inTempFolder(async (cwd) => {
    const cases = [
      [
        `(v) => v.tick < 2 ? "up" : v.no.such`,
        /bot "mine" of 0.ts threw .* at 0.ts:1 \(seed 3, tick 3\)/,
      ],
      [`(Promise.reject(new Error("late")), () => "up")`, /no plug-in waited for: late/],
      [`() => Deno.exit(0)`, /bot "mine" of 2.ts threw in choose\(\): .*may not exit/],
    ];
    await Promise.all(cases.map(async ([choose, message], i) => {
      await Deno.writeTextFile(`${cwd}/${i}.ts`, bot(choose));
      assertRefused(
        await cli(`collect --bots mine --seed 3 --plugin ${i}.ts`, { cwd }),
        message,
        1,
      );
    }));
  }));

Deno.test("a module that cannot serve is refused by name", () =>
  inTempFolder(async (folder) => {
    const load = async (files) => {
      for (const name in files) await Deno.writeTextFile(`${folder}/${name}`, files[name]);
      return await loadPlugins(Object.keys(files).map((name) => `${folder}/${name}`));
    };
    await assert.rejects(loadPlugins(["nowhere.ts"]), /plug-in "nowhere.ts": no such file/);
    await assert.rejects(loadPlugins([folder]), /it is not a file/);
    await assert.rejects(load({ "a.ts": "export const a = 1;" }), /a.ts exports no bot/);
    await assert.rejects(load({ "b.ts": "throw new Error('oh')" }), /load the plug-in b.ts: oh/);
    await assert.rejects(load({ "c.ts": "let = ;;(" }), /Cannot load the plug-in c.ts/);
    await assert.rejects(
      load({ "d.ts": bot("() => 'up'"), "e.ts": bot("() => 'up'") }),
      /"mine" of e.ts cannot be used. .* in use by the bot "mine" of d.ts/,
    );
  }));

Deno.test("a stamp follows the code that a plug-in imports, but not its path or line ends", () =>
  inTempFolder(async (folder) => {
    const stamp = async (name: string, move: string, lineEnd: string) => {
      await Deno.mkdir(`${folder}/${name}`);
      await Deno.writeTextFile(`${folder}/${name}/move.ts`, `export const move = "${move}";`);
      await Deno.writeTextFile(`${folder}/${name}/way.ts`, `export * from "./move.ts";`);
      const source = `const { move } = await import(\`./way.ts\`);${lineEnd}${bot("() => move")}`;
      await Deno.writeTextFile(`${folder}/${name}/${name}.ts`, source);
      return (await loadPlugins([`${folder}/${name}/${name}.ts`])).stamps;
    };
    const first = await stamp("a", "up", "\n");
    assert.deepEqual(await stamp("b", "up", "\r\n"), first);
    assert.notDeepEqual(await stamp("c", "down", "\n"), first);
  }));

Deno.test("a stamp follows what is imported, and not what only looks like an import", () =>
  inTempFolder(async (folder) => {
    const source = `import /* odd */ "./used.js"; // import "./unused.js"
      const tip = "read from './unused.js'"; ${bot('() => "up"')}`;
    const stamp = async (files: Record<string, string>) => {
      writeFiles(folder, files);
      return (await loadPlugins([`${folder}/bot.js`])).stamps[0];
    };
    const first = await stamp({ "bot.js": source, "used.js": "1", "unused.js": "2" });
    assert.ok(isSameCode(await stamp({ "unused.js": "3" }), first));
    assert.ok(!isSameCode(await stamp({ "unused.js": "2", "used.js": "4" }), first));
  }));

const modulesOf = async (path: string) => (await loadPlugins([path])).stamps[0].modulesSha256;
const JSON_TYPE = `{ type: "json" }`;

for (
  const [way, line] of Object.entries({
    "a computed name": `await import("./da" + "ta.json", { with: ${JSON_TYPE} });`,
    "a computed URL": `await import(import.meta.resolve("./data.json"), { with: ${JSON_TYPE} });`,
    "a CommonJS module": `import "./old.cjs";`,
    "a query that differs each time":
      `await import("./data.json?" + crypto.randomUUID(), { with: ${JSON_TYPE} });`,
  })
) {
  Deno.test(`a stamp follows data that is loaded by ${way}, in any folder`, () =>
    inTempFolder(async (folder) => {
      const stamp = (name: string, data: string) => {
        const files = { "data.json": data, "old.cjs": `require("./data.json");` };
        writeFiles(`${folder}/${name}`, { ...files, "bot.js": line + bot('() => "up"') });
        return modulesOf(`${folder}/${name}/bot.js`);
      };
      const first = await stamp("a", "[1,\n2]");
      assert.equal(await stamp("b c/d", "[1,\r\n2]"), first);
      assert.notEqual(await stamp("e", "[1,\n3]"), first);
    }));
}

Deno.test("a stamp follows an absolute import of a module that the caller loaded first", () =>
  inTempFolder(async (folder) => {
    const source = `import "file://${folder}/data.js"; ${bot('() => "up"')}`;
    writeFiles(folder, { "bot.js": source, "data.js": "1" });
    await import(`file://${folder}/bot.js`);
    const first = await modulesOf(`${folder}/bot.js`);
    writeFiles(folder, { "data.js": "2" });
    assert.notEqual(await modulesOf(`${folder}/bot.js`), first);
  }));

Deno.test("a stamp leaves out a module that is named and never loaded", () =>
  inTempFolder(async (folder) => {
    const source = `import type { T } from "./types.ts"; const later = () => import("./plot.js");`;
    const stamp = async (text: string) => {
      writeFiles(folder, {
        "bot.ts": source + bot("() => 'up'"),
        "types.ts": text,
        "plot.js": text,
      });
      return (await loadPlugins([`${folder}/bot.ts`])).stamps[0];
    };
    assert.ok(isSameCode(await stamp("1"), await stamp("2")));
  }));

Deno.test("two files that swap their contents give another stamp", () =>
  inTempFolder(async (folder) => {
    const source = `import "./a.js"; import "./b.js"; ${bot('() => "up"')}`;
    writeFiles(folder, { "bot.js": source, "a.js": "1", "b.js": "2" });
    const first = await modulesOf(`${folder}/bot.js`);
    writeFiles(folder, { "a.js": "2", "b.js": "1" });
    assert.notEqual(await modulesOf(`${folder}/bot.js`), first);
  }));

Deno.test("a module that two plug-ins share counts for each, whichever loads it", () =>
  inTempFolder(async (folder) => {
    const stamps = async (name: string, order: string[]) => {
      writeFiles(`${folder}/${name}`, {
        "a.js": `import "./shared.js"; ${bot('() => "up"', "a")}`,
        "b.js": `import "./shared.js"; ${bot('() => "up"', "b")}`,
        "shared.js": `await import("./da" + "ta.js");`,
        "data.js": "1",
      });
      return (await loadPlugins(order.map((file) => `${folder}/${name}/${file}.js`))).stamps;
    };
    assert.deepEqual(await stamps("1", ["a", "b"]), await stamps("2", ["b", "a"]));
  }));

Deno.test("a plug-in may import WebAssembly", () =>
  inTempFolder(async (folder) => {
    Deno.writeFileSync(`${folder}/empty.wasm`, Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    writeFiles(folder, { "bot.js": `import "./empty.wasm"; ${bot('() => "up"')}` });
    assert.deepEqual((await loadPlugins([`${folder}/bot.js`])).stamps[0].defines, ["bot mine"]);
  }));

Deno.test("the colours of a module's error are left out of the message", () =>
  inTempFolder(async (folder) => {
    writeFiles(folder, { "a.js": `throw new Error("at \\x1b[0m\\x1b[1;36mhere\\x1b[0m");` });
    await assert.rejects(loadPlugins([`${folder}/a.js`]), { message: /a\.js: at here$/ });
  }));

Deno.test("stamps are in the order of what they define, be a module given by path or by URL", () =>
  inTempFolder(async (folder) => {
    writeFiles(folder, { "1.ts": bot(`() => "up"`, "zoe"), "2.ts": bot(`() => "up"`, "ann") });
    const sources = [`${folder}/1.ts`, pathToFileURL(`${folder}/2.ts`).href];
    for (const order of [sources, sources.toReversed()]) {
      const { stamps } = await loadPlugins(order);
      assert.deepEqual(stamps.map(({ defines }) => defines), [["bot ann"], ["bot zoe"]]);
    }
  }));
