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

/** What a command prints, or `undefined` if it cannot be run or fails. */
export function probe(command: Command): Promise<string | undefined> {
  return time([command]).then(({ outputs }) => outputs[0].trim(), () => undefined);
}

/** Compiles the C yardstick into a folder, and returns its path. */
export async function compileYardstick(folder: string): Promise<string> {
  const path = `${folder}/haunt`;
  await time([["cc", "-O3", "-march=native", `${ROOT}tests/bench/haunt.c`, "-o", path]]);
  return path;
}

/** Plays rounds one after another, and gives each round's figures by name. */
export async function repeat(
  rounds: number,
  round: () => Promise<Record<string, number>>,
): Promise<Record<string, number[]>> {
  const samples: Record<string, number[]> = {};
  for (let i = 0; i < rounds; i++) {
    for (const [name, value] of Object.entries(await round())) (samples[name] ??= []).push(value);
  }
  return samples;
}

/** The middle one of some samples, to three digits. */
export function median(samples: readonly number[]): string {
  return digits(samples.toSorted((a, b) => a - b)[samples.length >> 1]);
}

/** The median of some samples with their range: `2.50 (2.41..2.73)`. */
export function spread(samples: readonly number[]): string {
  if (samples.length === 1) return median(samples);
  return `${median(samples)} (${digits(Math.min(...samples))}..${digits(Math.max(...samples))})`;
}

function digits(value: number): string {
  return value < 1000 ? value.toPrecision(3) : Number(value.toPrecision(3)).toLocaleString("en");
}
