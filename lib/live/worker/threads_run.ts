import { WorkError } from "../../engine/errors.ts";
import { AS_FLAGS, spell } from "../../engine/names.ts";
import type { Sentence } from "../../engine/picture.ts";
import { Simulation } from "../../engine/simulation.ts";
import { counted, grouped } from "../../engine/text.ts";
import { MAX_STEPS, ThreadLanes } from "../../page/threads/lanes.ts";
import { type LanesFrame, type LanesSetting, view } from "../../page/threads/view.ts";
import { abridged } from "../../page/timeline.ts";
import { readSources } from "../../plugins/source_text.ts";
import { luckOf } from "../../threads/luck.ts";
import { givenScheduler, type Move, parseSchedule } from "../../threads/schedule.ts";
import { threadRunOf } from "../../threads/thread_run.ts";
import { threadedMatch } from "../../threads/threaded_game.ts";
import type { Scene } from "../scene.ts";
import { drawNextSteps } from "./next_steps.ts";
import { drawn, type LiveRun } from "./run.ts";
import type { Setup } from "./setup.ts";

/**
 * Threads that follow the setting `schedule` and then the seed, as under `run`. Its ticks are steps.
 * The reader's pick at any step makes a new schedule: the steps up to there, and the pick.
 */
export class ThreadsRun implements LiveRun {
  readonly #setup: Setup;
  readonly #simulation: Simulation;
  /** The steps taken so far. A game takes a whole tick's at once, so some may not have been shown. */
  readonly #moves: readonly Move[];
  /** How many steps the schedule has. */
  readonly #scheduled: number;
  #lastTick = 0;

  /** Sets the threads up. */
  static async start(setup: Setup): Promise<ThreadsRun> {
    const moves: Move[] = [];
    const match = await threadedMatch(setup.match, {
      onStep: ({ thread, ways }) => void moves.push({ thread, ways }),
    });
    return new ThreadsRun(setup, { simulation: new Simulation(match, setup.seed), moves });
  }

  private constructor(setup: Setup, begun: { simulation: Simulation; moves: readonly Move[] }) {
    this.#setup = setup;
    this.#simulation = begun.simulation;
    this.#moves = begun.moves;
    const schedule = setup.match.conditions.schedule as string | undefined;
    const { program } = threadRunOf(begun.simulation.state)!.machine;
    this.#scheduled = schedule === undefined ? 0 : parseSchedule(schedule, program).length;
    // So that the slider spans the schedule from the start.
    while (this.#lastTick < this.#scheduled && this.advance());
  }

  get lastTick(): number {
    return this.#lastTick;
  }

  canShow(): boolean {
    return true;
  }

  advance(): boolean {
    if (!this.#hasStepAfter(this.#lastTick)) return false;
    if (this.#lastTick === MAX_STEPS) {
      throw new WorkError(
        `A page follows threads for at most ${
          grouped(MAX_STEPS)
        } steps. Its command plays them all.`,
      );
    }
    this.#lastTick++;
    return true;
  }

  // Threads cannot be taken back, so they are played again as far as the step that is shown.
  async draw(tick: number): Promise<Scene> {
    const { match, seed } = this.#setup;
    const moves = this.#moves.slice(0, tick);
    const lanes = new ThreadLanes();
    const { onStart, onStep } = lanes;
    const scheduler = givenScheduler(moves);
    const again = new Simulation(await threadedMatch(match, { scheduler, onStart, onStep }), seed);
    const run = threadRunOf(again.state)!;
    while (run.status === "running") again.step();

    const frames: LanesFrame[] = [];
    let sentences: readonly Sentence[] = [];
    const add = (frame: unknown, told: readonly Sentence[]): void => {
      frames.push(frame as LanesFrame);
      sentences = told;
    };
    const replay = await lanes.toReplay(match, { timeline: { add }, readSources, isToEnd: true });
    const { setting, ...picture } = replay!.picture;
    const isOver = run.status !== "halted" ||
      this.#simulation.isOver && tick === this.#moves.length;
    const drawing = view(setting() as LanesSetting, frames);
    return {
      ...picture,
      ...drawn(drawing, { tick, offers: drawNextSteps(run, moves) }),
      sentences: abridged(sentences),
      status: lanes.fault ?? (isOver ? await this.#tellEnding(tick) : this.#tellWhatNext(tick)),
      ticksPerSecond: 2,
      tick,
      lastTick: this.#lastTick,
      isOver,
    };
  }

  #hasStepAfter(tick: number): boolean {
    const simulation = this.#simulation;
    while (this.#moves.length <= tick && !simulation.isOver) simulation.step();
    return this.#moves.length > tick;
  }

  #tellWhatNext(tick: number): string {
    return tick < this.#scheduled
      ? `This is step ${grouped(tick)} of the ${grouped(this.#scheduled)} in the schedule.`
      : "Try to break the program: pick who goes next. Play lets the seed pick.";
  }

  async #tellEnding(tick: number): Promise<string> {
    const luck = await luckOf(this.#setup.match, threadRunOf(this.#simulation.state)!);
    return luck === undefined
      ? `The threads have finished after ${counted(tick, "step")}, with no race and no deadlock.`
      : spell(luck, AS_FLAGS);
  }
}
