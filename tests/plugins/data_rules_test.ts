// Rules that are text or a table, from a program and on the command line.
import assert from "node:assert/strict";
import { shellWord } from "../../lib/engine/text.ts";
import { completeGame } from "../../lib/games/catalog.ts";
import { batchCall } from "../../lib/options/batch.ts";
import { commandParts, namedGame, runCall } from "../../lib/options/command_line.ts";
import { ruleFlags } from "../../lib/options/rule_flags.ts";
import { VARY_LISTS } from "../../lib/options/sweeps.ts";
import { ask, batch, check, defineGame, merge, play, report, summarize } from "../../mod.ts";
import { assertRefused, cli, cliOutput, inTempFolder, ROOT } from "../support/cli.ts";
import towns from "../support/towns.ts";

const game = completeGame(towns);
const TWO = [{ town: "=Ash", people: 30 }, { town: "<b>Elm", people: 12, isPort: true }];
const MOTTOS = ["01", "1", "Ann", "ann", "=1+1", 'a, "b"', "", "<i>é"];

function printed(call) {
  return commandParts(call, { game: namedGame(game), paths: { plugins: [] } }).join(" ");
}

Deno.test("a model gets the default rows, or those that it is given", async () => {
  const usual = await play(towns, { seed: 1 });
  assert.equal(usual.measures.people, 5);
  assert.match(usual.events[0].detail, /"towns":\[\{"town":"Ash","people":5\}\]/);
  const { measures } = await play(towns, { seed: 1, rules: { towns: TWO, motto: " a\nb " } });
  assert.deepEqual([measures.people, measures.letters], [42, 5]);
  assert.ok(!Object.isFrozen(TWO[0]), "the caller's rows are left as they were");
});

Deno.test("a log with the default rows, and any text, is checked", () =>
  inTempFolder(async (out) => {
    await play(towns, { seed: 1, rules: { motto: '=a\x1b,"\r\n b ' }, out });
    const [verdict] = await check([out], { plugins: [towns] });
    assert.deepEqual(verdict.findings, []);
  }));

Deno.test("a program's wrong table or text is refused", async () => {
  for (
    const [rules, message] of [
      [{ towns: "towns.csv" }, /towns must be a list of rows \{ town, people, share, isPort \}/],
      [{ towns: [TWO[0], ["Ash", 1]] }, /towns, entry 2: a row must be like/],
      [{ towns: [{ town: "A", peple: 1 }] }, /no column "peple". Did you mean people\?/],
      [{ towns: [{ town: "A", people: "1" }] }, /"people" must be a whole number, not "1"/],
      [{ towns: new Array(250_001) }, /at most 1,000,000 cells/],
      [{ motto: 5 }, /motto must be text of at most 10,000 characters, not 5/],
      [{ motto: "x".repeat(10_001) }, /at most 10,000 characters/],
    ]
  ) await assert.rejects(play(towns, { seed: 1, rules }), message);
  for (
    const [vary, message] of [
      [{ towns: [TWO, TWO] }, /towns is a file and cannot be varied/],
      [{ motto: ["a", "a "] }, /no space at either end/],
      [{ motto: ["a\x1b[31m"] }, /one line of printable text/],
      [{ motto: ["=a", "'=a"] }, /which CSV writes alike/],
    ]
  ) await assert.rejects(summarize(towns, { vary, runs: 1 }), message);
});

Deno.test("a table that is declared wrongly cannot be used", async () => {
  for (
    const [fields, message] of [
      [{ columns: ["town"] }, /needs columns, like/],
      [{ columns: { town: "string" } }, /"town" of the rule towns must be "text", "whole"/],
      [{ columns: { "a,b": "text" } }, /needs a plain word/],
      [{ columns: { town: "text", Town: "text" } }, /only in letter case/],
      [{ optional: ["twon"] }, /as optional, not \["twon"\]/],
      [{ replaces: ["cuont"] }, /can replace only/],
      [{ replaces: ["motto"] }, /has default rows, so the rules that it replaces/],
      [{ default: [{ town: "Ash" }] }, /towns, entry 1: the row has no value for "people"/],
    ]
  ) {
    const rules = { ...towns.rules, towns: { ...towns.rules.towns, ...fields } };
    await assert.rejects(play(defineGame({ ...towns, rules }), { seed: 1 }), message);
  }
});

Deno.test("help names a table's columns and a text's default", () => {
  const flags = ruleFlags(game);
  assert.deepEqual(flags.motto, {
    value: "TEXT",
    help: 'any text (default "Hello")',
    mayBeEmpty: true,
  });
  assert.equal(
    flags.towns.help,
    "the towns (a CSV with town and people, and optionally share and isPort; default 1 row)",
  );
});

Deno.test("a printed command gives a shell the same text again", async () => {
  for (const text of ["a b", "it's", "$HOME `x`", "a\nb\\n'\x1b", "é"]) {
    const args = ["-c", `printf %s ${shellWord(text)}`];
    const { stdout } = await new Deno.Command("bash", { args }).output();
    assert.equal(new TextDecoder().decode(stdout), text);
  }
  assert.equal(printed(runCall({ motto: "" }, {})), "lockstep run towns --set motto=");
  assert.equal(printed(runCall({ motto: "--x" }, {})), "lockstep run towns --set motto=--x");
  assert.match(printed(batchCall({ rules: { towns: TWO } })), /--towns FILE$/);
  const vary = { motto: [...MOTTOS, "1..3"] };
  assert.deepEqual(VARY_LISTS.read(VARY_LISTS.write(vary), { game }), vary);
});

