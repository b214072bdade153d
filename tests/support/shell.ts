// Runs programs as a user's shell would, with `lockstep` on the PATH.
import assert from "node:assert/strict";
import { cliArguments, type CliResult, inTempFolder, resultOf } from "./cli.ts";

/** A folder to work in, and the environment of the programs that run there. */
export class Shell {
  readonly folder: string;
  readonly env: Record<string, string>;

  constructor(folder: string) {
    const quoted = [Deno.execPath(), ...cliArguments([])].map((word) =>
      `'${word.replaceAll("'", "'\\''")}'`
    );
    Deno.mkdirSync(`${folder}/bin`);
    const launcher = `#!/bin/sh\nexec ${quoted.join(" ")} "$@"\n`;
    Deno.writeTextFileSync(`${folder}/bin/lockstep`, launcher, { mode: 0o755 });
    this.folder = folder;
    this.env = { PATH: `${folder}/bin:${Deno.env.get("PATH")}:/usr/sbin`, NO_COLOR: "1" };
  }

  /** Starts a program that goes on in the background. */
  spawn(program: string, args: string[]): Deno.ChildProcess {
    const streams = { stdin: "null", stdout: "null", stderr: "null" } as const;
    return new Deno.Command(program, { args, cwd: this.folder, env: this.env, ...streams }).spawn();
  }

  /** Runs a script under `bash -e`. */
  async attempt(script: string): Promise<CliResult> {
    const options = { args: ["-eo", "pipefail", "-c", script], cwd: this.folder, env: this.env };
    return resultOf(await new Deno.Command("bash", options).output());
  }

  /** Runs a script that must succeed, and returns its output. */
  async run(script: string): Promise<string> {
    const { code, stdout, stderr } = await this.attempt(script);
    assert.equal(code, 0, `${script}\n${stderr}`);
    return stdout.trim();
  }
}

/** Gives a test a shell in a folder of its own. */
export function inShell(work: (shell: Shell) => Promise<void>): Promise<void> {
  return inTempFolder((folder) => work(new Shell(folder)));
}
