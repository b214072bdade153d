import type { Match } from "../../engine/match.ts";
import type { Picture, Sentence } from "../../engine/picture.ts";
import { counted, grouped, shown } from "../../engine/text.ts";
import { describe } from "../words.ts";
import { describeDeadlock, describeFailedRun } from "../../threads/faults.ts";
import type { Machine } from "../../threads/machine.ts";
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
import { framesOf, type ListingOptions, momentOf, type ProgramMoment } from "./program_frames.ts";
import type { LanesFrame, LanesSetting } from "./view.ts";

/** The most steps that a page shows. Of a longer run, they are those around its first fault or end. */
export const MAX_STEPS = 20_000;

/** The start or a step, and each thread's locks and wait just after it. */
interface Entry extends Pick<LanesFrame, "holds" | "waits"> {
  readonly taken?: TakenStep;
  readonly moment?: ProgramMoment;
}

/** What the lanes give a replay. */
interface LanesReplay<Kept> {
  readonly outcome: string;
  readonly picture: Pick<Picture, "view" | "unit" | "ticksPerSecond" | "setting">;
  readonly timeline: Kept;
}

/** Follows a run's steps, and makes of them a replay with a lane for each thread. */
export class ThreadLanes {
  /** Whether a tick of the run is one actor's turn. */
  isTurnByTurn = false;
  /** The first is what the others follow from, and is shown without its step. */
  readonly #entries: Entry[] = [];
  #run?: ThreadRun;
  #steps = 0;

  /** Takes a run that is about to start. */
  readonly onStart = (run: ThreadRun): void => {
    const { machine, machine: { next } } = this.#run = run;
    const waits = next.map((_, thread) => waitOf(machine, thread));
    this.#entries.push({ holds: next.map(() => []), waits, moment: momentOf(machine) });
  };

  /** Takes the next step. */
  readonly onStep = (taken: TakenStep, { machine, races: [race] }: ThreadRun): void => {
    const entries = this.#entries;
    const { number, thread, result: { step, outcomes } } = taken;
    this.#steps = number;
    this.isTurnByTurn ||= outcomes?.some(({ tick }) => tick === undefined) ?? false;
    if (entries.length > MAX_STEPS) {
      if (race !== undefined && race.foundAt < number) return;
      entries.splice(0, MAX_STEPS / 2);
    }
    const before = entries.at(-1)!;
    const waits = machine.next.map((_, thread) => waitOf(machine, thread));
    const keepsLocks = step.kind === "read" || step.kind === "write";
    entries.push({
      taken,
      holds: keepsLocks ? before.holds : before.holds.with(thread, locksHeld(machine, thread)),
      waits: before.waits.every((wait, i) => wait === waits[i]) ? before.waits : waits,
      moment: momentOf(machine, step),
    });
  };

  /** How the threads went wrong, if they did. */
  get fault(): string | undefined {
    const run = this.#run;
    if (run?.deadlock !== undefined) return describeDeadlock(run).join(" ");
    if (run?.failure !== undefined) return describeFailedRun(run);
    return run?.races[0] && `The threads raced. ${run.races[0].message}`;
  }

  /** Puts the steps on a timeline, if the run had threads. */
  async toReplay<Kept extends Pick<Timeline, "add">>(
    match: Match,
    { timeline, ...listing }: ListingOptions & { timeline: Kept },
  ): Promise<LanesReplay<Kept> | undefined> {
    const run = this.#run;
    const entries = this.#entries;
    if (run === undefined) return undefined;
    const { machine, machine: { program }, races: [race], deadlock = [] } = run;
    const skipped = entries[0].taken?.number ?? 0;
    const moments = entries.flatMap(({ moment }) => moment ?? []);
    const source = moments.length === 0
      ? undefined
      : await framesOf(moments, { program, ...listing });
    entries.forEach(({ taken, holds, waits }, i) => {
      const step = i === 0 ? undefined : taken;
      const frame: LanesFrame = {
        thread: step?.thread ?? -1,
        kind: step?.result.step.kind ?? "",
        text: step === undefined ? "" : describeStep(step.result),
        holds,
        waits,
        ...source && { program: source.frames[i] },
      };
      const start = skipped === 0 ? "The threads start." : `After ${counted(skipped, "step")}.`;
      const told: Sentence[] = step === undefined ? [["note", start]] : this.#tell(step, match);
      timeline.add(frame, skipped + i === this.#steps ? [...told, ...this.#endings()] : told);
    });
    const setting: LanesSetting = {
      threads: program.threads.map(({ id, name }) => ({ id, name: shown(name) })),
      skipped,
      racers: race?.steps.map(({ number }) => number) ?? [],
      stuck: [...deadlock],
      isCycle: deadlock.length > 0 && machine.cycleThrough(deadlock[0]) !== undefined,
      program: source?.setting,
    };
    return {
      outcome: this.#outcome(match, { first: skipped + 1, last: skipped + entries.length - 1 }),
      picture: { view: "threads", unit: "step", ticksPerSecond: 4, setting: () => setting },
      timeline,
    };
  }

  #outcome(
    { conditions: { threads, locks } }: Match,
    { first, last }: { first: number; last: number },
  ): string {
    const [how, harm] = locks === undefined ? ["", "failure"] : [`, with --locks ${locks}`, "race"];
    const isWhole = first === 1 && last === this.#steps;
    return `${counted(this.#steps, "step")} of ${threads} threads${how}. ` +
      (this.fault ?? `They show no ${harm} and no deadlock.`) +
      (isWhole ? "" : ` The lanes show steps ${grouped(first)} to ${grouped(last)}.`);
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
    ];
  }

  #endings(): Sentence[] {
    const { machine, failure, deadlock = [] } = this.#run!;
    const waits = deadlock.map((thread) => describeWait(machine, thread));
    return (failure ? [describeFailure(failure)] : waits).map((words) => ["error", words, true]);
  }
}

/** What a thread waits for, or `""` if it does not wait. */
function waitOf(machine: Machine, thread: number): string {
  if (machine.canStep(thread) || machine.hasEnded(thread)) return "";
  return nameAwaited(machine, thread) || "ever";
}
