// Single runs of a program that look only for its first fault.
import type { Random } from "../engine/stream.ts";
import { Machine, PlainCells } from "./machine.ts";
import { givenScheduler, type Move, randomScheduler, type Scheduler } from "./schedule.ts";
import type { StepProgram } from "./step.ts";

const STEPS_A_RUN = 5_000;

/** A fault, and the moves that led to it. */
export interface PlayedFault {
  readonly verdict: "race" | "failed" | "deadlock";
  readonly moves: readonly Move[];
}

/** The first fault that these moves lead to, if they lead to one. */
export function playMoves(program: StepProgram, moves: readonly Move[]): PlayedFault | undefined {
  const played = play(program, { scheduler: givenScheduler(moves), maxSteps: moves.length });
  return "verdict" in played ? played : undefined;
}

/** The first fault of random runs that take about `maxSteps` in all. It waits for `pause`. */
export async function sampleRuns(
  program: StepProgram,
  { random, maxSteps, pause }: {
    random: Random;
    maxSteps: number;
    pause(steps: number): Promise<void> | void;
  },
): Promise<PlayedFault | undefined> {
  const scheduler = randomScheduler(random);
  for (let stepsLeft = maxSteps; stepsLeft > 0;) {
    const played = play(program, { scheduler, maxSteps: Math.min(stepsLeft, STEPS_A_RUN) });
    if ("verdict" in played) return played;
    stepsLeft -= played.moves.length + 1;
    await pause(played.moves.length);
  }
}

function play(
  program: StepProgram,
  { scheduler, maxSteps }: { scheduler: Scheduler; maxSteps: number },
): PlayedFault | Pick<PlayedFault, "moves"> {
  const machine = new Machine(program);
  const moves: { thread: number; ways: number[] }[] = [];
  const cells = new PlainCells(machine.memory, (count) => {
    const way = Math.min(scheduler.pickWay(count), count - 1);
    moves.at(-1)!.ways.push(way);
    return way;
  });
  let verdict = machine.faultAfter(0);
  while (verdict === undefined && moves.length < maxSteps) {
    const thread = scheduler.pickThread(machine);
    if (thread === undefined || !machine.canStep(thread)) break;
    moves.push({ thread, ways: [] });
    machine.step(thread, cells);
    verdict = machine.faultAfter(thread);
  }
  return verdict === undefined ? { moves } : { verdict, moves };
}
