import type { Column } from "../../experiments/columns.ts";
import {
  type Piece,
  type PieceRequest,
  type PlayedPiece,
  type Result,
  sizeOf,
  type Task,
} from "../../experiments/task.ts";
import { TaskQueue } from "./task_queue.ts";

// A request is long enough that a message's cost vanishes, and a small enough share of the time so
// far that all threads end together.
const MIN_REQUEST_MS = 2;
const MAX_REQUEST_MS = 25;
const SHARE_OF_AGE = 1 / 8;
const REQUEST_BYTES = 2 ** 19;

// Bounds a thread's columns of measures. Even the quickest kernel takes some 15 ms over these.
const MAX_REQUEST_RUNS = 2 ** 16;

// Requests queued at a thread, so that it never waits for a busy main thread.
const REQUESTS_AHEAD = 3;

// What a piece counts for beside its rows, which bounds the number of those that wait.
const PIECE_OVERHEAD_BYTES = 2 ** 14;

/** Answers requests in order. */
export interface PlayingThread {
  play(request: PieceRequest): Promise<Piece>;
}

/** Tasks that are yet to be sent. */
interface Unsent<T extends Task> {
  readonly queue: TaskQueue<T>;
  /** Set for a run that has begun, which only this thread can carry on. */
  readonly thread?: PlayingThread;
}

/** Who plays, and how far ahead of the reader. */
interface ScheduleOptions {
  readonly threads: readonly PlayingThread[];
  /** Plays the first tasks of all, should every thread be inside a later run. */
  readonly spare: PlayingThread;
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
  /** The requests that each thread has yet to answer. The spare counts as ever busy. */
  readonly #loads: Map<PlayingThread, number>;
  readonly #spare: PlayingThread;
  /** The threads that have stopped inside a run, and so take no other tasks. */
  readonly #midRun = new Set<PlayingThread>();
  readonly #startMs = performance.now();
  #roomBytes: number;
  #runsARequest = 1;
  #requestsAhead = 1;

  constructor(tasks: Iterable<T>, { threads, spare, roomBytes }: ScheduleOptions) {
    this.#entries = [{ queue: new TaskQueue(tasks) }];
    this.#loads = new Map([[spare, Infinity], ...threads.map((thread) => [thread, 0] as const)]);
    this.#spare = spare;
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
      const tasks = entry.queue.take(this.#runsARequest);
      const isCarriedOn = entry.thread !== undefined;
      if (tasks.length === 0) entries.splice(at--, 1);
      else entries.splice(at, 0, this.#send(tasks, { thread, isCarriedOn }));
    }
  }

  #idlest(): PlayingThread {
    let idlest = this.#spare;
    for (const [thread, load] of this.#loads) {
      if (load < this.#loads.get(idlest)! && !this.#midRun.has(thread)) idlest = thread;
    }
    return idlest;
  }

  #send(
    tasks: T[],
    { thread, isCarriedOn }: { thread: PlayingThread; isCarriedOn: boolean },
  ): Promise<PlayedPiece<T>> {
    const receive = (piece: Piece): PlayedPiece<T> => {
      const left = new TaskQueue(tasks);
      const results = resultsOf(piece, left.take(piece.played));
      const at = this.#entries.indexOf(answer);
      const isClosed = at < 0;
      if (isClosed || piece.fault !== undefined) return { ...piece, results };

      this.#loads.set(thread, this.#loads.get(thread)! - 1);
      if (piece.isMidRun) this.#midRun.add(thread);
      else if (isCarriedOn) this.#midRun.delete(thread);
      this.#roomBytes -= sizeOf(piece) + PIECE_OVERHEAD_BYTES;
      if (piece.played > 0 || piece.isMidRun) this.#resizeRequests(piece);

      // What the piece has left comes straight after it.
      const begun = piece.isMidRun ? [{ queue: new TaskQueue(left.take(1)), thread }] : [];
      this.#entries.splice(at + 1, 0, ...begun, { queue: left });
      this.#feed();
      return { ...piece, results };
    };
    // A task's other fields are its caller's, and need not survive a message.
    const plain = tasks.map(({ rules, firstSeed, count }) => ({ rules, firstSeed, count }));
    this.#loads.set(thread, this.#loads.get(thread)! + 1);
    const answer = thread.play({ tasks: plain, isCarriedOn }).then(receive);
    // A failure is thrown when its turn comes, or never, if an earlier one ends the work.
    answer.catch(() => {});
    return answer;
  }

  #resizeRequests(piece: Piece): void {
    const { played, elapsedMs } = piece;
    const shareMs = SHARE_OF_AGE * (performance.now() - this.#startMs);
    const aimMs = Math.max(MIN_REQUEST_MS, Math.min(shareMs, MAX_REQUEST_MS));
    const fitting = played / Math.max(elapsedMs / aimMs, sizeOf(piece) / REQUEST_BYTES, 1e-6);
    this.#runsARequest = Math.max(piece.minRuns, Math.min(Math.floor(fitting), MAX_REQUEST_RUNS));
    // Nothing should wait in a queue behind a run that may outlast many requests.
    this.#requestsAhead = elapsedMs > 2 * MAX_REQUEST_MS * played ? 1 : REQUESTS_AHEAD;
  }
}

/** Divides a piece among the tasks whose runs it holds. */
function resultsOf<T extends Task>(piece: Piece, tasks: readonly T[]): Result<T>[] {
  let to = 0;
  return tasks.map((task, i) => {
    const from = to;
    const columns: Record<string, Column> = {};
    to += task.count;
    for (const [name, { values, labels }] of Object.entries(piece.columns)) {
      columns[name] = { values: values.subarray(from, to), labels };
    }
    return { ...task, columns, totals: piece.taskTotals[i] };
  });
}
