// The way to a fault that a search has found, step by step.
import type { Match } from "../../engine/match.ts";
import type { Place } from "../../engine/program.ts";
import { Simulation } from "../../engine/simulation.ts";
import { grouped, printable } from "../../engine/text.ts";
import { readSources } from "../../plugins/source_text.ts";
import type { FaultFound } from "../../threads/explore.ts";
import { formatSchedule, givenScheduler } from "../../threads/schedule.ts";
import { type ThreadRun, threadRunOf } from "../../threads/thread_run.ts";
import { threadedMatch } from "../../threads/threaded_game.ts";
import {
  describeFailure,
  describeStep,
  describeWait,
  nameAwaited,
  type TakenStep,
} from "../../threads/words.ts";
import type { ExploredFault, ExploredStep, SourceLine } from "./finding.ts";

/** Plays a match as far as its fault, and tells of that. */
export async function retrace(
  found: FaultFound,
  { match, seed }: { match: Match; seed: number },
): Promise<ExploredFault> {
  const { verdict, moves, isShortest, starving } = found;
  const taken: TakenStep[] = [];
  let starvedWait = "";
  const threaded = await threadedMatch(match, {
    scheduler: givenScheduler(moves),
    onStep(step, { machine }) {
      taken.push(step);
      const isStarving = starving && step.number > starving.loopStart;
      if (!isStarving || machine.canStep(starving.thread)) return;
      starvedWait ||= describeWait(machine, starving.thread);
    },
  });
  const simulation = new Simulation(threaded, seed);
  const run = threadRunOf(simulation.state)!;
  while (run.status === "running") simulation.step();

  const { machine, machine: { program } } = run;
  const waiting = verdict === "deadlock" ? run.deadlock! : [];
  const places = taken.map(({ result }) => result.step.locate?.());
  const lines = await sourceLinesOf(places);
  return {
    schedule: formatSchedule(moves, program),
    isShortest,
    threads: program.threads.map(({ id, name }) => ({ id, name })),
    steps: stepsOf(taken, run).map((step, i) => ({ ...step, ...lines[i] && { source: lines[i] } })),
    waits: waiting.map((thread) => (
      { thread: program.threads[thread].id, target: nameAwaited(machine, thread) }
    )),
    harm: starving === undefined
      ? harmOf(found, run)
      : [starvedWait, describeLoop(found, run)].filter(Boolean),
    ...starving &&
      { starved: program.threads[starving.thread].id, loopFrom: starving.loopStart + 1 },
  };
}

function harmOf({ verdict }: FaultFound, run: ThreadRun): string[] {
  if (verdict === "race") return [run.races[0].message];
  if (verdict === "failed") return [describeFailure(run.failure!)];
  return run.deadlock!.map((thread) => describeWait(run.machine, thread));
}

function describeLoop({ steps, moves, starving }: FaultFound, { machine }: ThreadRun): string {
  const { thread, loopStart } = starving!;
  const loop = steps === loopStart + 1
    ? `Step ${grouped(steps)}`
    : `Steps ${grouped(loopStart + 1)} to ${grouped(steps)}`;
  const isLooping = moves.slice(loopStart).some((move) => move.thread === thread);
  const fate = isLooping ? "never gets out of its loop" : "never gets on";
  return `${loop} can repeat for ever, and ${machine.program.threads[thread].name} ${fate}.`;
}

async function sourceLinesOf(
  places: readonly (Place | undefined)[],
): Promise<(SourceLine | undefined)[]> {
  const sources = await readSources(places);
  return places.map((place) => {
    if (place === undefined) return undefined;
    const { file, line, url } = place;
    return { file, line, text: printable(sources.get(url)![line - 1]?.trim() ?? "") };
  });
}

function stepsOf(steps: readonly TakenStep[], run: ThreadRun): ExploredStep[] {
  const { machine: { program }, races: [race] } = run;
  const keys = keySteps(steps, run);
  return steps.map((taken) => {
    const { number, thread, result } = taken;
    const [event] = (result.outcomes ?? []).flatMap(({ events }) => events);
    return {
      number,
      thread: program.threads[thread].id,
      text: describeStep(result),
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
    const read = steps.slice(0, racer.number).findLast(({ thread, result: { step } }) =>
      thread === racer.thread && step.kind === "read" && step.cell === racer.result.step.cell
    );
    keys.add(racer).add(read);
  }
  for (const thread of deadlock) {
    const { cell } = machine.next[thread];
    keys.add(steps.findLast(({ result: { step } }) => step.kind === "lock" && step.cell === cell));
  }
  return keys;
}
