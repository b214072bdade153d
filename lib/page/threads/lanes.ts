import type { Match } from "../../engine/match.ts";
import type { Picture, Sentence } from "../../engine/picture.ts";
import type { Place } from "../../engine/program.ts";
import { counted, grouped, shown } from "../../engine/text.ts";
import { describe } from "../words.ts";
import { describeDeadlock, describeFailedRun } from "../../threads/faults.ts";
import { Machine } from "../../threads/machine.ts";
import type { Step, StepProgram } from "../../threads/step.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import {
  citeStep,
  describeFailure,
  describeStep,
  describeWait,
  locksHeld,
  nameAwaited,
  type TakenStep,
} from "../../threads/words.ts";
import type { Timeline } from "../timeline.ts";
import { Listing } from "./source.ts";
import type { LanesFrame, LanesSetting } from "./view.ts";

/** The most steps that a page shows. Of a longer run, they are those around its first fault or end. */
const MAX_STEPS = 20_000;

/** The most shared values that a page shows. */
const MAX_VALUES = 40;

/** A step, and each thread's locks and wait just after it. */
interface Entry extends Pick<LanesFrame, "holds" | "waits"> {
  readonly taken: TakenStep;
  /** For a user's program, each thread's next step and the values that are shown. */
  readonly program?: ProgramState;
}

/** A user's program between two steps. */
interface ProgramState {
  readonly next: readonly Step[];
  readonly values: readonly string[];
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
  #variables: StepProgram["variables"];

  /** Takes the next step. */
  readonly onStep = (taken: TakenStep, run: ThreadRun): void => {
    const { machine, races: [race] } = this.#run = run;
    const { next, program } = machine;
    this.#variables ??= program.variables?.slice(0, MAX_VALUES);
    const entries = this.#entries;
    const { number, thread, result } = taken;
    this.#steps = number;
    this.isTurnByTurn ||= result.outcomes?.some(({ tick }) => tick === undefined) ?? false;
    if (entries.length === MAX_STEPS) {
      if (race !== undefined && race.foundAt < number) return;
      entries.splice(0, MAX_STEPS / 2);
    }
    const before = entries.at(-1);
    const holds = before?.holds ?? next.map(() => []);
    const waits = next.map((_, thread) => waitOf(machine, thread));
    const usesLock = result.step.kind !== "read" && result.step.kind !== "write";
    entries.push({
      taken,
      holds: usesLock ? holds.with(thread, locksHeld(machine, thread)) : holds,
      waits: before?.waits.every((wait, i) => wait === waits[i]) ? before.waits : waits,
      program: this.#stateOf(machine),
    });
  };

  /** The lines of a user's program that the steps so far are at. */
  get places(): Place[] {
    const steps = this.#entries.flatMap(({ taken, program }) =>
      program === undefined ? [] : [taken.result.step, program.next[taken.thread]]
    );
    const first = this.#entries[0]?.program?.next ?? [];
    const places = [...new Set([...steps, ...first])].map((step) => step.locate?.());
    return [...places, this.#run?.failure?.place].filter((place) => place !== undefined);
  }

  /** How the threads went wrong, if they did. */
  get fault(): string | undefined {
    const run = this.#run;
    if (run?.deadlock !== undefined) return describeDeadlock(run).join(" ");
    if (run?.failure !== undefined) return describeFailedRun(run);
    return run?.races[0] && `The threads raced. ${run.races[0].message}`;
  }

