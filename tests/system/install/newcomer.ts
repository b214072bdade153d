// A user who has a fresh clone, in a folder with an awkward name, and nothing of lockstep's else.
import { strict as assert } from "node:assert";
import { dirname } from "node:path";
import { inTempFolder, ROOT } from "../../support/cli.ts";
import { Shell } from "../../support/shell.ts";

const page = Deno.readTextFileSync(`${ROOT}docs/install.md`);
const blocks = Array.from(page.matchAll(/^```shell\n(.*?)^```/gms), ([, script]) => script);
const NAMES = [
  "tryOut",
  "offline",
  "denoGlobal",
  "pack",
  "tarball",
  "tarballGlobal",
  "git",
  "gitGlobal",
  "importMap",
  "library",
];
assert.equal(blocks.length, NAMES.length, "Every block of docs/install.md needs a name here.");

/** The blocks of commands in docs/install.md. */
export const DOCUMENTED = Object.fromEntries(NAMES.map((name, index) => [name, blocks[index]]));

// Work that is not committed yet is tested too, so the clone is of a copy.
const CLONE = `
  git -C "$CHECKOUT" ls-files -z --cached --others --exclude-standard |
    tar -C "$CHECKOUT" --null --ignore-failed-read -T - -cf - | tar -C "$ORIGIN" -xf -
  git -C "$ORIGIN" init -q
  git -C "$ORIGIN" add -A
  git -C "$ORIGIN" -c user.name=test -c user.email=test@example.com commit -qm Copy
  git clone -q "$ORIGIN" lockstep`;

/** Gives a test a shell beside a clone. Caches start empty, and global installs stay inside. */
export function asNewcomer(work: (shell: Shell) => Promise<void>): Promise<void> {
  return inTempFolder(async (temp) => {
    const home = `${temp}/Zoë's café`;
    const prefix = `${home}/global`;
    for (const folder of [home, `${temp}/origin`]) Deno.mkdirSync(folder);
    const shell = new Shell(home);
    Deno.removeSync(`${home}/bin`, { recursive: true });
    Object.assign(shell.env, {
      PATH: [
        `${home}/study/node_modules/.bin`,
        `${prefix}/bin`,
        dirname(Deno.execPath()),
        Deno.env.get("PATH"),
      ].join(":"),
      CHECKOUT: ROOT,
      ORIGIN: `${temp}/origin`,
      DENO_DIR: `${home}/deno cache`,
      DENO_INSTALL_ROOT: prefix,
      npm_config_prefix: prefix,
      npm_config_cache: `${temp}/npm-cache`,
      npm_config_audit: "false",
    });
    Deno.mkdirSync(`${prefix}/lib`, { recursive: true });
    await shell.run(CLONE);
    await work(shell);
  });
}

/** Does some work as on a machine that has only Node: a `deno` that npm did not bring fails. */
export async function withoutDeno(shell: Shell, work: () => Promise<unknown>): Promise<void> {
  const { PATH } = shell.env;
  const folder = `${shell.folder}/no deno`;
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(`${folder}/deno`, "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  shell.env.PATH = `${folder}:${PATH}`;
  await work();
  shell.env.PATH = PATH;
}
