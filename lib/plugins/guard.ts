import type { Cell, MeasureKind } from "../engine/data.ts";
import { messageOf, PluginError } from "../engine/errors.ts";
import type { EventMeasure } from "../engine/event_measures.ts";
import type { PlayerKind, PlayerSpec } from "../engine/players.ts";
import { MAX_DRAW, type Random } from "../engine/stream.ts";
import { grouped, printable, quote } from "../engine/text.ts";

const EXPECTED = {
  binary: "0 or 1",
  whole: "a whole number",
  real: "a finite number",
  text: "text",
};

/** Stands between the engine and one of a plug-in's definitions, and blames it for its faults. */
export class Guard {
  /** The definition, as messages name it: `strategy "scout" of scout.ts`. */
  readonly label: string;
  readonly #warned = new Set<string>();

  constructor(label: string) {
    this.label = label;
  }

  /** The error for a broken contract. */
  fault(problem: string): PluginError {
    return new PluginError(`The ${this.label} ${problem}`);
  }

  /** Tells the user, once, of what is legal but likely a slip. */
  warn(problem: string): void {
    if (!this.#warned.has(problem)) console.warn(`warning: The ${this.label} ${problem}`);
    this.#warned.add(problem);
  }

  /** Calls the plug-in's code. `method` names it, should it throw. */
  call<T>(method: string, code: () => T): T {
    const unseeded = Math.random;
    Math.random = refuseUnseeded;
    try {
      return this.settled(code(), method);
    } catch (error) {
      if (error instanceof ListenerError) throw error.cause;
      if (error instanceof PluginError) throw error;
      throw this.fault(`threw in ${method}(): ${printable(messageOf(error))}${placeOf(error)}`);
    } finally {
      Math.random = unseeded;
    }
  }

  /** Returns what a method returned, unless that is a promise. */
  settled<T>(result: T, method: string): T {
    if (typeof result !== "object" || !(result instanceof Promise)) return result;
    result.catch(() => {});
    throw this.fault(`returned a promise from ${method}(), which may not be async`);
  }

  /** A measure's value as its cell, if it is of that kind. */
  cell(value: unknown, { name, kind }: { name: string; kind: MeasureKind }): Cell {
    if (value === undefined || value === null) return undefined;
    if (kind === "text") {
      if (typeof value === "string") return value;
    } else if (kind === "binary") {
      if (value === 0 || value === 1 || typeof value === "boolean") return Number(value);
    } else if (kind === "whole" ? Number.isSafeInteger(value) : Number.isFinite(value)) {
      return value as number + 0; // -0 would not survive a file.
    }
    const hint = kind === "whole" && Number.isFinite(value) ? `; a "real" may be a fraction` : "";
    throw this.fault(`measured ${name} as ${quote(value)}, not ${EXPECTED[kind]}${hint}`);
  }

  /** A plug-in's player, with every answer checked. */
  player(player: PlayerSpec, answers: PlayerKind["answers"]): PlayerSpec {
    const checked = new CheckedRandom();
    const methods = Object.entries(answers).map(([method, findProblem]) => {
      const code = Reflect.get(player, method).bind(player);
      const ask = (view: never, random: Random, parameters?: object): unknown => {
        const answer = this.call(method, () => code(view, checked.from([random]), parameters));
        const problem = findProblem(answer as never, view);
        if (problem !== undefined) throw this.fault(problem);
        return answer;
      };
      return [method, ask];
    });
    const { name, parameters } = player;
    return { ...Object.fromEntries(methods), name, parameters, label: this.label };
  }

  /** A plug-in's measure, with its value checked. */
  measure(measure: EventMeasure): EventMeasure {
    const value = (kept: unknown): unknown => measure.value ? measure.value(kept) : kept;
    return {
      ...measure,
      label: this.label,
      update: (kept, event) => this.call("update", () => measure.update(kept, event)),
      value: (kept) => this.cell(this.call("value", () => value(kept)), measure),
    };
  }
}

/** A stream as a plug-in gets it: `draw` checks its `n`, and the methods can be unpacked. */
export class CheckedRandom implements Random {
  #streams: readonly Random[] = [];
  #at = 0;

  /** Draws from the first of these from now on. An object for each actor would cost several draws. */
  from(streams: readonly Random[]): this {
    this.#streams = streams;
    return this.at(0);
  }

  /** Draws from that one of them from now on. */
  at(position: number): this {
    this.#at = position;
    return this;
  }

  get #stream(): Random {
    return this.#streams[this.#at];
  }

  readonly draw: Random["draw"] = (n) => {
    if ((n | 0) === n && n >= 1 && n <= MAX_DRAW) return this.#streams[this.#at].draw(n);
    return refuseDraw(n);
  };
  readonly float: Random["float"] = () => this.#stream.float();
  readonly normal: Random["normal"] = (mean, deviation) => this.#stream.normal(mean, deviation);
  readonly pick: Random["pick"] = (items) => this.#stream.pick(items);
  readonly shuffle: Random["shuffle"] = (items) => this.#stream.shuffle(items);
}

/** Carries a failure of whoever hears a plug-in's events, such as a full disk, past the guard. */
export class ListenerError extends Error {}

function refuseDraw(n: unknown): never {
  const hint = Number(n) > MAX_DRAW ? "; for more, use Math.floor(random.float() * n)" : "";
  const range = `a whole number from 1 to ${grouped(MAX_DRAW)}`;
  throw new RangeError(`it called draw(${quote(n)}), but n must be ${range}${hint}`);
}

function refuseUnseeded(): never {
  throw new Error("Math.random() would differ on every run; use random.float() or random.draw(n)");
}

const OWN_CODE = new URL("../", import.meta.url).href;

// The first frame outside this package is the line that the plug-in's author needs.
function placeOf(error: unknown): string {
  const frames = String(error instanceof Error && error.stack).matchAll(/(file:\/\/\S+:\d+):\d+/g);
  const frame = [...frames].find(([, place]) => !place.startsWith(OWN_CODE))?.[1];
  return frame === undefined ? "" : `, at ${frame.slice(frame.lastIndexOf("/") + 1)}`;
}
