// What the four kinds of run on a page have in common.
import type { Sink } from "../../engine/data.ts";
import type { Direction } from "../../engine/keyboard.ts";
import type { Match } from "../../engine/match.ts";
import { type Content, type Markup, markup } from "../../drawing/markup.ts";
import type { Drawing } from "../../drawing/view.ts";
import { CsvBuffer } from "../../log/csv_buffer.ts";
import { EventLog } from "../../log/event_log.ts";
import type { Scene } from "../scene.ts";
import { formatSettings, type Settings } from "../settings.ts";

/** What the page wants to see. */
export interface Wanted {
  readonly settings: Settings;
  /** The step of each person at the keyboard, for the next tick. */
  readonly steps?: readonly (Direction | undefined)[];
}

/** A run that is played only as far as it is looked at. */
export interface LiveRun {
  /** The furthest tick that has been played. */
  readonly lastTick: number;
  /** Whether it can still show what is wanted. If not, the run is played anew. */
  canShow(tick: number, wanted: Wanted): boolean;
  /** Plays one more tick, and tells whether it could. */
  advance(wanted: Wanted): boolean;
  /** Draws a tick that has been played. */
  draw(tick: number, wanted: Wanted): Scene | Promise<Scene>;
  /** The event log so far, if people play, as nobody could play their game again. */
  peoplesLog?(): Blob | undefined;
}

/** A view's drawing of a tick, as a scene holds it. `offers` are what the reader can pick. */
export function drawn(
  drawing: Drawing,
  { tick, offers }: { tick: number; offers?: Content },
): Pick<Scene, "style" | "parts"> {
  const { style = "", stage, below, aside } = drawing;
  const parts = Object.entries({ stage, below, aside, offers, ...drawing.draw(tick) })
    .map(([name, content]) => [name, markup`${content}`.text]);
  return { style, parts: Object.fromEntries(parts) };
}

/** The attributes of a button that changes some settings. The focus stays with its `key`. */
export function choosing(changes: Settings, key: string): Markup {
  return markup`data-set="${formatSettings(changes)}" data-focus="${key}"`;
}

/** The event log of one run, kept in memory. */
export class KeptLog {
  readonly sink: Sink;
  readonly #buffer = new CsvBuffer();
  readonly #pieces: Uint8Array<ArrayBuffer>[] = [];

  constructor({ game }: Match, seed: number) {
    const log = new EventLog(this.#buffer, { games: [game] });
    this.#buffer.row(log.columns);
    this.sink = log.sink({ game: game.name, seed });
  }

  /** The rows so far. */
  toBlob(): Blob {
    this.#pieces.push(this.#buffer.take());
    return new Blob(this.#pieces, { type: "text/csv" });
  }
}
