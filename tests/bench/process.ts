// Times whole processes, and finds the programs that lockstep is compared with.
import { cliArguments, ROOT } from "../support/cli.ts";

/** A command line, the program first. */
export type Command = readonly string[];

export interface Timing {
  readonly seconds: number;
  readonly outputs: readonly string[];
}

/** The command that runs lockstep with these space-separated arguments. */
export function lockstep(args: string): Command {
  return [Deno.execPath(), ...cliArguments(args)];
}

/** Runs commands at once, until the last ends. With `into`, the output goes to that file. */
export async function time(commands: readonly Command[], into?: string): Promise<Timing> {
  const startMs = performance.now();
  const outputs = await Promise.all(commands.map(async (command) => {
    const [program, ...args] = into ? ["sh", "-c", 'exec "$@" > "$0"', into, ...command] : command;
    const { success, stdout, stderr } = await new Deno.Command(program, { args }).output();
    if (success) return new TextDecoder().decode(stdout);
    throw new Error(`${command.join(" ")} failed: ${new TextDecoder().decode(stderr)}`);
  }));
  return { seconds: (performance.now() - startMs) / 1000, outputs };
}

/**
 * Runs a command with its output going to a file, and returns the processor's seconds that all its
 * threads used. Other work on the machine changes these far less than it does the time on the wall.
 */
export async function timeOnProcessor(command: Command, into: string): Promise<number> {
  const script = 'TIMEFORMAT="%3U %3S"; { time "$@" > "$0" 2>&3; } 3>&2 2>&1';
  const { outputs } = await time([["bash", "-c", script, into, ...command]]);
  const [user, system] = outputs[0].replaceAll(",", ".").split(" ").map(Number);
  return user + system;
}

/** What a command prints, or `undefined` if it cannot be run or fails. */
export function probe(command: Command): Promise<string | undefined> {
  return time([command]).then(({ outputs }) => outputs[0].trim(), () => undefined);
}

/** Puts the files of a commit into a folder, and tells whether git and the history had them. */
export async function unpackCommit(commit: string, folder: string): Promise<boolean> {
  const archive = `${folder}/${commit}.tar`;
  if (await probe(["git", "-C", ROOT, "archive", "-o", archive, commit]) === undefined) {
    return false;
  }
  await time([["tar", "-xf", archive, "-C", folder]]);
  return true;
}

/** Compiles a game's program in C into a folder, and returns its path. */
export async function compileYardstick(game: string, folder: string): Promise<string> {
  const path = `${folder}/${game}`;
  await time([["cc", "-O3", "-march=native", `${ROOT}tests/bench/${game}.c`, "-o", path]]);
  return path;
}

/** Writes a house in which each room leads on to three more, and returns its path. */
export async function writeHouse(folder: string, rooms: number): Promise<string> {
  const doors = Array.from({ length: rooms - 1 }, (_, i) => `r${Math.floor(i / 3)},r${i + 1}\n`);
  await Deno.writeTextFile(`${folder}/${rooms}.csv`, `from,to\n${doors.join("")}`);
  return `${folder}/${rooms}.csv`;
}

/** The rows of a summary, each by its columns' names. */
export function summaryRows(summary: string): Record<string, string>[] {
  const [header, ...rows] = summary.trimEnd().split("\n").map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
}
