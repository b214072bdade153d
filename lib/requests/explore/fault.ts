// The way to a fault that a search has found, step by step.
import type { Match } from "../../engine/match.ts";
import { Simulation } from "../../engine/simulation.ts";
import type { FaultFound } from "../../threads/explore.ts";
import { formatSchedule, givenScheduler } from "../../threads/schedule.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import { threadedMatch, threadRunOf } from "../../threads/threaded_game.ts";
import { describeStep, describeWait, nameTarget, type TakenStep } from "../../threads/words.ts";
import type { ExploredFault, ExploredStep } from "./finding.ts";

/** Plays a match as far as its fault, and tells of that. */
export async function retrace(
  { verdict, order, isShortest }: FaultFound,
  { match, seed }: { match: Match; seed: number },
): Promise<ExploredFault> {
  const taken: TakenStep[] = [];
  const threaded = await threadedMatch(match, {
    scheduler: givenScheduler(order),
    onStep: (step) => taken.push(step),
  });
  const simulation = new Simulation(threaded, seed);
  const run = threadRunOf(simulation.state)!;
  while (run.status === "running") simulation.step();

  const { machine, machine: { program, next }, races: [race] } = run;
  const waiting = verdict === "race" ? [] : run.deadlock!;
  return {
    schedule: formatSchedule(order, program),
    isShortest,
    threads: program.threads.map(({ id, name }) => ({ id, name })),
    steps: stepsOf(taken, run),
    waits: waiting.map((thread) => (
      { thread: program.threads[thread].id, target: nameTarget(next[thread], program) }
    )),
    harm: verdict === "race" ? [race.message] : waiting.map((one) => describeWait(machine, one)),
  };
}

function stepsOf(steps: readonly TakenStep[], run: ThreadRun): ExploredStep[] {
  const { machine: { program }, races: [race] } = run;
  const keys = keySteps(steps, run);
  return steps.map((taken) => {
    const { number, thread, step } = taken;
    const [event] = (step.outcomes ?? []).flatMap(({ events }) => events);
    return {
      number,
      thread: program.threads[thread].id,
      text: describeStep(step, program),
      ...event && { action: event.action },
      isRacing: race?.steps.includes(taken) ?? false,
      isKey: keys.has(taken),
    };
  });
}

/** The steps that make a fault: the locks of its cycle, or its racing steps and their reads. */
function keySteps(
  steps: readonly TakenStep[],
  { machine, races: [race], deadlock = [] }: ThreadRun,
): Set<TakenStep | undefined> {
  const keys = new Set([steps.at(-1)]);
  for (const racer of race?.steps ?? []) {
    const read = steps.slice(0, racer.number).findLast(({ thread, step }) =>
      thread === racer.thread && step.kind === "read" && step.cell === racer.step.cell
    );
    keys.add(racer).add(read);
  }
  for (const thread of deadlock) {
    const { cell } = machine.next[thread];
    keys.add(steps.findLast(({ step }) => step.kind === "lock" && step.cell === cell));
  }
  return keys;
}
