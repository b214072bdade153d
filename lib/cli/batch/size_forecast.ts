import { pow } from "../../engine/math/power.ts";
import { log10 } from "../../engine/math.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import type { Piece } from "../../experiments/task.ts";

const VERY_LARGE_BYTES = 1e9;

// The first estimate rests on this many runs, unless they are large or slow.
const SAMPLE_RUNS = 200;
const SAMPLE_BYTES = 2 ** 21;
const SAMPLE_MS = 100;

// A sweep's later combinations may be far larger than its first, and then it is worth saying so.
const GROWTH_WORTH_TELLING = 4;

const UNITS = ["GB", "TB", "PB", "EB"];
const LINE_FEED = 0x0a;

/** Estimates from the pieces so far how large a batch's rows will be, once that is very large. */
export class SizeForecast {
  readonly #runs: number;
  /** How many more digits the last seed has than the sampled ones, whose rows are that shorter. */
  readonly #extraDigits: number;
  #played = 0;
  #bytes = 0;
  #elapsedMs = 0;
  #thresholdBytes = VERY_LARGE_BYTES;

  /** `runs` of the experiment are still to be played. */
  constructor(experiment: Experiment, runs: number) {
    const { firstSeed } = experiment;
    const digits = (seed: number): number => String(seed).length;
    this.#runs = runs;
    this.#extraDigits = runs < experiment.runs ? 0 : Math.max(
      0,
      digits(firstSeed + experiment.runs - 1) - digits(firstSeed + SAMPLE_RUNS),
    );
  }

  /** Whether enough has been seen for a first estimate. */
  get hasSample(): boolean {
    return this.#played >= Math.min(SAMPLE_RUNS, this.#runs) || this.#bytes >= SAMPLE_BYTES ||
      this.#elapsedMs >= SAMPLE_MS;
  }

  /** Takes in a piece, and returns the line for the user if one is due. */
  add(piece: Piece): string | undefined {
    if (!this.hasSample) this.#bytes += this.#extraDigits * countRows(piece);
    this.#played += piece.played;
    for (const { length } of Object.values(piece.tables)) this.#bytes += length;
    this.#elapsedMs += piece.elapsedMs;
    // Until one run has ended, all that is known is a lower bound, which is told only once.
    const isBound = this.#played === 0;
    const isTold = this.#thresholdBytes > VERY_LARGE_BYTES;
    const bytes = this.#bytes / Math.max(this.#played, 1) * this.#runs;
    if (!this.hasSample || bytes < this.#thresholdBytes || (isBound && isTold)) return undefined;
    this.#thresholdBytes = GROWTH_WORTH_TELLING * bytes;
    const size = `${isBound ? "more than" : "about"} ${formatSize(bytes)}`;
    return `Judging by the runs so far, the rows of this batch will take ${size}.`;
  }
}

function countRows({ tables }: Piece): number {
  let rows = 0;
  for (const bytes of Object.values(tables)) {
    for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) rows++;
  }
  return rows;
}

function formatSize(bytes: number): string {
  const gigabytes = Number((bytes / 1e9).toPrecision(2));
  const unit = Math.min(Math.floor(log10(gigabytes) / 3), UNITS.length - 1);
  return `${gigabytes / pow(1000, unit)} ${UNITS[unit]}`;
}
