// A use of each package that is loaded late. Needs zip, xz, bzip2 and zstd.
import { strict as assert } from "node:assert";
import type { Shell } from "../../support/shell.ts";

const RING = `
import { defineGame } from "@lockstep/lockstep";

export default defineGame({
  name: "ring",
  rules: {},
  measures: { nodes: "whole" },
  setup: () => ({}),
  apply() {},
  isOver: ({ tick }) => tick >= 1,
  measure: () => ({ nodes: 3 }),
  frame: () => ({ points: [{}, {}, {}], links: [[0, 1], [1, 2], [2, 0]] }),
});
`;

const PREPARE = `
  lockstep haunt --seed 42 --out log
  lockstep ring --plugin ring.ts --seed 1 --out ring
  lockstep batch haunt --vary hunters=2,3 --runs 50 --out sweep
  zip -qr log.zip log; tar -cJf log.tar.xz log; tar -cjf log.tar.bz2 log; tar --zstd -cf log.tar.zst log
  printf 'name\\nZo\\xeb\\n' > team.csv`;

/** Commands that together need every late package, each with something that it prints. */
const LATE_USES: Readonly<Record<string, RegExp>> = {
  "report sweep --out -": /<svg/,
  "report ring/ring.csv --plugin ring.ts --out -": /data-timeline/,
  "live ring --plugin ring.ts --out -": /data-script/,
  "check log.zip": /clean, no findings in 1 run/,
  "check log.tar.xz": /clean, no findings in 1 run/,
  "check log.tar.bz2": /clean, no findings in 1 run/,
  "check log.tar.zst": /clean, no findings in 1 run/,
  "haunt --seed 1 --team team.csv": /Zoë/,
};

/** Makes the folder `late`, with what those commands read, by the `lockstep` on the PATH. */
export async function prepareLateUses(shell: Shell): Promise<void> {
  Deno.mkdirSync(`${shell.folder}/late`);
  Deno.writeTextFileSync(`${shell.folder}/late/ring.ts`, RING);
  await shell.run(`cd late${PREPARE}`);
}

/** Runs those commands in that folder. */
export async function checkLateUses(t: Deno.TestContext, shell: Shell): Promise<void> {
  for (const [line, printed] of Object.entries(LATE_USES)) {
    await t.step(`lockstep ${line} finds the packages that it needs`, async () => {
      assert.match(await shell.run(`cd late; lockstep ${line} 2>&1`), printed);
    });
  }
}
