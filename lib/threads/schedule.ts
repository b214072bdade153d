import { InputError } from "../engine/errors.ts";
import type { Random } from "../engine/stream.ts";
import { counted, grouped, quote } from "../engine/text.ts";
import type { ThreadProgram } from "../engine/thread_program.ts";
import { Machine } from "./machine.ts";

/** Picks the thread that takes the next step, among those that can. With none, the run halts. */
export type Scheduler = (machine: Machine) => number | undefined;

/** The most steps of a given schedule. */
const MAX_STEPS = 1_000_000;

/** Picks by one draw among the threads that can step, in their order. */
export function randomScheduler(random: Random): Scheduler {
  const ready: number[] = [];
  return (machine) => {
    let count = 0;
    for (let thread = 0; thread < machine.next.length; thread++) {
      if (machine.canStep(thread)) ready[count++] = thread;
    }
    return ready[random.draw(count)];
  };
}

/** Follows an order of threads, and then another scheduler if there is one. */
export function givenScheduler(order: readonly number[], then?: Scheduler): Scheduler {
  let taken = 0;
  return (machine) => taken < order.length ? order[taken++] : then?.(machine);
}

/** An order of threads as the option `schedule` takes it: `1x15.2x1` is 15 steps of thread 1, then one of 2. */
export function formatSchedule(order: readonly number[], { threads }: ThreadProgram): string {
  const starts = [...order.keys()].filter((i) => order[i] !== order[i - 1]);
  return starts
    .map((start, i) => `${threads[order[start]].id}x${(starts[i + 1] ?? order.length) - start}`)
    .join(".");
}

/** Reads a schedule, and refuses one that the program cannot follow. */
export function parseSchedule(text: string, program: ThreadProgram): number[] {
  const { threads } = program;
  const machine = new Machine(program);
  const order: number[] = [];
  for (const part of text.trim().split(/[.,]/)) {
    const [, id, count = 1] = /^(\d+)(?:x(\d+))?$/i.exec(part) ?? [];
    if (id === undefined) {
      throw refusal(`takes THREADxSTEPS joined by dots, like 1x15.2x1, not ${quote(text)}.`);
    }
    const thread = threads.findIndex((thread) => thread.id === Number(id));
    if (thread < 0) {
      const range = `${threads[0].id} to ${threads.at(-1)!.id}`;
      throw refusal(`names thread ${id}, but the threads are ${range}.`);
    }
    if (order.length + Number(count) > MAX_STEPS) {
      throw refusal(`passes the limit of ${counted(MAX_STEPS, "step")}.`);
    }
    for (let i = 0; i < Number(count); i++) {
      if (!machine.canStep(thread)) {
        throw refusal(
          `gives step ${grouped(order.length + 1)} to thread ${id}, which ` +
            `${machine.hasEnded(thread) ? "has finished" : "must wait"}. A schedule goes with ` +
            "the seed, rules and locks that it was found for.",
        );
      }
      machine.step(thread);
      order.push(thread);
    }
  }
  return order;
}

function refusal(problem: string): InputError {
  return new InputError((names) => `${names.of("schedule")} ${problem}`);
}
