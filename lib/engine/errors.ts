/** Wrong usage or bad input: the user can mend it, and nothing was done. Exit status 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** The work was begun and failed, for a reason that the message explains. Exit status 1. */
export class WorkError extends Error {
  override name = "WorkError";
}

/**
 * A fault in the content of a file rule. It says which entry is at fault, so that whoever read
 * the content from a file can name the line.
 */
export class EntryError extends InputError {
  /** The rule's key. */
  readonly rule: string;
  /** The entry's position, from 0. */
  readonly entry: number;
  /** What is wrong, without the place. */
  readonly problem: string;

  constructor(problem: string, { rule, entry }: { rule: string; entry: number }) {
    super(`${rule}, entry ${entry + 1}: ${problem}`);
    this.rule = rule;
    this.entry = entry;
    this.problem = problem;
  }
}

/** A plug-in threw or broke its contract. */
export class PluginError extends WorkError {}

/** A plug-in made one of the slips that JavaScript lets pass. */
export class SlipError extends PluginError {}

/** A plug-in overflowed the stack. */
export class OverflowError extends PluginError {}

/** A run that was played again differs, or has a slip, so no result of its plug-ins can be trusted. */
export class DriftError extends WorkError {}

/** The plug-in's fault that an error is, or that `locate` made it from. */
export function causeOfFault(error: unknown): PluginError | undefined {
  return [error, Object(error).cause].find((cause) => cause instanceof PluginError);
}

/** Adds the seed and tick that show a plug-in's fault; any other error passes unchanged. */
export function locate(error: unknown, { seed, tick }: { seed: number; tick: number }): unknown {
  if (!(error instanceof PluginError)) return error;
  return new WorkError(`${error.message} (seed ${seed}, tick ${tick})`, { cause: error });
}

// Deno and `assert` colour some messages, whatever those are then written to.
// deno-lint-ignore no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;

/** The message of anything that can be thrown, without colours. */
export function messageOf(error: unknown): string {
  return String(error instanceof Error ? error.message : error).replace(COLOUR, "");
}
