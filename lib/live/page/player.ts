import { messageOf } from "../../engine/errors.ts";
import type { ChartData } from "../../drawing/charts/data.ts";
import type { Scene, Shown } from "../scene.ts";
import { runKeyOf, type Settings } from "../settings.ts";
import type { Wanted } from "../worker/run.ts";
import type { LiveWindow } from "./dom.ts";
import { type Remote, Stopped } from "./remote.ts";

/** A worker that has been at one call for this long is ended, if another run is wanted. */
const PATIENCE_MS = 400;

/** What a player works with. */
interface PlayerOptions {
  readonly window: LiveWindow;
  readonly remote: Remote;
  /** The time from one tick to the next while it plays. */
  tickMs(): number;
  /** People's steps for the next tick, if they play at the keyboard. */
  takeSteps(): Wanted["steps"];
  onShown(shown: Shown): void;
  /** Hears that it has begun or ceased to play. */
  onPlaying(isPlaying: boolean): void;
  /** Hears whether there is work that is worth stopping: a long call, or the way to a far tick. */
  onBusy(isBusy: boolean): void;
}

/** Keeps what is shown in step with the settings, and moves the tick on while it plays. */
export class Player {
  readonly #options: PlayerOptions;
  #settings: Settings = {};
  #scene?: Scene;
  #sceneSettings?: Settings;
  /** What the worker is to be asked next. Only the latest wish counts. */
  #next?: Wanted & { readonly isBeat?: boolean };
  #isAsking = false;
  /** The calls under way, the run that the last was for, and whether they are taking long. */
  #calls = 0;
  #calledKey = "";
  #isSlow = false;
  #isOnItsWay = false;
  #checkedKey = "";
  /** The animation frame that is awaited while playing. */
  #frame?: number;
  /** The ticks that are due by the clock, and the tick at which playing stops. */
  #owedTicks = 0;
  #untilTick = Infinity;

  constructor(options: PlayerOptions) {
    this.#options = options;
  }

  /** The settings that are shown, or are about to be. */
  get settings(): Settings {
    return this.#settings;
  }

  /** The last scene that was shown. */
  get scene(): Scene | undefined {
    return this.#scene;
  }

  /** Whether that scene is of the run that the settings stand for. */
  get isSceneCurrent(): boolean {
    return this.#scene !== undefined && runKeyOf(this.#sceneSettings!) === runKeyOf(this.#settings);
  }

  get isPlaying(): boolean {
    return this.#frame !== undefined;
  }

  /** Shows the run of these settings, at their tick. */
  show(settings: Settings): void {
    this.#settings = settings;
    this.#next = { settings };
    this.#dropUnwanted();
    this.#ask();
  }

