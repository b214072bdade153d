import type { EventData } from "../../engine/data.ts";
import { locate, WorkError } from "../../engine/errors.ts";
import { TICK_MS } from "../../engine/keyboard.ts";
import { pluginLabelsOf } from "../../engine/match.ts";
import type { Sentence } from "../../engine/picture.ts";
import { Simulation } from "../../engine/simulation.ts";
import { grouped } from "../../engine/text.ts";
import type { ChartData } from "../../drawing/charts/data.ts";
import type { Drawing } from "../../drawing/view.ts";
import { abridged } from "../../page/timeline.ts";
import type { PlayedRun } from "../../plugins/self_check.ts";
import { firstFault, StateCheck } from "../../plugins/state_check.ts";
import { isTold } from "../../report/replay/picture_of.ts";
import type { Scene } from "../scene.ts";
import { type LiveFrame, type LivePicture, livePictureOf } from "./live_picture.ts";
import { drawn, KeptLog, type LiveRun, type Wanted } from "./run.ts";
import type { Setup } from "./setup.ts";

/** The most ticks that a page follows, as the curves keep a value for each. */
const MAX_TICKS = 200_000;

/** Past this, the oldest pictures and sentences are dropped. Going back there plays the run anew. */
const KEPT_CHARACTERS = 50_000_000;

/** A run of bots, or of people at the keyboard, drawn by the code of the replay. */
export class WatchedRun implements LiveRun {
  readonly #setup: Setup;
  readonly #picture: LivePicture;
  readonly #simulation: Simulation;
  readonly #states?: StateCheck;
  readonly #events: EventData[] = [];
  readonly #frames: LiveFrame[] = [];
  readonly #sentences: (readonly Sentence[])[] = [];
  /** Only where people play. */
  readonly #log?: KeptLog;
  #keptCharacters = 0;
  #firstKept = 0;
  #outcome?: string;
  #drawing?: Drawing;

  /** Sets the run up. */
  static async start(setup: Setup): Promise<WatchedRun> {
    return new WatchedRun(setup, await livePictureOf(setup.match));
  }

  private constructor(setup: Setup, picture: LivePicture) {
    const { match, seed, mode } = setup;
    this.#setup = setup;
    this.#picture = picture;
    if (pluginLabelsOf(match.game, match.rules).length > 0) {
      this.#states = new StateCheck(match, { seed });
    }
    if (mode === "keys") this.#log = new KeptLog(match, seed);
    this.#simulation = new Simulation(match, seed, {
      sink: (event, tick) => {
        this.#log?.sink(event, tick);
        if (isTold(event)) this.#events.push(event);
      },
    });
    this.#closeTick();
  }

  get lastTick(): number {
    return this.#frames.length - 1;
  }

  /** The run as a check takes it, once bots have played it to its end. */
  get played(): PlayedRun | undefined {
    const simulation = this.#simulation;
    const { seed, isOver, state: { tick } } = simulation;
    if (!isOver || this.#setup.mode === "keys") return undefined;
    return { seed, measures: { ...simulation.measure(), tick }, isHeard: true };
  }

  canShow(tick: number): boolean {
    return tick >= this.#firstKept;
  }

  advance({ steps }: Wanted): boolean {
    const simulation = this.#simulation;
    const hasPeople = this.#setup.mode === "keys";
    // People's ticks pass only while the clock runs.
    if (simulation.isOver || hasPeople && steps === undefined) return false;
    if (this.lastTick === MAX_TICKS) {
      throw new WorkError(
        `A page follows a run for at most ${grouped(MAX_TICKS)} ticks. Its command plays it all.`,
      );
    }
    try {
      playTick(simulation, steps);
      this.#closeTick();
    } catch (fault) {
      throw hasPeople ? fault : firstFault(fault, this.#setup);
    }
    return true;
  }

  draw(tick: number): Scene {
    const { view, unit, ticksPerSecond } = this.#picture;
    const isOver = this.#outcome !== undefined && tick === this.lastTick;
    this.#drawing ??= this.#picture.draw(this.#frames);
    return {
      view,
      ...drawn(this.#drawing, { tick }),
      sentences: this.#sentences[tick],
      status: isOver ? this.#outcome! : tick === 0 ? this.#invitation : "",
      unit,
      ticksPerSecond: this.#setup.mode === "keys" ? 1_000 / TICK_MS : ticksPerSecond,
      tick,
      lastTick: this.lastTick,
      hasMore: this.#outcome === undefined && this.#setup.mode === "watch",
      isOver,
    };
  }

  /** The numbers of a chart, as far as a tick that has been played. */
  chart(name: string, lastTick: number): ChartData {
    return this.#picture.draw(this.#frames.slice(0, lastTick + 1)).charts![name]();
  }

  peoplesLog(): Blob | undefined {
    return this.#log?.toBlob();
  }

  get #invitation(): string {
    return this.#setup.mode === "keys"
      ? "Steer player 1 with the arrows. Your first step starts the game."
      : "Press Play to watch, and change a rule at any time.";
  }

  #closeTick(): void {
    const { state, isOver, seed } = this.#simulation;
    this.#states?.see(state, isOver);
    try {
      const sentences = abridged(this.#picture.tell(this.#events.splice(0)));
      this.#frames.push(this.#picture.frame(state));
      this.#sentences.push(sentences);
      if (isOver) this.#outcome = this.#picture.outcome(state);
    } catch (error) {
      throw locate(error, { seed, tick: state.tick });
    }
    this.#drawing = undefined;
    // What people did cannot be played anew from the settings.
    if (this.#setup.mode !== "keys") this.#dropOldest();
  }

  #dropOldest(): void {
    this.#keptCharacters += this.#sizeOf(this.lastTick);
    while (this.#keptCharacters > KEPT_CHARACTERS && this.#firstKept < this.lastTick) {
      const tick = this.#firstKept++;
      this.#keptCharacters -= this.#sizeOf(tick);
      this.#sentences[tick] = [];
      this.#frames[tick] = { ...this.#frames[tick], world: undefined };
    }
  }

  #sizeOf(tick: number): number {
    const { world = {} } = this.#frames[tick];
    const sentences = this.#sentences[tick].map(([, text]) => text);
    return [...Object.values<string>(world), ...sentences]
      .reduce((sum, { length }) => sum + length, 0);
  }
}

/** Plays a tick in which people, who have the first seats, take these steps. */
function playTick(simulation: Simulation, steps: Wanted["steps"]): void {
  if (steps === undefined) return simulation.step();
  simulation.apply(simulation.choose().map((choice, seat) => steps[seat] ?? choice));
}
