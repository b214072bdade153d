import assert from "node:assert/strict";
import { Catalog } from "../../lib/games/catalog.ts";
import { report } from "../../lib/report/report.ts";
import { contentsOf, save } from "../batch/support.ts";
import { assertRefused, cli, cliOutput, inTempFolder } from "../support/cli.ts";
import { writeFiles } from "../support/folder.ts";
import { logOf, matchOf } from "../support/games.ts";

const LOG = logOf(matchOf("haunt"), 42);

Deno.test("report writes a page from standard input, and replaces one only with --force", () =>
  inTempFolder(async (cwd) => {
    const path = `${cwd}/pages/a.html`;
    const command = "report - --out pages/a.html";
    await cliOutput(command, { cwd, stdin: LOG });
    assert.match(Deno.readTextFileSync(path), /default-src 'none'.*<title>haunt, seed 42/);
    Deno.writeTextFileSync(path, "mine");
    assertRefused(await cli(command, { cwd, stdin: LOG }), /already exists.*--force/);
    assertRefused(await cli(`${command} --force`, { cwd, stdin: "a,b" }), /not an event log/);
    assert.equal(Deno.readTextFileSync(path), "mine");
    await cliOutput(`${command} --force`, { cwd, stdin: LOG });
    assert.match(Deno.readTextFileSync(path), /^<!DOCTYPE html>/);
  }));

Deno.test("report names what its command line or its permissions lack", async () => {
  assertRefused(await cli("report log.csv"), /needs --out FILE\.html/);
  assertRefused(await cli("report log.csv --out log.csv --force"), /must end in \.html/);
  assertRefused(await cli("report log.csv --out a.html", { permissions: ["-R"] }), /add -RW/);
});

const PLUGIN = `const measure = (name, kind, value) =>
  ({ kind: "measure", name, game: "haunt", measure: { name, kind, update: () => value } });
export const third = measure("third", "real", 1 / 3), never = measure("never", "whole");`;

Deno.test("a plug-in's measures close a built-in game's text view and head its replay", () =>
  inTempFolder(async (cwd) => {
    Deno.writeTextFileSync(`${cwd}/more.js`, PLUGIN);
    const run = "run haunt --seed 42 --plugin more.js --threads none";
    assert.match(
      await cliOutput(`${run} --format text`, { cwd }),
      /63 ticks\.\nnever: no value\nthird: 0\.333333\n/,
    );
    await cliOutput(`${run} --out logs`, { cwd });
    const page = await cliOutput("report logs --plugin more.js --out -", { cwd });
    assert.match(page, /63 ticks\. never: no value\. third: 0\.3333\./);
  }));

Deno.test("a batch is refused the folder of a question, and report hides neither where they met", () =>
  inTempFolder(async (cwd) => {
    await cliOutput("find haunt --where solved=1 --jobs 1 --out both", { cwd });
    await save("haunt --runs 2 --rows events --shard 1/1", `${cwd}/batch`);
    const before = contentsOf(`${cwd}/both`);
    await Promise.all(
      ["batch haunt --runs 2 --force", "merge batch"].map(async (line) =>
        assertRefused(await cli(`${line} --out both`, { cwd }), /"both" holds the answer of find/)
      ),
    );
    assert.deepEqual(contentsOf(`${cwd}/both`), before);

    const notices: string[] = [];
    const pageOf = (path: string) =>
      report(`${cwd}/${path}`, { catalog: new Catalog(), warn: (text) => notices.push(text) });
    const [answer, charts] = [await pageOf("both"), await pageOf("batch")];
    assert.deepEqual(notices, []);
    Deno.writeTextFileSync(`${cwd}/both/haunt.csv`, LOG);
    assert.equal(await pageOf("both"), answer);
    assert.match(notices.pop()!, /folder's answers, and leaves out "[^"]*haunt\.csv"\. /);
    writeFiles(`${cwd}/both`, contentsOf(`${cwd}/batch`));
    assert.equal(await pageOf("both"), charts);
    assert.match(notices.pop()!, /leaves out "[^"]*find\.json" and "[^"]*haunt\.csv"\. /);
    assert.equal(await pageOf("both/find.json"), answer);
    await cliOutput("batch --from both --out both --resume", { cwd });
  }));
