import { BATCH_WORKER, type Briefing, type Order } from "../../workers/batch.ts";
import { launchCapped } from "../threads/launch_capped.ts";
import { Remote } from "../threads/remote.ts";
import { Chunker } from "./chunker.ts";
import { type Chunk, type Job, type Piece, sizeOf } from "./job.ts";

// Orders queued at a worker, so that it never waits for a busy main thread.
const ORDERS_AHEAD = 3;

// A worker rests once this much of its work waits for an earlier chunk or for a slow reader.
const MAX_WAITING_BYTES = 2 ** 22;

// What a piece counts for beside its rows, which bounds the number of those that wait.
const PIECE_OVERHEAD_BYTES = 2 ** 12;

/** A worker and its queue. Every order is answered with one piece of its oldest chunk. */
interface Lane {
  readonly remote: Remote<Briefing | Order, Piece | undefined>;
  /** The chunks whose last piece has not arrived. */
  readonly chunks: Chunk[];
  /** The answers that have not been taken, whether or not they have arrived. */
  readonly answers: Promise<Piece>[];
  /** Orders that have not been answered. There are as many as chunks, unless the worker rests. */
  unanswered: number;
  waitingBytes: number;
}

/** How a pool is staffed, and where it begins. */
export interface PoolOptions {
  readonly workers: number;
  /** The URLs of the plug-ins that the workers load. */
  readonly plugins: readonly string[];
  /** How many runs have been played already. */
  readonly skip: number;
}

/** Workers that play a job's chunks at once, and whose pieces come out in order. */
export class Pool {
  readonly #chunker: Chunker;
  readonly #lanes: readonly Lane[];
  /** The lane of each chunk that has not been taken whole, oldest first. */
  readonly #turns: Lane[] = [];

  constructor(job: Job, { workers, plugins, skip }: PoolOptions) {
    this.#chunker = new Chunker(job, { threads: workers, skip });
    this.#lanes = Array.from({ length: workers }, (_, index) => {
      const remote: Lane["remote"] = new Remote(
        BATCH_WORKER,
        `Worker ${index + 1} of the batch`,
        launchCapped,
      );
      remote.ask({ job, plugins });
      return { remote, chunks: [], answers: [], unanswered: 0, waitingBytes: 0 };
    });
    for (const lane of this.#lanes) this.#feed(lane);
  }

  /** The next piece, or `undefined` after the last. Of several faults, the earliest is thrown. */
  async take(): Promise<Piece | undefined> {
    const [lane] = this.#turns;
    if (lane === undefined) return undefined;
    const piece = await lane.answers.shift()!;
    if (piece.isLast) this.#turns.shift();
    lane.waitingBytes -= sizeOf(piece) + PIECE_OVERHEAD_BYTES;
    this.#feed(lane);
    return piece;
  }

  /** Ends every worker. A `take` that is under way fails with `reason`. */
  close(reason?: unknown): void {
    for (const { remote } of this.#lanes) remote.close(reason);
  }

  #feed(lane: Lane): void {
    const depth = this.#chunker.isSlow ? 1 : ORDERS_AHEAD;
    while (lane.waitingBytes < MAX_WAITING_BYTES) {
      if (lane.unanswered < lane.chunks.length) {
        this.#order(lane, {});
        continue;
      }
      const chunk = lane.chunks.length < depth ? this.#chunker.next() : undefined;
      if (chunk === undefined) return;
      lane.chunks.push(chunk);
      this.#turns.push(lane);
      this.#order(lane, { chunk });
    }
  }

  #order(lane: Lane, order: Order): void {
    lane.unanswered++;
    const answer = lane.remote.ask(order).then((piece) => this.#receive(lane, piece!));
    // A failure is thrown when its turn comes, or never, if an earlier one ends the work.
    answer.catch(() => {});
    lane.answers.push(answer);
  }

  #receive(lane: Lane, piece: Piece): Piece {
    this.#chunker.learn(lane.chunks[0], piece);
    if (piece.isLast) lane.chunks.shift();
    lane.unanswered--;
    lane.waitingBytes += sizeOf(piece) + PIECE_OVERHEAD_BYTES;
    this.#feed(lane);
    return piece;
  }
}
