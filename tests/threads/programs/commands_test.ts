// A program from the command line, and through its log.
import assert from "node:assert/strict";
import { check, play, report } from "../../../mod.ts";
import { unpack } from "../../../lib/page/browser/moments.ts";
import { cli, inTempFolder, ROOT } from "../../support/cli.ts";

const BUFFER = `${ROOT}docs/examples/buffer.ts`;
const SIGNALLING = { test: "while", wake: "signal" };

Deno.test("explore prints each step's line, and a command that shows the fault again", () =>
  inTempFolder(async (cwd) => {
    Deno.copyFileSync(`${ROOT}docs/examples/counter.ts`, `${cwd}/mine.ts`);
    const line = Deno.readTextFileSync(`${cwd}/mine.ts`).split("\n")
      .findIndex((text) => text.includes("shared.count += 1")) + 1;
    const found = await cli("explore counter --plugin mine.ts", { cwd });
    assert.deepEqual([found.code, found.stderr], [1, ""]);
    assert.match(found.stdout, /^A failure after 4 steps\. No fault takes fewer/);
    assert.match(
      found.stdout,
      new RegExp(`\\n2 +\\| +\\| read count = 0 +\\| mine.ts:${line}  shared.count \\+= 1;`),
    );
    const again = await cli(/lockstep (run .*)/.exec(found.stdout)![1], { cwd });
    assert.equal(again.code, 1);
    assert.match(again.stderr, /Failure after 4 steps: atEnd\(\) is false, with count = 1\./);
  }));

Deno.test("a log of seeded or free threads is checked, and an edited one differs", () =>
  inTempFolder(async (out) => {
    const plugins = [BUFFER];
    const rules = { test: "while", wake: "signal", producers: 2, capacity: 2, steps: 300 };
    for (const threads of ["seeded", "free"] as const) {
      const { events } = await play("buffer", {
        seed: 1,
        rules,
        threads,
        plugins,
        out,
        force: true,
      });
      assert.equal(events.at(-1)!.tick, 300);
      assert.partialDeepStrictEqual(await check([out], { plugins }), [{ status: "clean" }]);
      const log = Deno.readTextFileSync(`${out}/buffer.csv`);
      Deno.writeTextFileSync(`${out}/buffer.csv`, log.replace("items = 1", "items = 2"));
      assert.partialDeepStrictEqual(await check([out], { plugins }), [{
        findings: [{ code: "differs" }],
      }]);
    }
  }));

Deno.test("check finds a log's failure, and its replay has the source and the values", () =>
  inTempFolder(async (out) => {
    const plugins = [BUFFER];
    await play("buffer", { seed: 0, schedule: "1x3.0x6.2x6.1x3", plugins, out });
    assert.partialDeepStrictEqual(await check([out], { plugins }), [
      { status: "faulty", findings: [{ code: "failed" }] },
    ]);
    await report(out, { plugins, out: `${out}/page.html` });
    const html = Deno.readTextFileSync(`${out}/page.html`);
    const { setting, moments } = await unpack(/data-timeline="(.*?)"/.exec(html)![1]);
    const { lines, variables } = setting.program;
    const last = moments.at(-1)!.frame.program;
    assert.deepEqual([variables, last.values], [["items"], ["-1"]]);
    assert.match(lines[last.line].text, /shared\.items \+= /);
    assert.deepEqual(
      moments[0].frame.program.nextLines.map((at) => lines[at].text.trim()),
      Array(3).fill("lock.acquire();"),
    );
    assert.ok(!(html + JSON.stringify(setting)).includes(ROOT));
    assert.ok(lines.every(({ text }) => !text.includes("import")));
  }));

Deno.test("a deadlock of free threads ends the run with its measure", async () => {
  const rules = { ...SIGNALLING, producers: 1, consumers: 4, steps: 1e6 };
  const { measures, fault } = await play("buffer", {
    seed: 1,
    rules,
    threads: "free",
    plugins: [BUFFER],
  });
  assert.deepEqual([measures, fault?.verdict], [{ failed: 0, deadlocked: 1 }, "deadlock"]);
});
