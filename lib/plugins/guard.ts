import type { Cell, MeasureKind } from "../engine/data.ts";
import { messageOf, PluginError } from "../engine/errors.ts";
import type { EventMeasure } from "../engine/event_measures.ts";
import type { PlayerKind, PlayerSpec } from "../engine/players.ts";
import type { Random, Stream } from "../engine/stream.ts";
import { printable, quote } from "../engine/text.ts";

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

  constructor(label: string) {
    this.label = label;
  }

  /** The error for a broken contract. */
  fault(problem: string): PluginError {
    return new PluginError(`The ${this.label} ${problem}`);
  }

  /** The error for what the plug-in's code threw in a method. */
  blame(error: unknown, method: string): unknown {
    if (error instanceof ListenerError) return error.cause;
    if (error instanceof PluginError) return error;
    return this.fault(`threw in ${method}(): ${printable(messageOf(error))}${placeOf(error)}`);
  }

  /** Calls the plug-in's code. `method` names it, should it throw. */
  call<T>(method: string, code: () => T): T {
    const unseeded = Math.random;
    Math.random = refuseUnseeded;
    let result: T;
    try {
      result = code();
    } catch (error) {
      throw this.blame(error, method);
    } finally {
      Math.random = unseeded;
    }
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
    const methods = Object.entries(answers).map(([method, findProblem]) => {
      const code = Reflect.get(player, method).bind(player);
      const ask = (view: never, random: Random, parameters?: object): unknown => {
        const answer = this.call(method, () => code(view, checked(random), parameters));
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

/** A stream as a plug-in gets it. */
export function checked(random: Random): Random {
  return (random as Stream).checked ?? random;
}

/** Carries a failure of whoever hears a plug-in's events, such as a full disk, past the guard. */
export class ListenerError extends Error {}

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
