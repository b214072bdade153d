// Runs the command line as a real process.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

/** The checkout's folder, with a trailing slash. */
export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export interface CliOptions {
  /** Deno's permission flags; `[]` for none. */
  permissions?: string[];
  stdin?: string | Uint8Array;
  cwd?: string;
  env?: Record<string, string>;
}

export interface CliResult {
  code: number;
  stdout: string;
  stderr: string;
}

/** The arguments of `deno` that run lockstep. A string is split at spaces. */
export function cliArguments(args: string | string[], permissions = ["-RW"]): string[] {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  return ["run", "-q", "-c", `${ROOT}deno.json`, ...permissions, `${ROOT}cli.ts`, ...words];
}

/** Starts lockstep with all three streams piped. */
export function spawnCli(args: string | string[], options: CliOptions = {}): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), {
    args: cliArguments(args, options.permissions),
    cwd: options.cwd ?? ROOT,
    env: options.env,
    stdin: options.stdin === undefined ? "null" : "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Runs lockstep to its end. */
export async function cli(args: string | string[], options: CliOptions = {}): Promise<CliResult> {
  const child = spawnCli(args, options);
  const { stdin } = options;
  const feeding = stdin === undefined
    ? undefined
    : new Blob([stdin as BlobPart]).stream().pipeTo(child.stdin).catch(() => {});
  const output = await child.output();
  await feeding;
  return resultOf(output);
}

/** What a process wrote, as text. */
export function resultOf({ code, stdout, stderr }: Deno.CommandOutput): CliResult {
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** Runs lockstep, which must succeed, and returns its standard output. */
export async function cliOutput(args: string | string[], options?: CliOptions): Promise<string> {
  const { code, stdout, stderr } = await cli(args, options);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** Asserts one clear error: that status, a matching message, and no stack trace. */
export function assertRefused(result: CliResult, message: RegExp, status = 2): void {
  assert.match(result.stderr, message);
  assert.doesNotMatch(result.stderr, /^\s+at |Uncaught/m);
  assert.equal(result.code, status, result.stderr);
}

/** Gives a test a folder of its own, and removes it afterwards. */
export async function inTempFolder<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = await Deno.makeTempDir({ prefix: "lockstep-" });
  try {
    return await work(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
