import { COLOUR_COUNT } from "../../drawing/widgets.ts";
import type { Match } from "../../engine/match.ts";
import type { Picture, Sentence } from "../../engine/picture.ts";
import { counted, grouped, shown } from "../../engine/text.ts";
import { describe } from "../words.ts";
import { describeDeadlock, describeFailedRun } from "../../threads/faults.ts";
import type { Machine } from "../../threads/machine.ts";
import type { StepProgram } from "../../threads/step.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import {
  citeStep,
  describeStep,
  locksHeld,
  nameAwaited,
  type TakenStep,
} from "../../threads/words.ts";
import type { Timeline } from "../timeline.ts";
import { endingsOf, raceAt, type ShownRace, summarizeFaults } from "./findings.ts";
import { framesOf, type ListingOptions, momentOf, type ProgramMoment } from "./program_frames.ts";
import type { LanesFrame, LanesSetting } from "./view.ts";

/** The most steps that a page shows. Of a longer run, they are those around its first fault or end. */
export const MAX_STEPS = 20_000;

/** The start or a step, and each thread's locks and wait just after it. */
interface Entry extends Pick<LanesFrame, "holds" | "waits"> {
  readonly taken?: TakenStep;
  readonly race?: ShownRace;
  readonly moment?: ProgramMoment;
}

/** What the lanes give a replay. */
interface LanesReplay<Kept> {
  readonly outcome: string;
  readonly picture: Pick<Picture, "view" | "unit" | "ticksPerSecond" | "setting">;
  readonly timeline: Kept;
  /** The numbers of the timeline's first step, and of the run's last. */
  readonly firstTick: number;
  readonly lastTick: number;
  /** What is said of the faults that come after the timeline's end. */
  readonly caveats: readonly string[];
}

/** Follows a run's steps, and makes of them a replay with a lane for each thread. */
export class ThreadLanes {
  /** Whether a tick of the run is one actor's turn. */
  isTurnByTurn = false;
  /** The first is what the others follow from, and is shown without its step. */
  readonly #entries: Entry[] = [];
  #run?: ThreadRun;
  #steps = 0;
  /** The races that `takeFindings` has not yet given. */
  readonly #untold: Sentence[] = [];

  /** Takes a run that is about to start. */
  readonly onStart = (run: ThreadRun): void => {
    const { machine, machine: { next } } = this.#run = run;
    const waits = next.map((_, thread) => waitOf(machine, thread));
    this.#entries.push({ holds: next.map(() => []), waits, moment: momentOf(machine) });
  };

  /** Takes the next step. */
  readonly onStep = (taken: TakenStep, run: ThreadRun): void => {
    const { machine, races: [first] } = run;
    const race = raceAt(taken, run);
    if (race !== undefined) this.#untold.push(race.sentence);
    const entries = this.#entries;
    const { number, thread, result: { step, outcomes } } = taken;
    this.#steps = number;
    this.isTurnByTurn ||= outcomes?.some(({ tick }) => tick === undefined) ?? false;
    if (entries.length > MAX_STEPS) {
      if (first !== undefined && first.foundAt < number) return;
      entries.splice(0, MAX_STEPS / 2);
    }
    const before = entries.at(-1)!;
    const waits = machine.next.map((_, thread) => waitOf(machine, thread));
    const keepsLocks = step.kind === "read" || step.kind === "write";
    entries.push({
      taken,
      race,
      holds: keepsLocks ? before.holds : before.holds.with(thread, locksHeld(machine, thread)),
      waits: before.waits.every((wait, i) => wait === waits[i]) ? before.waits : waits,
      moment: momentOf(machine, step),
    });
  };

  /** The run, once it has started. */
  get run(): ThreadRun | undefined {
    return this.#run;
  }

