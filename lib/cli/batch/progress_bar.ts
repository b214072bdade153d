import { counted, grouped } from "../../engine/text.ts";
import { REDRAW_MS, StatusLine } from "../status_line.ts";
import { terminalSize } from "../terminal.ts";

const MAX_BAR_WIDTH = 30;
const MIN_BAR_WIDTH = 5;

// The rate is that of the last ten seconds with any news, as combinations differ in their cost.
const MAX_READINGS = 40;

/** A bar on standard error, which must be a terminal. It is erased when it is disposed of. */
export class ProgressBar implements Disposable {
  readonly #total: number;
  readonly #readings: { readonly played: number; readonly atMs: number }[];
  readonly #timer = setInterval(() => this.#draw(), REDRAW_MS);
  readonly #line = new StatusLine();
  #played: number;

  constructor(total: number, played: number) {
    this.#total = total;
    this.#played = played;
    this.#readings = [{ played, atMs: performance.now() }];
  }

  /** Counts finished runs. */
  advance(runs: number): void {
    this.#played += runs;
  }

  /** Makes room for a message. The bar comes back by itself. */
  clear(): void {
    this.#line.clear();
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.clear();
  }

  #draw(): void {
    const readings = this.#readings;
    const played = this.#played;
    if (played > readings.at(-1)!.played) readings.push({ played, atMs: performance.now() });
    if (readings.length > MAX_READINGS) readings.shift();
    const [first] = readings;
    const last = readings.at(-1)!;
    const perSecond = 1000 * (last.played - first.played) / (last.atMs - first.atMs) || 0;
    const { columns } = terminalSize();
    this.#line.show(progressLine({ played, total: this.#total, perSecond }, columns));
  }
}

/** The bar's one line, shorter than the terminal is wide so that it never wraps. */
export function progressLine(
  { played, total, perSecond }: { played: number; total: number; perSecond: number },
  columns: number,
): string {
  const share = played / total;
  const percent = `${Math.floor(100 * share)}%`.padStart(4);
  const rate = Number(perSecond.toPrecision(perSecond < 100 ? 2 : 3));
  const pace = perSecond === 0 ? [] : [
    `${rate < 100 ? rate : grouped(rate)} runs/s`,
    `${duration((total - played) / perSecond)} left`,
  ];
  // The bar's width comes from the longest that the words get, so that it holds still.
  const room = columns - `[] 100%  of   1,000,000 runs/s  59 min 59 s left `.length;
  const countWidth = 2 * grouped(total).length;
  const hasCount = room - countWidth >= MIN_BAR_WIDTH;
  const width = Math.min(MAX_BAR_WIDTH, room - (hasCount ? countWidth : 0));
  const filled = "#".repeat(Math.max(0, Math.floor(share * width)));
  const bar = width < MIN_BAR_WIDTH ? "" : `[${filled.padEnd(width, ".")}] `;
  const count = hasCount ? [`${grouped(played)} of ${grouped(total)}`] : [];
  return (bar + [percent, ...count, ...pace].join("  ")).slice(0, columns - 1);
}

function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  const minutes = Math.floor(whole / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes === 0) return `${whole} s`;
  if (hours === 0) return `${minutes} min ${whole % 60} s`;
  return hours < 48 ? `${hours} h ${minutes % 60} min` : counted(Math.round(hours / 24), "day");
}
