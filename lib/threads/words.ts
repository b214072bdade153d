// What steps and faults are called, in the log, on the terminal and on a page.
import type { EventData } from "../engine/data.ts";
import { type Place, WAYS_COLUMN } from "../engine/program.ts";
import { grouped, listed, quote } from "../engine/text.ts";
import type { Machine } from "./machine.ts";
import { type Harm, lockCell, nameOfCell, type StepProgram, type StepResult } from "./step.ts";

/** The `role` of a step's row. */
export const THREAD_ROLE = "thread";

/** The steps whose kind alone would not read well before their detail. */
const VERBS: Readonly<Record<string, string>> = {
  barrier: "reach",
  sleep: "wait on",
  wake: "wake from",
  until: "until:",
  atomically: "atomically:",
};

/** A step, and who took it when. */
export interface TakenStep {
  /** From 1. */
  readonly number: number;
  readonly thread: number;
  readonly result: StepResult;
  /** The way that each of its choices went. */
  readonly ways: readonly number[];
}

/** A step's row of the log. */
export function stepEvent({ thread, result, ways }: TakenStep, program: StepProgram): EventData {
  const { id } = program.threads[thread];
  const event = { role: THREAD_ROLE, id, action: result.step.kind, detail: result.describe() };
  return ways.length === 0 ? event : { ...event, [WAYS_COLUMN]: ways.join(" ") };
}

/** A kind of step and its detail, in a few words: `lock Van`, `read Van count = 2`. */
export function spellStep(kind: string, detail: string): string {
  return detail === "" ? kind : `${VERBS[kind] ?? kind} ${detail}`;
}

/** A step in those words. */
export function describeStep(result: StepResult): string {
  return spellStep(result.step.kind, result.describe());
}

/** A step with its number and its thread. */
export function citeStep({ number, thread, result }: TakenStep, program: StepProgram): string {
  return `Step ${grouped(number)}, ${program.threads[thread].name}: ${describeStep(result)}`;
}

/** The locks that a thread holds. */
export function locksHeld({ program, memory }: Machine, thread: number): string[] {
  return program.locks.filter((_, lock) => memory[lockCell(program, lock)] === thread + 1);
}

/** The lock, cells or barrier that a thread which cannot go on waits for. */
export function nameAwaited(machine: Machine, thread: number): string {
  return awaitedNames(machine, thread).join(", ");
}

/** What a thread that cannot go on holds and waits for, as a sentence. */
export function describeWait(machine: Machine, thread: number): string {
  const step = machine.next[thread];
  const held = locksHeld(machine, thread).map(quote).join(", ");
  const awaited = listed(awaitedNames(machine, thread).map(quote), "or");
  const what = step.kind === "until"
    ? `in until()${awaited && ` for ${awaited}`}`
    : `for ${awaited}`;
  return `${machine.program.threads[thread].name} ${held && `holds ${held} and `}` +
    `waits ${what}${atPlace(step.locate?.())}.`;
}

/** A program's failure as a sentence, with its line if it has one. */
export function describeFailure({ message, place }: Harm): string {
  return place === undefined ? message : `${message} That is at ${place.file}:${place.line}.`;
}

/** `, at bank.ts:12`, or nothing. */
export function atPlace(place: Place | undefined): string {
  return place === undefined ? "" : `, at ${place.file}:${place.line}`;
}

function awaitedNames({ program, next, cells }: Machine, thread: number): string[] {
  return next[thread].awaited(cells).map((cell) => nameOfCell(program, cell));
}
