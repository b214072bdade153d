// Follows docs/install.md. Needs git, npm and its registry, zip, xz, bzip2 and zstd.
import { strict as assert } from "node:assert";
import { LEAST_DENO } from "../../../lib/version.ts";
import { assertRefused, cliOutput } from "../../support/cli.ts";
import { checkCommand, checkLibrary, checkUnderNode } from "./checks.ts";
import { asNewcomer, DOCUMENTED, withoutDeno } from "./newcomer.ts";

const CHANGES = "git -C lockstep status --porcelain";

Deno.test("a fresh clone runs as it is and stays clean", () =>
  asNewcomer(async (shell) => {
    const output = await shell.run(DOCUMENTED.tryOut);
    assert.ok(output.startsWith(await cliOutput("--seed 42")));
    assert.equal(await shell.run("ls lockstep/results"), "collect.csv\ncontinents.csv\nhaunt.csv");
    assert.equal(await shell.run(`${CHANGES} --ignored`), "!! results/");
  }));

Deno.test("the oldest Deno allowed gives the same bytes, and one before it is refused", () =>
  asNewcomer(async (shell) => {
    const under = (version: string) => `cd lockstep; npx -y deno@${version} run -qRW cli.ts`;
    for (const line of ["--seed 42", "batch haunt --runs 300 --jobs 2 --out ../out --force"]) {
      const expected = await shell.run(`${under(Deno.version.deno)} ${line}`);
      assert.equal(await shell.run(`${under(`${LEAST_DENO}.0`)} ${line}`), expected);
    }
    const refusal = await shell.attempt(`${under("2.6.8")} --seed 42`);
    assertRefused(refusal, /lockstep needs Deno 2\.8 or later, not 2\.6\.8/);
  }));

Deno.test("deno installs the command from a clone", (t) =>
  asNewcomer(async (shell) => {
    await shell.run(DOCUMENTED.denoGlobal);
    await checkCommand(t, shell);
    assert.equal(await shell.run(CHANGES), "");
  }));

Deno.test("another project imports the library from a clone", (t) =>
  asNewcomer(async (shell) => {
    await shell.run(DOCUMENTED.importMap);
    await checkLibrary(t, shell);
  }));

Deno.test("the tarball holds only what users need", () =>
  asNewcomer(async (shell) => {
    await shell.run(DOCUMENTED.pack);
    const wanted =
      /^package\/(bin\/|docs\/|data\/.*\.(csv|dat)$|lib\/games\/\w+\/plain\/|dist\/.*\.(js|d\.ts|txt|wasm)$|[^/]+$)/;
    const paths = (await shell.run("tar -tzf *.tgz")).split("\n");
    assert.deepEqual(paths.filter((path) => !wanted.test(path) || /tests\/|_test/.test(path)), []);
    assert.equal(await shell.run(CHANGES), "");
  }));

const { pack, tarball, tarballGlobal, git, gitGlobal } = DOCUMENTED;
const NPM_INSTALLS = [
  { name: "a tarball in a project", script: pack + tarball, hasProject: true },
  { name: "a tarball globally", script: pack + tarballGlobal },
  { name: "a git URL in a project", script: git, hasProject: true },
  { name: "a git URL globally", script: gitGlobal },
];

for (const { name, script, hasProject } of NPM_INSTALLS) {
  Deno.test(`npm installs ${name}`, (t) =>
    asNewcomer(async (shell) => {
      await withoutDeno(shell, async () => {
        await shell.run(script);
        await checkCommand(t, shell);
      });
      if (!hasProject) return;
      await checkLibrary(t, shell);
      await checkUnderNode(t, shell);
    }));
}
