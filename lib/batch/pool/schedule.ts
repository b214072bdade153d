import { type Piece, type Result, resultsOf, sizeOf, type Task, TaskQueue } from "../task.ts";
import type { Request } from "./task_player.ts";

// A request is long enough that a message's cost vanishes, and a small enough share of the time so
// far that all threads end together.
const MIN_REQUEST_MS = 2, MAX_REQUEST_MS = 25, SHARE_OF_AGE = 1 / 8;
const REQUEST_BYTES = 2 ** 19, MAX_REQUEST_RUNS = 2 ** 14;

// Requests queued at a thread, so that it never waits for a busy main thread.
const REQUESTS_AHEAD = 3;

// What a piece counts for beside its rows, which bounds the number of those that wait.
const PIECE_OVERHEAD_BYTES = 2 ** 14;

/** Answers requests in order. */
export interface Thread {
  play(request: Request): Promise<Piece>;
}

/** A piece, with the tasks and parts of tasks whose runs ended in it. */
export type PlayedPiece<T extends Task> = Piece & { readonly results: readonly Result<T>[] };

/** Tasks that are yet to be sent. */
interface Unsent<T extends Task> {
  readonly queue: TaskQueue<T>;
  /** Set for a run that has begun, which only this thread can carry on. */
  readonly thread?: Thread;
}

/** Who plays, and how far ahead of the reader. */
interface ScheduleOptions {
  readonly threads: readonly Thread[];
  /** Plays the first tasks of all, should every thread be inside a later run. */
  readonly spare: Thread;
  /** How much may wait for an earlier piece or for a slow reader, before the threads rest. */
  readonly roomBytes: number;
}

/**
 * Shares tasks out among threads, and gives their pieces in order. What a thread cannot play in
 * one piece is shared out again, so runs that turn out slow keep no other thread idle.
 */
export class Schedule<T extends Task> {
  /** All the work that has not been taken, in the order of its results. */
  readonly #entries: (Unsent<T> | Promise<PlayedPiece<T>>)[];
  /** The requests that each thread has yet to answer; infinite for the spare. */
  readonly #loads: Map<Thread, number>;
  /** The threads that have stopped inside a run, and so take no other tasks. */
  readonly #midRun = new Set<Thread>();
  readonly #startMs = performance.now();
  #roomBytes: number;
  #runsARequest = 1;
  #requestsAhead = 1;

  constructor(tasks: Iterable<T>, { threads, spare, roomBytes }: ScheduleOptions) {
    this.#entries = [{ queue: new TaskQueue(tasks) }];
    this.#loads = new Map([[spare, Infinity], ...threads.map((thread) => [thread, 0] as const)]);
    this.#roomBytes = roomBytes;
  }

  /** The next piece, or `undefined` after the last. */
  async take(): Promise<PlayedPiece<T> | undefined> {
    this.#feed();
    const piece = await this.#entries[0] as PlayedPiece<T> | undefined;
    if (piece === undefined) return undefined;
    this.#entries.shift();
    this.#roomBytes += sizeOf(piece) + PIECE_OVERHEAD_BYTES;
    return piece;
  }

  /** Sends nothing more. */
  close(): void {
    this.#entries.length = 0;
  }

  // The first entry is sent whatever the limits, as nothing else can be taken before it.
  #feed(): void {
    const entries = this.#entries;
    for (let at = 0; at < entries.length && (at === 0 || this.#roomBytes > 0); at++) {
      const entry = entries[at];
      if (entry instanceof Promise) continue;
      const thread = entry.thread ?? this.#idlest();
      if (at > 0 && !entry.thread && this.#loads.get(thread)! >= this.#requestsAhead) continue;
      const tasks = entry.queue.take(this.#runsARequest), isCarriedOn = entry.thread !== undefined;
      if (tasks.length === 0) entries.splice(at--, 1);
      else entries.splice(at, 0, this.#send(tasks, { thread, isCarriedOn }));
    }
  }

  #idlest(): Thread {
    return [...this.#loads].reduce((a, b) => b[1] < a[1] && !this.#midRun.has(b[0]) ? b : a)[0];
  }

  #send(
    tasks: T[],
    { thread, isCarriedOn }: { thread: Thread; isCarriedOn: boolean },
  ): Promise<PlayedPiece<T>> {
    const plain = tasks.map(({ rules, firstSeed, count }) => ({ rules, firstSeed, count }));
    this.#loads.set(thread, this.#loads.get(thread)! + 1);
    const answer: Promise<PlayedPiece<T>> = thread.play({ tasks: plain, isCarriedOn }).then(
      (piece) => {
        const queue = new TaskQueue(tasks), at = this.#entries.indexOf(answer);
        const played = { ...piece, results: resultsOf(piece, queue.take(piece.played)) };
        if (at < 0 || piece.fault !== undefined) return played;
        this.#loads.set(thread, this.#loads.get(thread)! - 1);
        if (piece.isMidRun) this.#midRun.add(thread);
        else if (isCarriedOn) this.#midRun.delete(thread);
        const begun = piece.isMidRun ? [{ queue: new TaskQueue(queue.take(1)), thread }] : [];
        this.#entries.splice(at + 1, 0, ...begun, { queue });
        this.#roomBytes -= sizeOf(piece) + PIECE_OVERHEAD_BYTES;
        if (piece.played > 0 || piece.isMidRun) this.#learn(piece);
        this.#feed();
        return played;
      },
    );
    // A failure is thrown when its turn comes, or never, if an earlier one ends the work.
    answer.catch(() => {});
    return answer;
  }

  #learn(piece: Piece): void {
    const { played, elapsedMs } = piece;
    const shareMs = SHARE_OF_AGE * (performance.now() - this.#startMs);
    const aimMs = Math.max(MIN_REQUEST_MS, Math.min(shareMs, MAX_REQUEST_MS));
    const fitting = played / Math.max(elapsedMs / aimMs, sizeOf(piece) / REQUEST_BYTES, 1e-6);
    this.#runsARequest = Math.max(piece.minRuns, Math.min(Math.floor(fitting), MAX_REQUEST_RUNS));
    // Nothing should wait in a queue behind a run that may outlast many requests.
    this.#requestsAhead = elapsedMs > 2 * MAX_REQUEST_MS * played ? 1 : REQUESTS_AHEAD;
  }
}