Deno.test("shards with a table and varied texts are merged, checked and drawn", () =>
  inTempFolder(async (folder) => {
    const plugins = [`${ROOT}tests/support/towns.ts`];
    const request = { rules: { towns: TWO }, vary: { motto: MOTTOS }, runs: 2, plugins, jobs: 1 };
    const shards = [`${folder}/1`, `${folder}/2`];
    for (const [i, out] of shards.entries()) {
      await summarize("towns", {
        ...request,
        rows: "events",
        out,
        shard: { index: i + 1, count: 2 },
      });
    }
    const out = `${folder}/all`;
    await merge(shards, { out });
    const summary = Deno.readTextFileSync(`${out}/summary.csv`);
    assert.match(summary, /^'=1\+1,letters,2,4\./m);
    assert.match(summary, /^"a, ""b""",people,2,42\./m);
    const [verdict] = await check([out], { plugins });
    assert.deepEqual(verdict.findings, []);

    // A spreadsheet saves the runs again.
    const runs = Deno.readTextFileSync(`${out}/runs.csv`);
    Deno.writeTextFileSync(`${out}/runs.csv`, runs.replaceAll("\n", "\r\n"));
    const page = await report(out);
    assert.match(page, /a table of 2 rows/);
    assert.ok(page.includes("&#60;i&#62;é") && !page.includes("<i>é"));

    const again = await Array.fromAsync(batch("towns", { from: out, plugins, jobs: 1 }));
    assert.deepEqual(again.map(({ rules }) => rules.motto), MOTTOS.flatMap((it) => [it, it]));
    assert.ok(again.every(({ measures }) => measures.people === 42));
  }));

Deno.test("a batch is not resumed with other rows, and the default rows are no setting", () =>
  inTempFolder(async (out) => {
    const request = { runs: 2, out, resume: true, jobs: 1 };
    const plugins = [`${ROOT}tests/support/towns.ts`];
    await summarize("towns", { ...request, plugins, rules: { motto: "a b" } });
    const { rules, defaults } = JSON.parse(Deno.readTextFileSync(`${out}/batch.json`));
    assert.deepEqual([rules, defaults.towns], [{ motto: "a b" }, [{ town: "Ash", people: 5 }]]);
    await assert.rejects(
      summarize("towns", { ...request, plugins, rules: { motto: "a b", towns: TWO } }),
      /it lacks \{ towns:/,
    );
  }));

Deno.test("a question varies a text", async () => {
  const request = { vary: { motto: ["a", "=,c"] }, where: ["letters=3"], runs: 1 };
  const found = await ask("find", towns, { ...request, rules: { towns: TWO } });
  assert.match(found.csv.find, /^"'=,c",0,42,3,/m);
  assert.match(found.confirmation, /--towns FILE --motto '=,c' --seed 0/);
  const tuned = await ask("tune", towns, { vary: request.vary, maximize: "letters", runs: 200 });
  assert.match(tuned.csv.tune, /^"'=,c",letters,/m);
});

Deno.test("the flag reads a file, and a fault in it has its line", async () => {
  const line =
    "batch towns --plugin tests/support/towns.ts --runs 1 --rows runs --jobs 1 --towns -";
  const [rows, refusal] = await Promise.all([
    cliOutput(`${line} --set motto=`, { stdin: "\ufeffTown;People\r\nAsh;1 200\r\nElm;34\r\n" }),
    cli(line, { stdin: "town,people\nAsh,1\n\nElm,\n" }),
  ]);
  assert.match(rows, /^0,1234,0,/m);
  assertRefused(refusal, /standard input:4: the row has no value for "people"/);
});

Deno.test("a sweep does not copy a table for each combination, and follows an edit to it", async () => {
  const seen = new Set();
  const counting = defineGame({
    name: "counting",
    rules: {
      n: { kind: "whole", default: 1, min: 1, max: 100, help: "" },
      given: { kind: "table", columns: { v: "whole" }, default: [{ v: 1 }], help: "" },
      usual: { kind: "table", columns: { v: "whole" }, default: [{ v: 2 }], help: "" },
    },
    validateRules: ({ given, usual }) => void seen.add(given).add(usual),
    measures: { sum: "whole" },
    setup: ({ rules }) => ({ sum: rules.given[0].v + rules.usual[0].v }),
    apply() {},
    isOver: () => true,
    measure: ({ sum }) => ({ sum }),
  });
  const given = [{ v: 10 }];
  const vary = { n: Array.from({ length: 100 }, (_, i) => i + 1) };
  const sweep = () => summarize(counting, { rules: { given }, vary, runs: 1 });
  assert.equal((await sweep())[99].mean, 12);
  assert.ok(seen.size < 10, `${seen.size} copies`);
  given[0].v = 20;
  assert.equal((await sweep())[99].mean, 22);
});
