import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { command } from "../../../lib/cli/new/command.ts";
import { argumentsOf, asTyped } from "../../support/arguments.ts";
import { assertRefused, cli, cliOutput, inTempFolder, ROOT } from "../../support/cli.ts";

Deno.test("new refuses a bad name or source, and writes nothing", () =>
  inTempFolder(async (folder) => {
    for (
      const [line, message] of [
        ["", /new needs a name/],
        ["a b", /Unexpected argument "b"/],
        ["Ants", /The name cannot be "Ants". A name is a lower-case letter/],
        ["../ants", /The name cannot be/],
        ["haunt", /haunt is already in use .* new my_haunt --from haunt/],
        ["random --from scout", /random is already in use/],
        ["ants --from continent", /no game or example "continent". Did you mean continents\?/],
        ["ants --from ../../mod", /no game or example/],
      ]
    ) {
      const args = argumentsOf(command, `${line} --out ${folder}/x`);
      await assert.rejects(asTyped(() => command.run(args)), message);
    }
    assert.ok(!existsSync(`${folder}/x`));
  }));

Deno.test("new replaces a module only with --force, and never a deno.json", () =>
  inTempFolder(async (cwd) => {
    const write = (name, text) => Deno.writeTextFileSync(`${cwd}/${name}`, text);
    const read = (name) => Deno.readTextFileSync(`${cwd}/${name}`);
    write("words.ts", "mine");
    write("deno.json", "{}");
    const line = "new picky --from continents --out .";
    assertRefused(await cli(line, { cwd }), /words.ts" already exists. Give --force/);
    assert.deepEqual([read("words.ts"), existsSync(`${cwd}/mod.ts`)], ["mine", false]);
    assert.match(await cliOutput(`${line} --force`, { cwd }), /Kept .\/deno.json/);
    assert.match(read("words.ts"), /describeEvent/);
    assert.equal(read("deno.json"), "{}");
  }));

Deno.test("a copy reads the game's own files as tables, and names the line of a fault", () =>
  inTempFolder(async (cwd) => {
    await cliOutput("new mine --from haunt", { cwd });
    const batch = "--rows runs --runs 50 --jobs 1 --vary strategy=random,methodical " +
      `--team ${ROOT}data/team.csv --house`;
    const ofCopy = `batch mine --plugin mine/mod.ts ${batch}`;
    const [original, copy, refusal] = await Promise.all([
      cliOutput(`batch haunt ${batch} ${ROOT}data/house.csv`),
      cliOutput(`${ofCopy} ${ROOT}data/house.csv`, { cwd }),
      cli(`${ofCopy} -`, { cwd, stdin: "from,to\nVan,Hall\n\nHall,Hall\n" }),
    ]);
    assert.equal(copy, original);
    assertRefused(refusal, /standard input:4: a door leads from "Hall" to itself/);
  }));
