import { stretchesOf } from "./experiment.ts";
import { type Chunk, type Job, type Piece, sizeOf } from "./job.ts";
import { Sweep } from "./sweep.ts";

// Long enough that a message's cost vanishes, and short enough that all workers end together.
const CHUNK_MS = 25, CHUNK_BYTES = 2 ** 19;

// Nothing is known of a new combination's runs, which may each take minutes.
const MAX_FIRST_SEEDS = 16, MAX_GROWTH = 16;

/** Cuts a job into chunks, each as large as the pieces seen so far suggest. */
export class Chunker {
  readonly #source: Iterator<Chunk>;
  readonly #threads: number;
  /** What is left of the combination, or group, that is being handed out. */
  #rest?: Chunk;
  #seeds = 1;
  #isSlow = true;

  /** `skip` runs have been played already. */
  constructor(job: Job, { threads, skip }: { threads: number; skip: number }) {
    this.#source = wholeChunks(job, skip);
    this.#threads = threads;
  }

  /** Whether one seed may outlast many chunks: if so, none should wait behind it in a queue. */
  get isSlow(): boolean {
    return this.#isSlow;
  }

  /** The next chunk, if any work is left. */
  next(): Chunk | undefined {
    if (this.#rest === undefined || this.#rest.count === 0) {
      this.#rest = this.#source.next().value;
      if (this.#rest === undefined) return undefined;
      const share = Math.ceil(this.#rest.count / this.#threads);
      this.#seeds = Math.min(this.#seeds, share, MAX_FIRST_SEEDS);
    }
    const { combinations, firstSeed, count: left } = this.#rest;
    const count = Math.min(this.#seeds, left);
    this.#rest = { combinations, firstSeed: firstSeed + count, count: left - count };
    return { combinations, firstSeed, count };
  }

  /** Learns from a piece of a chunk what its runs cost. */
  learn({ combinations, count }: Chunk, piece: Piece): void {
    // The end of a run that earlier pieces began looks cheaper than the run is.
    if (piece.isCarriedOn) return;
    const seeds = piece.played / combinations.length;
    const chunksWorth = Math.max(piece.elapsedMs / CHUNK_MS, sizeOf(piece) / CHUNK_BYTES, 1e-6);
    const fitting = Math.max(1, Math.min(Math.floor(seeds / chunksWorth), MAX_GROWTH * count));
    const isCurrent = combinations === this.#rest?.combinations;
    this.#seeds = isCurrent ? fitting : Math.min(fitting, Math.max(this.#seeds, MAX_FIRST_SEEDS));
    this.#isSlow = piece.elapsedMs > 2 * CHUNK_MS * seeds;
  }
}

function* wholeChunks({ experiment, totals }: Job, skip: number): Generator<Chunk> {
  if (totals === "paired") {
    const { firstSeed, runs: count } = experiment;
    for (const combinations of new Sweep(experiment).groups()) {
      yield { combinations, firstSeed, count };
    }
    return;
  }
  for (const { combination, firstSeed, count } of stretchesOf(experiment, skip)) {
    yield { combinations: [combination], firstSeed, count };
  }
}