  /** Puts the steps on a timeline, if there were any. `sources` has the files of `places`. */
  toReplay(
    match: Match,
    { timeline, sources }: { timeline: Timeline; sources: ReadonlyMap<string, readonly string[]> },
  ): LanesReplay | undefined {
    const run = this.#run;
    const entries = this.#entries;
    if (run === undefined) return undefined;
    const { machine: { program }, races: [race], deadlock = [] } = run;
    const first = entries[0].taken.number;
    const last = entries.at(-1)!.taken.number;
    const nobody = program.threads.map(() => "");
    const start = { thread: -1, kind: "", text: "", holds: nobody.map(() => []), waits: nobody };
    const listing = new Listing(this.places, sources);
    const atStart = this.#programFrame(listing, {
      program: first === 1 ? this.#stateOf(new Machine(program)) : entries[0].program,
    });
    timeline.add({ ...start, ...atStart } satisfies LanesFrame, [["note", "The threads start."]]);
    for (const entry of entries) {
      const { taken, taken: { thread, result }, holds, waits } = entry;
      const frame = { thread, kind: result.step.kind, text: describeStep(result), holds, waits };
      timeline.add(
        { ...frame, ...this.#programFrame(listing, entry) } satisfies LanesFrame,
        this.#tell(taken, match),
      );
    }
    const setting: LanesSetting = {
      threads: program.threads.map(({ id, name }) => ({ id, name: shown(name) })),
      skipped: first - 1,
      racers: race?.steps.map(({ number }) => number) ?? [],
      stuck: [...deadlock],
      isCycle: deadlock.length > 0 && run.machine.cycleThrough(deadlock[0]) !== undefined,
      program: this.#variables && {
        lines: listing.lines,
        variables: this.#variables.map(({ cell }) => program.nameCell(cell)),
        unshown: program.variables!.length - this.#variables.length,
      },
    };
    const { threads, locks } = match.conditions;
    const part = entries.length === this.#steps
      ? ""
      : ` The lanes show steps ${grouped(first)} to ${grouped(last)}.`;
    const [how, harm] = locks === undefined ? ["", "failure"] : [`, with --locks ${locks}`, "race"];
    return {
      outcome: `${counted(this.#steps, "step")} of ${threads} threads${how}. ` +
        (this.fault ?? `They show no ${harm} and no deadlock.`) + part,
      picture: { view: "threads", unit: "step", ticksPerSecond: 4, setting: () => setting },
      timeline,
    };
  }

  #stateOf({ next, memory }: Machine): ProgramState | undefined {
    const values = this.#variables?.map(({ cell, show }) => show(memory[cell]));
    return values && { next: [...next], values };
  }

  #programFrame(listing: Listing, { taken, program }: Partial<Entry>): Pick<LanesFrame, "program"> {
    if (program === undefined) return {};
    const failure = taken?.number === this.#steps ? this.#run!.failure : undefined;
    return {
      program: {
        line: listing.indexOf(taken?.result.step.locate?.()),
        failedLine: listing.indexOf(failure?.place),
        nextLines: program.next.map((step) => listing.indexOf(step.locate?.())),
        values: program.values,
      },
    };
  }

  #tell(taken: TakenStep, match: Match): Sentence[] {
    const { machine, races } = this.#run!;
    const { number, result } = taken;

    const isRacer = races[0]?.steps.includes(taken);
    const cited = citeStep(taken, machine.program);
    const events = result.outcomes?.flatMap(({ events }) => events) ?? [];
    return [
      isRacer ? ["warning", `${cited} (raced)`, true] : ["note", cited],
      ...events.flatMap((event) => describe(event, match) ?? [])
        .map((words): Sentence => ["plain", words]),
      ...races.filter(({ foundAt }) => foundAt === number)
        .map(({ message }): Sentence => ["error", message, true]),
      ...(number === this.#steps ? this.#endings() : []).map((
        words,
      ): Sentence => ["error", words, true]),
    ];
  }

  #endings(): string[] {
    const { machine, failure, deadlock = [] } = this.#run!;
    if (failure !== undefined) return [describeFailure(failure)];
    return deadlock.map((thread) => describeWait(machine, thread));
  }
}

/** What a thread waits for, or `""` if it does not wait. */
function waitOf(machine: Machine, thread: number): string {
  if (machine.canStep(thread) || machine.hasEnded(thread)) return "";
  return nameAwaited(machine, thread) || "ever";
}
