// What a clone downloads, and when. Needs git and npm's registry.
import { strict as assert } from "node:assert";
import { globSync } from "node:fs";
import packageJson from "../../../package.json" with { type: "json" };
import { assertRefused, cliOutput } from "../../support/cli.ts";
import type { Shell } from "../../support/shell.ts";
import { checkLateUses, prepareLateUses } from "./late_packages.ts";
import { asNewcomer, DOCUMENTED } from "./newcomer.ts";

const MAX_PACKAGES = 10;

/** The name of each package in Deno's cache, once for each of its versions. */
function downloaded(shell: Shell): string[] {
  const cwd = `${shell.env.DENO_DIR}/npm`;
  return globSync(["*/[!@]*/*/package.json", "*/@*/*/*/package.json"], { cwd })
    .map((path) => path.split("/").slice(1, -2).join("/"));
}

/** Puts a `lockstep` on the PATH that runs the clone, with these flags of Deno's. */
function runCloneWith(shell: Shell, flags: string): void {
  const folder = `${shell.env.DENO_INSTALL_ROOT}/bin`;
  const clone = `${shell.folder}/lockstep`;
  const script =
    `#!/bin/sh\nexec deno run -q ${flags} -c "${clone}/deno.json" "${clone}/cli.ts" "$@"\n`;
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(`${folder}/lockstep`, script, { mode: 0o755 });
}

Deno.test("a first run needs no permission and few packages, and the rest come on first use", (t) =>
  asNewcomer(async (shell) => {
    // With no terminal, whatever would have prompted is refused.
    const output = await shell.run("cd lockstep; deno run cli.ts --seed 42 </dev/null");
    assert.equal(output, (await cliOutput("--seed 42")).trim());
    const first = downloaded(shell);
    assert.ok(first.includes("pure-rand") && first.length <= MAX_PACKAGES, first.join(" "));

    await t.step("runs and batches, with plug-ins too, then need no network", async () => {
      runCloneWith(shell, "-RW --cached-only");
      await prepareLateUses(shell);
    });
    await t.step("a package that cannot be had is an error, and no student's fault", async () => {
      // This gets what reads any log, so that only the packages for archives and charts are lacking.
      runCloneWith(shell, "-RW");
      await shell.run("cd late; lockstep check log; mkdir class; cp log.zip class/ann.zip");
      runCloneWith(shell, "-RW --cached-only");
      const lacking = {
        "report sweep --out -": "@observablehq/plot",
        "check log.tar.xz": "xz-decompress",
        "check class --each --format csv": "@zip.js/zip.js",
      };
      for (const [line, name] of Object.entries(lacking)) {
        const result = await shell.attempt(`cd late; lockstep ${line}`);
        const advice = `Cannot load the package ${name}.*deno install --entrypoint cli.ts`;
        assertRefused(result, new RegExp(advice, "s"), 1);
        assert.doesNotMatch(result.stdout + result.stderr, /damaged|\bann\b/);
      }
    });
    runCloneWith(shell, "-RW");
    await checkLateUses(t, shell);
    await t.step("those commands leave no package out, and the clone stays clean", async () => {
      const all = downloaded(shell);
      assert.deepEqual(
        Object.keys(packageJson.dependencies).filter((name) => !all.includes(name)),
        [],
      );
      assert.equal(await shell.run("git -C lockstep status --porcelain --ignored"), "");
    });
  }));

Deno.test("one command downloads all that a clone needs with no network", (t) =>
  asNewcomer(async (shell) => {
    await shell.run(DOCUMENTED.offline);
    assert.ok(!downloaded(shell).includes("playwright-core"));
    runCloneWith(shell, "-RW --cached-only");
    await prepareLateUses(shell);
    await checkLateUses(t, shell);
  }));
