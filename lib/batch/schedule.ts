import { type Piece, type Result, resultsOf, sizeOf, type Task, TaskQueue } from "./task.ts";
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
  readonly begun?: { readonly thread: Thread; readonly id: number };
}

/**
 * Shares tasks out among threads, and gives their pieces in order. What a thread cannot play in
 * one piece is shared out again, so runs that turn out slow keep no other thread idle.
 */
export class Schedule<T extends Task> {
  /** All the work that has not been taken, in the order of its results. */
  readonly #entries: (Unsent<T> | Promise<PlayedPiece<T>>)[];
  /** The requests that each thread has yet to finish. */
  readonly #loads: Map<Thread, number>;
  readonly #startMs = performance.now();
  /** Below 0, so much waits for an earlier piece or for a slow reader that the threads rest. */
  #roomBytes: number;
  #requests = 0;
  #runsARequest = 1;
  #requestsAhead = 1;

  constructor(tasks: Iterable<T>, options: { threads: readonly Thread[]; roomBytes: number }) {
    this.#entries = [{ queue: new TaskQueue(tasks) }];
    this.#loads = new Map(options.threads.map((thread) => [thread, 0]));
    this.#roomBytes = options.roomBytes;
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
      const [idlest, load] = [...this.#loads].reduce((a, b) => b[1] < a[1] ? b : a);
      if (at > 0 && entry.begun === undefined && load >= this.#requestsAhead) continue;
      const tasks = entry.queue.take(this.#runsARequest);
      if (tasks.length === 0) entries.splice(at--, 1);
      else entries.splice(at, 0, this.#send(tasks, entry.begun ?? this.#assign(idlest)));
    }
  }

  #assign(thread: Thread): { thread: Thread; id: number } {
    this.#loads.set(thread, this.#loads.get(thread)! + 1);
    return { thread, id: this.#requests++ };
  }

  #send(tasks: T[], { thread, id }: { thread: Thread; id: number }): Promise<PlayedPiece<T>> {
    const plain = tasks.map(({ rules, firstSeed, count }) => ({ rules, firstSeed, count }));
    const answer: Promise<PlayedPiece<T>> = thread.play({ id, tasks: plain }).then((piece) => {
      const queue = new TaskQueue(tasks);
      const played = { ...piece, results: resultsOf(piece, queue.take(piece.played)) };
      const at = this.#entries.indexOf(answer);
      if (at < 0 || piece.fault !== undefined) return played;
      const rest: Unsent<T>[] = [{ queue }];
      if (piece.isMidRun) {
        rest.unshift({ queue: new TaskQueue(queue.take(1)), begun: { thread, id } });
      } else this.#loads.set(thread, this.#loads.get(thread)! - 1);
      this.#entries.splice(at + 1, 0, ...rest);
      this.#roomBytes -= sizeOf(piece) + PIECE_OVERHEAD_BYTES;
      this.#learn(piece);
      this.#feed();
      return played;
    });
    // A failure is thrown when its turn comes, or never, if an earlier one ends the work.
    answer.catch(() => {});
    return answer;
  }

  #learn(piece: Piece): void {
    const { played, elapsedMs } = piece,
      shareMs = SHARE_OF_AGE * (performance.now() - this.#startMs);
    const aimMs = Math.max(MIN_REQUEST_MS, Math.min(shareMs, MAX_REQUEST_MS));
    const fitting = played / Math.max(elapsedMs / aimMs, sizeOf(piece) / REQUEST_BYTES, 1e-6);
    this.#runsARequest = Math.max(piece.minRuns, Math.min(Math.floor(fitting), MAX_REQUEST_RUNS));
    // Nothing should wait in a queue behind a run that may outlast many requests.
    this.#requestsAhead = elapsedMs > 2 * MAX_REQUEST_MS * played ? 1 : REQUESTS_AHEAD;
  }
}
