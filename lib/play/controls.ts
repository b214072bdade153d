import type { Direction } from "../engine/keyboard.ts";
import type { KeyMove } from "./keys.ts";

/** Taps that may wait for a tick. Only a paste or a stalled link ever brings more at once. */
const MOST_TAPS = 3;
/** No finger taps this fast, so a key that comes again within this time is the keyboard's repeat. */
const REPEAT_MS = 50;
/** Repeats must last this long to be a held key: a slow link delivers real taps in bursts. */
const HELD_MS = 100;
/** How long a key that was cut off counts as held: a keyboard's delay, then once across a board. */
const CUT_OFF_MS = 2_000;

/** One person's steps that wait for a tick. */
class StepQueue {
  readonly #taps: Direction[] = [];
  /** A held key's next step. There is only ever one, so holding builds no backlog. */
  #repeat?: Direction;
  /** The last key, and the time over which it has been repeating. */
  #run?: { move: Direction; firstMs: number; lastMs: number; isCutOff: boolean };

  press(move: Direction, nowMs: number): void {
    const run = this.#run;
    const isRepeat = run?.move === move && nowMs - run.lastMs <= REPEAT_MS;
    const firstMs = isRepeat ? run.firstMs : nowMs;
    this.#run = { move, firstMs, lastMs: nowMs, isCutOff: false };
    this.#repeat = nowMs - firstMs >= HELD_MS ? move : undefined;
    // In a full queue the newest tap takes the last place: it is what the player wants now.
    if (this.#repeat === undefined) this.#taps[Math.min(this.#taps.length, MOST_TAPS - 1)] = move;
  }

  /**
   * Hears the other person's key. A terminal repeats only the last key pressed and never reports a
   * release, so a key that was repeating until that moment is taken to be still down. It then
   * steps whenever the other does: neither can stop a rival, and a silent keyboard moves nobody.
   */
  overhear(nowMs: number): void {
    const run = this.#run;
    if (run === undefined || run.lastMs - run.firstMs < HELD_MS) return;
    run.isCutOff = nowMs - run.lastMs <= (run.isCutOff ? CUT_OFF_MS : REPEAT_MS);
    if (run.isCutOff) this.#repeat = run.move;
  }

  take(): Direction | undefined {
    const move = this.#taps.shift() ?? this.#repeat;
    this.#repeat = undefined;
    return move;
  }
}

/** The steps of the people at the keyboard, in a queue for each. */
export class Controls {
  readonly #queues: readonly StepQueue[];

  constructor(humans: number) {
    this.#queues = Array.from({ length: humans }, () => new StepQueue());
  }

  /** Takes a key of one of these people. */
  press({ seat, move }: KeyMove, nowMs: number): void {
    this.#queues.forEach((queue, owner) => {
      if (owner === seat) queue.press(move, nowMs);
      else queue.overhear(nowMs);
    });
  }

  /** Each person's step for this tick, if they have one. */
  take(): (Direction | undefined)[] {
    return this.#queues.map((queue) => queue.take());
  }
}