  /** The races since it was last called, and any deadlock or failure, for the game's own replay. */
  takeFindings(): Sentence[] {
    return [...this.#untold.splice(0), ...this.#run ? endingsOf(this.#run) : []];
  }

  /** How the threads went wrong, if they did, in full. */
  get fault(): string | undefined {
    const run = this.#run;
    if (run?.failure !== undefined) return describeFailedRun(run);
    const said = run?.deadlock === undefined ? [] : describeDeadlock(run);
    if (run?.races[0] !== undefined) {
      const often = run.raceCount > 1 ? ` ${grouped(run.raceCount)} times. The first race:` : ".";
      said.push(`The threads raced${often} ${run.races[0].message}`);
    }
    return said.length > 0 ? said.join(" ") : undefined;
  }

  /** Puts the steps on a timeline, if the run had threads. */
  async toReplay<Kept extends Pick<Timeline, "add">>(
    match: Match,
    { timeline, ...listing }: ListingOptions & { timeline: Kept },
  ): Promise<LanesReplay<Kept> | undefined> {
    const run = this.#run;
    const entries = this.#entries;
    if (run === undefined) return undefined;
    const { machine, machine: { program }, deadlock = [] } = run;
    const skipped = entries[0].taken?.number ?? 0;
    const last = skipped + entries.length - 1;
    const races = entries.slice(1).flatMap(({ race }) => race ?? []);
    const moments = entries.flatMap(({ moment }) => moment ?? []);
    const source = moments.length === 0
      ? undefined
      : await framesOf(moments, { program, ...listing });
    entries.forEach(({ taken, race, holds, waits }, i) => {
      const step = i === 0 ? undefined : taken;
      const frame: LanesFrame = {
        thread: step?.thread ?? -1,
        kind: step?.result.step.kind ?? "",
        text: step === undefined ? "" : describeStep(step.result),
        holds,
        waits,
        ...source && { program: source.frames[i] },
      };
      const start = skipped === 0 ? "The threads start." : "The earlier steps are not shown.";
      const told: Sentence[] = step === undefined
        ? [["note", start]]
        : [...this.#tell(step, match), ...race ? [race.sentence] : []];
      timeline.add(frame, skipped + i === this.#steps ? [...told, ...endingsOf(run)] : told);
    });
    const setting: LanesSetting = {
      threads: program.threads.map(({ id, name }, thread) => ({
        id,
        name: shown(name),
        colour: colourOf(program, thread),
      })),
      skipped,
      racers: races.flatMap(({ racers }) => racers),
      stuck: last === this.#steps ? [...deadlock] : [],
      isCycle: last === this.#steps && deadlock.length > 0 &&
        machine.cycleThrough(deadlock[0]) !== undefined,
      program: source?.setting,
    };
    return {
      outcome: this.#outcome(match, { first: skipped + 1, last }),
      picture: { view: "threads", unit: "step", ticksPerSecond: 4, setting: () => setting },
      timeline,
      firstTick: skipped,
      lastTick: this.#steps,
      caveats: last < this.#steps && (run.raceCount > races.length || deadlock.length > 0)
        ? [`The faults after step ${grouped(last)} are in the game's own tab.`]
        : [],
    };
  }

  #outcome(
    { conditions: { threads, locks } }: Match,
    { first, last }: { first: number; last: number },
  ): string {
    const [how, unharmed] = locks === undefined
      ? ["", "Nothing failed"]
      : [`, with --locks ${locks}`, "No race broke the game"];
    const isWhole = first === 1 && last === this.#steps;
    return `${counted(this.#steps, "step")} of ${threads} threads${how}. ` +
      (summarizeFaults(this.#run!) || `${unharmed}, and there was no deadlock.`) +
      (isWhole ? "" : ` The lanes show steps ${grouped(first)} to ${grouped(last)}.`);
  }

  #tell(taken: TakenStep, match: Match): Sentence[] {
    const { machine, races } = this.#run!;
    const { result } = taken;
    // Only the first race has its two steps marked too, so that the list stays short.
    const isRacer = races[0]?.steps.includes(taken);
    const cited = citeStep(taken, machine.program);
    const events = result.outcomes?.flatMap(({ events }) => events) ?? [];
    return [
      isRacer ? ["warning", `${cited} (raced)`, true] : ["note", cited],
      ...events.flatMap((event) => describe(event, match) ?? [])
        .map((words): Sentence => ["plain", words]),
    ];
  }
}

/** A game numbers its players from 1, and their threads keep the colours of their pieces. */
export function colourOf({ threads, variables }: StepProgram, thread: number): number {
  const isUsers = variables !== undefined;
  return isUsers ? thread : threads[thread].id + COLOUR_COUNT - 1;
}

/** What a thread waits for, or `""` if it does not wait. */
function waitOf(machine: Machine, thread: number): string {
  if (machine.canStep(thread) || machine.hasEnded(thread)) return "";
  return nameAwaited(machine, thread) || "ever";
}
