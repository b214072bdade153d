import type { Match } from "../../engine/match.ts";
import type { Picture, Sentence } from "../../engine/picture.ts";
import { counted, grouped, shown } from "../../engine/text.ts";
import { describe } from "../words.ts";
import { describeDeadlock } from "../../threads/faults.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import {
  citeStep,
  describeStep,
  describeWait,
  locksHeld,
  nameTarget,
  type TakenStep,
} from "../../threads/words.ts";
import type { Timeline } from "../timeline.ts";
import type { LanesFrame, LanesSetting } from "./view.ts";

/** The most steps that a page shows. Of a longer run, they are those around its first fault or end. */
const MAX_STEPS = 20_000;

/** A step, and each thread's locks and wait just after it. */
interface Entry extends Pick<LanesFrame, "holds" | "waits"> {
  readonly taken: TakenStep;
}

/** What the lanes give a replay. */
interface LanesReplay {
  readonly outcome: string;
  readonly picture: Pick<Picture, "view" | "unit" | "ticksPerSecond" | "setting">;
  readonly timeline: Timeline;
}

/** Follows a run's steps, and makes of them a replay with a lane for each thread. */
export class ThreadLanes {
  /** Whether a tick of the run is one actor's turn. */
  isTurnByTurn = false;
  readonly #entries: Entry[] = [];
  #run?: ThreadRun;
  #steps = 0;

  /** Takes the next step. */
  readonly onStep = (taken: TakenStep, run: ThreadRun): void => {
    const { machine, races: [race] } = this.#run = run;
    const { next, program } = machine;
    const entries = this.#entries;
    const { number, thread, step } = taken;
    this.#steps = number;
    this.isTurnByTurn ||= step.outcomes?.some(({ tick }) => tick === undefined) ?? false;
    if (entries.length === MAX_STEPS) {
      if (race !== undefined && race.foundAt < number) return;
      entries.splice(0, MAX_STEPS / 2);
    }
    const before = entries.at(-1);
    const holds = before?.holds ?? next.map(() => []);
    const waits = next.map((step, thread) =>
      machine.canStep(thread) || machine.hasEnded(thread) ? "" : nameTarget(step, program)
    );
    const usesLock = step.kind === "lock" || step.kind === "unlock";
    entries.push({
      taken,
      holds: usesLock ? holds.with(thread, locksHeld(machine, thread)) : holds,
      waits: before?.waits.every((wait, i) => wait === waits[i]) ? before.waits : waits,
    });
  };

  /** How the threads went wrong, if they did. */
  get fault(): string | undefined {
    const run = this.#run;
    if (run?.deadlock !== undefined) return describeDeadlock(run).join(" ");
    return run?.races[0] && `The threads raced. ${run.races[0].message}`;
  }

  /** Puts the steps on a timeline, if there were any. */
  toReplay(
    match: Match,
    timeline: Timeline,
  ): LanesReplay | undefined {
    const run = this.#run;
    const entries = this.#entries;
    if (run === undefined) return undefined;
    const { machine: { program }, races: [race], deadlock = [] } = run;
    const first = entries[0].taken.number;
    const last = entries.at(-1)!.taken.number;
    const nobody = program.threads.map(() => "");
    const start = { thread: -1, kind: "", text: "", holds: nobody.map(() => []), waits: nobody };
    timeline.add(start satisfies LanesFrame, [["note", "The threads start."]]);
    for (const { taken, holds, waits } of entries) {
      const { thread, step } = taken;
      const text = describeStep(step, program);
      const frame: LanesFrame = { thread, kind: step.kind, text, holds, waits };
      timeline.add(frame, this.#tell(taken, match));
    }
    const setting: LanesSetting = {
      threads: program.threads.map(({ id, name }) => ({ id, name: shown(name) })),
      skipped: first - 1,
      racers: race?.steps.map(({ number }) => number) ?? [],
      cycle: [...deadlock],
    };
    const { threads, locks } = match.conditions;
    const part = entries.length === this.#steps
      ? ""
      : ` The lanes show steps ${grouped(first)} to ${grouped(last)}.`;
    return {
      outcome: `${counted(this.#steps, "step")} of ${threads} threads, with --locks ${locks}. ` +
        (this.fault ?? "They show no race and no deadlock.") + part,
      picture: { view: "threads", unit: "step", ticksPerSecond: 4, setting: () => setting },
      timeline,
    };
  }

  #tell(taken: TakenStep, match: Match): Sentence[] {
    const { machine, races, deadlock = [] } = this.#run!;
    const { number, step } = taken;
    const isRacer = races[0]?.steps.includes(taken);
    const cited = citeStep(taken, machine.program);
    const events = step.outcomes?.flatMap(({ events }) => events) ?? [];
    return [
      isRacer ? ["warning", `${cited} (raced)`, true] : ["note", cited],
      ...events.flatMap((event) => describe(event, match) ?? [])
        .map((words): Sentence => ["plain", words]),
      ...races.filter(({ foundAt }) => foundAt === number)
        .map(({ message }): Sentence => ["error", message, true]),
      ...(number === this.#steps ? deadlock : [])
        .map((thread): Sentence => ["error", describeWait(machine, thread), true]),
    ];
  }
}
