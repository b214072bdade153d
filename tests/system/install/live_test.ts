// The npm package makes its live pages from its built modules. Needs npm's registry, and chromium.
import { strict as assert } from "node:assert";
import { Reader } from "../browser/live/support.ts";
import { asNewcomer, DOCUMENTED, withoutDeno } from "./newcomer.ts";

// A kernel, a network, and a program's source each reach the page in a way of their own.
const SUBJECTS = ["haunt", "epidemic --plugin epidemic.ts", "counter --plugin counter.ts"];

Deno.test("the installed package's live pages give the logs and summaries of its commands", (t) =>
  asNewcomer((shell) =>
    withoutDeno(shell, async () => {
      await shell.run(DOCUMENTED.pack + DOCUMENTED.tarballGlobal);
      await shell.run("mkdir work; cp lockstep/docs/examples/{epidemic,counter}.ts work");
      const outputOf = async (words: string[]) =>
        (await shell.attempt(`cd work; lockstep ${words.join(" ")}`)).stdout;
      for (const subject of SUBJECTS) {
        const [game] = subject.split(" ");
        await t.step(game, async () => {
          await shell.run(`cd work; lockstep live ${subject} --out ${game}.html`);
          const path = `${shell.folder}/work/${game}.html`;
          const reader = await Reader.open("Chromium", path, { hash: "tick=3" });
          await reader.expect("clock", / 3$/);
          const log = await outputOf(await reader.command());
          assert.equal(await reader.download("download", `${game}.csv`), log);
          await reader.type("[name=runs]", "20");
          await reader.click("ask");
          await reader.expect("progress", "Played 20 runs.");
          const summary = await outputOf(await reader.command("answers"));
          assert.equal(await reader.download("summary", "summary.csv"), summary);
          assert.deepEqual(reader.faults, []);
        });
      }
    })
  ));
