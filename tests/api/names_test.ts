// A program never reads a flag, and somebody at the command line still does.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import scout from "../../docs/examples/scout.ts";
import { AS_FLAGS } from "../../lib/engine/names.ts";
import { checkLogs } from "../../lib/requests/check.ts";
import { check, explore, merge, play, report, summarize } from "../../mod.ts";
import { inTempFolder, ROOT } from "../support/cli.ts";

const FLAG = /(?<![\w-])--[a-z$]/;

const seeded = (schedule) => play("haunt", { seed: 1, threads: "seeded", schedule });

Deno.test("an error names an option to a program, and its flag to the command line", () =>
  inTempFolder(async (folder) => {
    const [log, shard] = [`${folder}/log`, `${folder}/shard`];
    await play("haunt", { seed: 1, rules: { strategy: "scout" }, plugins: [scout], out: log });
    await summarize("haunt", { runs: 4, jobs: 1, shard: { index: 1, count: 2 }, out: shard });
    Deno.writeTextFileSync(`${folder}/notes.txt`, "No log.\n");
    const slips = [
      [() => play("haunt", { seed: 1, locks: "none" }), "locks needs", "--locks needs"],
      [() => play("haunt", { seed: 1, schedule: "1" }), 'threads: "seeded"', "--threads seeded"],
      [() => play("collect", { seed: 1, classic: true }), "classic is for", "--classic is for"],
      [() => play("haunt", { seed: 1, out: log }), "Give force", "Give --force"],
      [() => seeded("1y2"), "schedule takes", "--schedule takes"],
      [() => seeded("9x1"), "schedule names", "--schedule names"],
      [() => seeded("1.2"), "schedule gives", "--schedule gives"],
      [() => seeded("1x1000001"), "schedule passes", "--schedule passes"],
      [() => explore("haunt", { seed: 1, maxStates: 0 }), "maxStates must", "--max-states must"],
      [() => explore("haunt", { seed: 1, locks: "some" }), "locks cannot", "--locks cannot"],
      [() => merge([shard], {}), "and out:", "and --out:"],
      [() => merge([shard], { out: log, force: 1 }), "force must", "--force must"],
      [() => check(log, { ignore: ["racy"] }), "ignore knows", "--ignore knows"],
      [() => check(log, { nameEncoding: "x" }), "nameEncoding knows", "--name-encoding knows"],
      [() => report(log), "Add to plugins the module", "Add --plugin FILE, the module"],
      [() => report(log, { out: "page.csv" }), "out names", "--out names"],
      [() => report(shard), "with merge,", "merge DIR... --out DIR"],
      [() => report(shard, { seed: 1 }), "so seed does not", "so --seed does not"],
      [() => report(`${folder}/notes.txt`), "what out wrote", "what --out wrote"],
    ];
    for (const [slip, inCode, asFlags] of slips) {
      const error = await slip().then(() => assert.fail(inCode), (error) => error);
      assert.equal(error.name, "InputError", error.stack);
      assert.ok(error.message.includes(inCode) && !FLAG.test(error.message), error.message);
      assert.ok(error.explain(AS_FLAGS).includes(asFlags), error.explain(AS_FLAGS));
    }
  }));

Deno.test("a verdict's failures and notes have the names of whoever asked", () =>
  inTempFolder(async (out) => {
    const rules = { strategy: "scout", ghostBoredom: 40 };
    await play("haunt", { seed: 1, rules, plugins: [scout], classic: true, out });
    const cases = [
      [out, {}, "Add to plugins the module", "Add --plugin FILE, the module"],
      [`${out}/haunt.csv`, { each: true }, ": each needs", ": --each needs"],
      [out, { plugins: [scout] }, "with ghostBoredom: 40;", "with --ghost-boredom 40;"],
    ];
    const said = ([{ failures, notes }]) => [...failures, ...notes].join("\n");
    for (const [path, request, inCode, asFlags] of cases) {
      const called = said(await check(path, request));
      assert.ok(called.includes(inCode) && !FLAG.test(called), called);
      const typed = await checkLogs([path], { request, names: AS_FLAGS, warn: assert.fail });
      assert.ok(said(await Array.fromAsync(typed)).includes(asFlags), asFlags);
    }
  }));

/** The modules outside lib/cli whose errors may hold a flag, and why. */
const EXCUSED = {
  "lib/games/haunt/ask_team.ts": "only run --ask calls it",
  "lib/io/import_late.ts": "the flag is deno's",
  "lib/live/worker/setup.ts": "a page's settings are named as flags",
  "lib/options/batch.ts": "it reads typed words",
  "lib/options/sweeps.ts": "it reads typed words",
  "lib/play/seats.ts": "only play and a live page call it",
  "lib/questions/tournament/tournament.ts": "it gives the flags to names.either",
  "lib/questions/tune/target_option.ts": "it reads typed words",
};

/** Whether some code makes an error that has a flag whoever reads it. */
function makesErrorWithFlag(code: string): boolean {
  const errors = code.match(/new (?:\w+Error|Unplayable)\([^]*?\);\n/g) ?? [];
  return errors.some((error) => FLAG.test(error.split("names.either(")[0]));
}

Deno.test("outside the command line, no error is written with a flag in it", () => {
  const paths = readdirSync(`${ROOT}lib`, { recursive: true }).map((path) => `lib/${path}`)
    .filter((path) => path.endsWith(".ts") && !path.startsWith("lib/cli/"));
  const found = paths.filter((path) => makesErrorWithFlag(Deno.readTextFileSync(ROOT + path)));
  assert.deepEqual(found.sort(), Object.keys(EXCUSED));
  assert.ok(makesErrorWithFlag('throw new InputError(\n  "Give --seed.",\n);\n'));
});
