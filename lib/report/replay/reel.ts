import { InputError } from "../../engine/errors.ts";
import type { EventData, State } from "../../engine/game.ts";
import { grouped, printable } from "../../engine/text.ts";
import { changes, type Shot } from "../browser/film.ts";
import type { Camera } from "./camera.ts";

/** The most events, and the most ticks, that one page replays. */
const MAX_EVENTS = 500_000;

const MAX_FRAME_MEGABYTES = 64, MOST_LINES = 1_000;

/** What one page has room for. Its replays share it. */
export class Allowance {
  events = MAX_EVENTS;
  bytes = MAX_FRAME_MEGABYTES * 1e6;
}

/** Takes a run's events and states as they come, and keeps only what changes on the screen. */
export class Reel {
  readonly camera: Camera;
  readonly #source: string;
  readonly #allowance: Allowance;
  readonly #ticks: string[] = [];
  #events: EventData[] = [];
  #last?: Shot;

  /** `source` is what an error calls the log. */
  constructor(camera: Camera, { source, allowance }: { source: string; allowance: Allowance }) {
    this.camera = camera;
    this.#source = source;
    this.#allowance = allowance;
  }

  /** How many ticks are on it, the setup counted. */
  get length(): number {
    return this.#ticks.length;
  }

  /** Takes an event of the tick under way. */
  hear(event: EventData): void {
    if (event.role === "game" && (event.action === "start" || event.action === "end")) return;
    this.#spendEvent();
    this.#events.push(event);
  }

  /** Closes the tick under way. */
  shoot(state: State): void {
    if (this.#events.length === 0) this.#spendEvent();
    const lines = this.camera.tell(this.#events);
    const untold = lines.splice(MOST_LINES).length;
    if (untold > 0) lines.push(["plain", `The log has ${grouped(untold)} more.`]);
    const shot = { frame: this.camera.frame(state), lines };
    const json = JSON.stringify(changes(this.#last, shot) ?? {});
    if ((this.#allowance.bytes -= json.length) < 0) {
      throw this.#tooLong(`${MAX_FRAME_MEGABYTES} MB of frames`);
    }
    this.#ticks.push(json);
    this.#last = shot;
    this.#events = [];
  }

  /** The `Film`, as `unpack` reads it. */
  async pack(): Promise<string> {
    const json = `{"setting":${JSON.stringify(this.camera.setting())},"ticks":[${this.#ticks}]}`;
    const gzip = new Response(json).body!.pipeThrough(new CompressionStream("gzip"));
    return (await new Response(gzip).bytes()).toBase64();
  }

  #spendEvent(): void {
    if (--this.#allowance.events < 0) throw this.#tooLong(`${grouped(MAX_EVENTS)} events`);
  }

  #tooLong(limit: string): InputError {
    return new InputError(
      `${printable(this.#source)} is too long to replay: at tick ${grouped(this.length)} it ` +
        `passes the limit of ${limit} a page. Report a shorter run, or the top of this log: ` +
        "head -n 100000 LOG | lockstep report - --out FILE.html",
    );
  }
}
