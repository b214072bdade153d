// What steps and faults are called, in the log, on the terminal and on a page.
import type { EventData } from "../engine/data.ts";
import { grouped, quote } from "../engine/text.ts";
import type { ThreadProgram } from "../engine/thread_program.ts";
import type { Machine } from "./machine.ts";
import { lockCell, type ThreadStep } from "./step.ts";

/** The `role` of a step's row. */
export const THREAD_ROLE = "thread";

/** A step, and who took it when. */
export interface TakenStep {
  /** From 1. */
  readonly number: number;
  readonly thread: number;
  readonly step: ThreadStep;
}

/** The lock, cell or barrier that a step uses. */
export function nameTarget({ cell }: ThreadStep, program: ThreadProgram): string {
  const lock = cell - lockCell(program, 0);
  return lock < 0 ? program.nameCell(cell) : program.locks[lock] ?? "barrier";
}

/** A step's row of the log. */
export function stepEvent({ thread, step }: TakenStep, program: ThreadProgram): EventData {
  const { id } = program.threads[thread];
  return { role: THREAD_ROLE, id, action: step.kind, detail: detailOf(step, program) };
}

/** A step in a few words: `lock Van`, `read Van count = 2`. */
export function describeStep(step: ThreadStep, program: ThreadProgram): string {
  if (step.kind === "barrier") return "reach barrier";
  return `${step.kind} ${detailOf(step, program)}`;
}

/** A step with its number and its thread. */
export function citeStep({ number, thread, step }: TakenStep, program: ThreadProgram): string {
  return `Step ${grouped(number)}, ${program.threads[thread].name}: ${describeStep(step, program)}`;
}

/** The locks that a thread holds. */
export function locksHeld({ program, memory }: Machine, thread: number): string[] {
  return program.locks.filter((_, lock) => memory[lockCell(program, lock)] === thread + 1);
}

/** What a thread that cannot go on holds and waits for, as a sentence. */
export function describeWait(machine: Machine, thread: number): string {
  const { program, next } = machine;
  const held = locksHeld(machine, thread).map(quote).join(", ");
  return `${program.threads[thread].name} ${held && `holds ${held} and `}` +
    `waits for ${quote(nameTarget(next[thread], program))}.`;
}

function detailOf(step: ThreadStep, program: ThreadProgram): string {
  const { kind, cell, value } = step;
  const target = nameTarget(step, program);
  if (kind !== "read" && kind !== "write") return target;
  return `${target} = ${program.showValue?.(cell, value) ?? value}`;
}
