// Follows each page of the manual as a reader would. Needs bash.
//
// A `sh` block is run, and a `text` block straight after it must be part of what it printed. A `ts`
// block that starts with a file's name is saved under it and type-checked, and a `diff` block is
// applied to the file that it names. A `shell` block needs a terminal, another program or a long
// time, and is left to the other test tasks.
import assert from "node:assert/strict";
import { cliArguments, inTempFolder, ROOT } from "../../support/cli.ts";

const PAGES = [
  "README.md",
  ...Array.from(Deno.readDirSync(`${ROOT}docs`), ({ name }) => `docs/${name}`),
]
  .filter((page) => page.endsWith(".md")).sort();

const BLOCK = /^```(\w+)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?/gms;

async function bash(script: string, cwd: string): Promise<string> {
  const env = { PATH: `${cwd}/.bin:${Deno.env.get("PATH")}`, NO_COLOR: "1" };
  const args = ["-ec", `exec 2>&1\n${script}`];
  const { success, stdout } = await new Deno.Command("bash", { args, cwd, env }).output();
  const output = new TextDecoder().decode(stdout);
  assert.ok(success, `${script}\n${output}`);
  return output;
}

/** Makes the edit that a `diff` block shows: `--- FILE`, and then one run of lines. */
async function edit(diff: string, folder: string): Promise<void> {
  const [header, ...lines] = diff.trimEnd().split("\n");
  const path = `${folder}/${header.replace("--- ", "")}`;
  const without = (mark: string) =>
    lines.filter((line) => !line.startsWith(mark)).map((line) => line.slice(1)).join("\n");
  const parts = (await Deno.readTextFile(path)).split(without("+"));
  assert.equal(parts.length, 2, `${diff}\ndoes not fit exactly one place`);
  await Deno.writeTextFile(path, parts.join(without("-")));
}

async function furnish(folder: string): Promise<void> {
  const quoted = [Deno.execPath(), ...cliArguments([])].map((word) => `'${word}'`).join(" ");
  await Deno.mkdir(`${folder}/.bin`);
  await Deno.writeTextFile(`${folder}/.bin/lockstep`, `#!/bin/sh\nexec ${quoted} "$@"\n`, {
    mode: 0o755,
  });
  await Deno.symlink(Deno.execPath(), `${folder}/.bin/deno`);
  for (const name of ["data", "docs"]) await Deno.symlink(ROOT + name, `${folder}/${name}`);
  const imports = { "@lockstep/lockstep": `${ROOT}mod.ts` };
  await Deno.writeTextFile(`${folder}/deno.json`, JSON.stringify({ imports }));
}

for (const page of PAGES) {
  const text = Deno.readTextFileSync(ROOT + page);

  Deno.test(`${page}: its commands work, and print what it shows`, () =>
    inTempFolder(async (folder) => {
      await furnish(folder);
      for (const [, language, code, shown = ""] of text.matchAll(BLOCK)) {
        const file = /^\/\/ (\S+\.ts)\n/.exec(code)?.[1];
        if (language === "ts" && file !== undefined) {
          await Deno.writeTextFile(`${folder}/${file}`, code);
          await bash(`deno check -q ${file}`, folder);
        }
        if (language === "diff") await edit(code, folder);
        if (language !== "sh") continue;
        const output = await bash(code, folder);
        for (const line of shown.split("\n").filter((line) => !line.includes("..."))) {
          assert.ok(output.includes(line), `${code}\ndoes not print\n${line}\nbut\n${output}`);
        }
      }
    }));

  Deno.test(`${page}: its links lead somewhere`, async () => {
    for (const [, path, anchor] of text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = new URL(path, new URL(page, `file://${ROOT}`));
      await Deno.stat(target);
      if (anchor === undefined) continue;
      const headings = (await Deno.readTextFile(target)).match(/(?<=^#+ ).*/gm)!;
      const anchors = headings.map((h) =>
        h.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")
      );
      assert.ok(anchors.includes(anchor), `${path}#${anchor}`);
    }
  });
}
