import { AS_FLAGS, IN_CODE, type Names, spell, type Words } from "./names.ts";
import { shown } from "./text.ts";

const MAX_PROBLEM_LENGTH = 1_000;

/** An error that its caller can act on. Its `message` has the names that a program writes. */
export class ExplainedError extends Error {
  #words: Words;

  constructor(words: Words = "", options?: ErrorOptions) {
    super(spell(words, IN_CODE), options);
    this.#words = words;
  }

  /** The message, with these names. */
  explain(names: Names): string {
    return spell(this.#words, names);
  }

  /** Adds to the end of the message. */
  add(more: Words): void {
    const words = this.#words;
    this.#words = (names) => spell(words, names) + spell(more, names);
    this.message = this.explain(IN_CODE);
  }
}

/**
 * Wrong usage or bad input: the user can mend it, and nothing was done. Exit status 2.
 *
 * @internal
 */
export class InputError extends ExplainedError {
  override name = "InputError";
}

/** The work was begun and failed, for a reason that the message explains. Exit status 1. */
export class WorkError extends ExplainedError {
  override name = "WorkError";
}

/**
 * An error in one entry of a rule, such as a row of a table. Throw it from `validateRules`, and the
 * command reports the file and line that the entry came from.
 *
 * @example
 * ```ts
 * import { EntryError } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const error = new EntryError("a town needs people.", { rule: "towns", entry: 0 });
 * assert.equal(error.message, "towns, entry 1: a town needs people.");
 * ```
 */
export class EntryError extends InputError {
  /** The rule's key. */
  readonly rule: string;
  /** The entry's index, from 0. */
  readonly entry: number;
  /** What is wrong, without the place. */
  readonly problem: string;

  /** Takes a description of the problem, the rule's key and the entry's index. */
  constructor(problem: string, { rule, entry }: { rule: string; entry: number }) {
    // The problem quotes a user's text, and a model may do so as it stands.
    const text = shown(problem, MAX_PROBLEM_LENGTH);
    super(`${rule}, entry ${entry + 1}: ${text}`);
    this.rule = rule;
    this.entry = entry;
    this.problem = text;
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

/** An error as plain data, since its class and its words would not survive a message. */
export interface SentError {
  readonly name: string;
  readonly inCode: string;
  readonly asFlags: string;
}

// The kinds of error that a thread passes on as they are. The more particular come first.
const SENT_KINDS = { DriftError, InputError, WorkError };

/** Makes any error ready to be sent to another thread. */
export function sentError(error: unknown): SentError {
  const [name = ""] = Object.entries(SENT_KINDS).find(([, kind]) => error instanceof kind) ?? [];
  const inCode = messageOf(error);
  return {
    name,
    inCode,
    asFlags: error instanceof ExplainedError ? error.explain(AS_FLAGS) : inCode,
  };
}

/** The error that was sent, unless it was of no kind of lockstep's. */
export function revivedError({ name, inCode, asFlags }: SentError): ExplainedError | undefined {
  const Kind = SENT_KINDS[name as keyof typeof SENT_KINDS];
  return Kind && new Kind((names) => names.either(inCode, asFlags));
}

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

/** What any error says, for a message that holds it and must keep its names. */
export function wordsOf(error: unknown): Words {
  return error instanceof ExplainedError ? (names) => error.explain(names) : messageOf(error);
}

/** The message of anything that can be thrown, without colours. */
export function messageOf(error: unknown): string {
  return String(error instanceof Error ? error.message : error).replace(COLOUR, "");
}
