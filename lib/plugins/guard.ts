import type { Cell, MeasureKind } from "../engine/data.ts";
import { messageOf, PluginError } from "../engine/errors.ts";
import type { EventMeasure } from "../engine/event_measures.ts";
import { findUnplain } from "../engine/plain_data.ts";
import type { PlayerKind, PlayerSpec } from "../engine/players.ts";
import { Slip } from "../engine/slips.ts";
import type { Random } from "../engine/stream.ts";
import { printable, quote } from "../engine/text.ts";
import { CheckedRandom } from "./checked_random.ts";
import { type MathFunctions, sealed } from "./seal.ts";
import { overflowError, placeOf, slipError } from "./slip_error.ts";

const EXPECTED = {
  binary: "0 or 1",
  whole: "a whole number",
  real: "a finite number",
  text: "text",
};

/** What gives a definition portable arithmetic while it is called. */
export interface GuardOptions {
  /** What its methods find on `Math`, in place of the engine's own functions. */
  readonly math?: MathFunctions;
  /** Does work in which it may import a module, which must be rewritten as its own was. */
  withHooks?<T>(work: () => Promise<T>): Promise<T>;
}

/** Stands between the engine and one of a plug-in's definitions, and blames it for its faults. */
export class Guard {
  /** The definition, as messages name it: `strategy "scout" of scout.ts`. */
  readonly label: string;
  readonly #warned = new Set<string>();
  readonly #options: GuardOptions;

  constructor(label: string, options: GuardOptions = {}) {
    this.label = label;
    this.#options = options;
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
    return this.settled(this.wrap<void, void, T>(method, code)(), method);
  }

  /** The same for code that is called at every tick. Its caller sees that the result is `settled`. */
  wrap<A, B, T>(method: string, code: (a: A, b: B) => T): (a: A, b: B) => T {
    return sealed(code, { blame: (error) => this.#blame(error, method), math: this.#options.math });
  }

  /** Calls the plug-in's code that loads another part of it. */
  load<T>(code: () => Promise<T>): Promise<T> {
    return this.#options.withHooks?.(code) ?? code();
  }

  #blame(error: unknown, method: string): unknown {
    if (error instanceof ListenerError) return error.cause;
    if (error instanceof PluginError) return error;
    const message = printable(messageOf(error));
    const place = placeOf(error);
    if (error instanceof Slip) return slipError(this.label, { method, place, problem: message });
    if (isStackOverflow(error)) return overflowError(this.label, { method, place });
    return this.fault(`threw in ${method}(): ${message}${place && `, at ${place}`}`);
  }

  /** Returns what a method returned, unless that is a promise. */
  settled<T>(result: T, method: string): T {
    if (typeof result !== "object" || !(result instanceof Promise)) return result;
    result.catch(() => {});
    throw this.fault(`returned a promise from ${method}(), which may not be async`);
  }

  /** Returns what a method made, if that is plain data. `name` is what a message calls it. */
  plain<T>(data: T, name: string): T {
    const fault = findUnplain(data, name);
    if (fault === undefined) return data;
    throw this.fault(`made something that is not plain data: ${printable(fault)}`);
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
      const call = this.wrap(method, (view, parameters) => code(view, checked, parameters));
      const ask = (view: never, random: Random, parameters?: object): unknown => {
        checked.from(random);
        const answer = this.settled(call(view, parameters), method);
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
    const update = this.wrap("update", measure.update.bind(measure));
    return {
      ...measure,
      label: this.label,
      update: (kept, event) => this.settled(update(kept, event), "update"),
      value: (kept) => this.cell(this.call("value", () => value(kept)), measure),
    };
  }
}

/** Carries a failure of whoever hears a plug-in's events, such as a full disk, past the guard. */
export class ListenerError extends Error {}

/** Whether an error says that the stack has overflowed. */
export function isStackOverflow(error: unknown): boolean {
  // Engines share no class for it. These are the words of V8 and JavaScriptCore, and of Firefox.
  return error instanceof Error &&
    /^Maximum call stack size|^too much recursion/.test(error.message);
}