  /** Pauses, and goes to a tick. */
  seek(tick: number | string): void {
    this.pause();
    this.show({ ...this.#settings, tick: `${tick}` });
  }

  /** Pauses, and goes some ticks on or back. */
  step(ticks: number): void {
    const wanted = Number(this.#settings.tick);
    const tick = Math.max(0, (Number.isInteger(wanted) ? wanted : this.#scene?.tick ?? 0) + ticks);
    this.pause();
    this.#settings = { ...this.#settings, tick: `${tick}` };
    this.#next = { settings: this.#settings, steps: this.#options.takeSteps() };
    this.#ask();
  }

  /** Plays on from the tick that is shown, to the end or else to that tick. */
  play(untilTick: number = Infinity): void {
    if (this.isPlaying) return;
    const { window, tickMs, onPlaying } = this.#options;
    let lastMs: number | undefined;
    this.#owedTicks = 0;
    this.#untilTick = untilTick;
    const beat = (nowMs: number): void => {
      this.#frame = window.requestAnimationFrame(beat);
      // What a slow model or a tab in the background has missed is not made up for. Up to 60 ticks a
      // second, each is drawn.
      const most = Math.max(1.9, 30 / tickMs());
      this.#owedTicks = Math.min(most, this.#owedTicks + (nowMs - (lastMs ?? nowMs)) / tickMs());
      lastMs = nowMs;
      if (!this.#isAsking && this.#wantOwedTicks()) this.#ask();
    };
    this.#frame = window.requestAnimationFrame(beat);
    onPlaying(true);
  }

  /** Stops playing. */
  pause(): void {
    if (this.#frame !== undefined) this.#options.window.cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#options.onPlaying(false);
  }

  /** Ends the worker, whatever it is doing, and stays at the tick that is shown. */
  stop(): void {
    this.pause();
    this.#next = undefined;
    this.#settings = { ...this.#settings, tick: `${this.#scene?.tick ?? 0}` };
    this.#options.remote.stop();
  }

  /** The event log of the run. */
  log(): Promise<Blob> {
    return this.#watch(this.#options.remote.call("log", this.#settings));
  }

  /** The numbers of one of the scene's charts. */
  chart(name: string): Promise<ChartData> {
    const settings = { ...this.#sceneSettings, tick: `${this.#scene!.lastTick}` };
    return this.#watch(this.#options.remote.call("chart", { settings, name }));
  }

  /** Makes the ticks that are due the next wish, and tells whether any are. */
  #wantOwedTicks(): boolean {
    const scene = this.#scene;
    if (scene !== undefined && scene.tick >= this.#untilTick) this.pause();
    if (!this.isPlaying || this.#owedTicks < 1 || scene === undefined) return false;
    const steps = this.#options.takeSteps();
    const ticks = steps === undefined ? Math.floor(this.#owedTicks) : 1;
    this.#owedTicks -= ticks;
    const tick = Math.min(scene.tick + ticks, this.#untilTick);
    this.#next = { settings: { ...this.#settings, tick: `${tick}` }, steps, isBeat: true };
    return true;
  }

  async #ask(): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    for (let wanted = this.#next; wanted !== undefined; wanted = this.#next) {
      this.#next = undefined;
      const shown = await this.#watch(this.#options.remote.call("show", wanted))
        .catch((error): Shown | undefined =>
          error instanceof Stopped ? undefined : { error: messageOf(error) }
        );
      if (shown !== undefined) this.#take(shown, wanted);
      // The worker gets on while the browser paints, and does not wait for the next frame.
      if (this.#next === undefined && this.isPlaying) this.#wantOwedTicks();
    }
    this.#isAsking = this.#isOnItsWay = false;
    this.#tellBusy();
  }

  #take(shown: Shown, { settings, isBeat }: Wanted & { isBeat?: boolean }): void {
    // A pause holds the picture that the reader saw, though the next was on its way.
    if (isBeat && !this.isPlaying) return;
    const { scene, isBehind, error } = shown;
    const isLatest = this.#next === undefined;
    if (scene !== undefined) [this.#scene, this.#sceneSettings] = [scene, settings];
    this.#isOnItsWay = Boolean(isLatest && isBehind && !isBeat);
    this.#tellBusy();
    if (this.#isOnItsWay) this.#next = { settings };
    else if (isLatest && scene) this.#settings = { ...settings, tick: `${scene.tick}` };
    if (isLatest && (error !== undefined || scene?.isOver || scene?.isWaiting)) this.pause();
    this.#options.onShown(shown);
    if (isLatest && scene?.isOver) this.#checkDrift();
  }

  // The command line does the same at the end of a plug-in's run.
  #checkDrift(): void {
    const key = runKeyOf(this.#settings);
    if (key === this.#checkedKey) return;
    this.#checkedKey = key;
    this.#watch(this.#options.remote.call("check", undefined)).catch((error) => {
      const isShown = key === runKeyOf(this.#settings) && !(error instanceof Stopped);
      if (isShown) this.#options.onShown({ error: messageOf(error) });
    });
  }

  /** Waits for a call, and notices if it takes long. */
  async #watch<T>(call: Promise<T>): Promise<T> {
    if (this.#calls++ === 0) this.#calledKey = runKeyOf(this.#settings);
    const timer = setTimeout(() => {
      this.#isSlow = true;
      this.#tellBusy();
      this.#dropUnwanted();
    }, PATIENCE_MS);
    try {
      return await call;
    } finally {
      clearTimeout(timer);
      if (--this.#calls === 0) this.#isSlow = false;
      this.#tellBusy();
    }
  }

  #tellBusy(): void {
    this.#options.onBusy(this.#isSlow || this.#isOnItsWay);
  }

  #dropUnwanted(): void {
    if (!this.#isSlow || this.#calledKey === runKeyOf(this.#settings)) return;
    this.#next = { settings: this.#settings };
    this.#options.remote.stop();
  }
}
