// Small programs for tests, which all share the same values.
import { barrier, condition, defineProgram, explore, mutex, semaphore } from "../../../mod.ts";

/** Two threads that run this code, unless `more` says otherwise. */
export function toy(run, more = {}) {
  return defineProgram({
    name: "toy",
    shared: () => ({
      x: 0,
      y: 0,
      flag: false,
      list: [0, 0, 0],
      a: mutex(),
      b: mutex(),
      c: condition(),
      none: semaphore(0),
      two: semaphore(2),
      pair: barrier(2),
    }),
    threads: 2,
    run,
    ...more,
  });
}

/** One thread for each of these functions. */
export function threads(codes, more = {}) {
  return toy((shared, thread) => codes[thread.id](shared, thread), {
    threads: codes.length,
    ...more,
  });
}

/** The verdict, and for a fault its steps. */
export async function verdictOf(program, options = {}): Promise<string> {
  const { verdict, steps, fault } = await explore(program, options);
  return fault === undefined ? verdict : `${verdict} ${steps}`;
}

/** The sentences that tell of a program's fault. */
export async function harmOf(program, options = {}): Promise<string> {
  return (await explore(program, options)).fault!.harm.join(" ");
}
