// Makes a game of a user's threaded program, whose code lib/threads then calls through these guards.
import { type MeasureKinds, ownOf, type State } from "../engine/data.ts";
import { InputError, messageOf, PluginError } from "../engine/errors.ts";
import {
  type ByRules,
  FAULT_MEASURES,
  type HostedProgram,
  type Thrown,
  WAYS_COLUMN,
} from "../engine/program.ts";
import type { Rules, RuleSpecs, WholeRule } from "../engine/rule_spec.ts";
import { Slip } from "../engine/slips.ts";
import { grouped, printable, quote } from "../engine/text.ts";
import { finishesWithin } from "../io/time_limit.ts";
import type { GamePlugin, ProgramPlugin } from "./definition.ts";
import { type Guard, isStackOverflow } from "./guard.ts";
import { findPlace } from "./stack.ts";

const MAX_THREADS = 1_000;
const MAX_REPEATS = 1_000_000;
const LONGEST_NAME = 40;
const DEFAULT_STEPS = 1_000;

/** How long a check may take, or a thread to be played as far as its next step. */
const LIMIT_MS = 5_000;

const STEPS: WholeRule = {
  kind: "whole",
  min: 1,
  max: 10_000_000,
  help: `maximum steps in a run (default: ${grouped(DEFAULT_STEPS)} if threads repeat for ever)`,
};

/** What lib/threads gives a program's game to measure. */
interface ProgramState extends State {
  readonly shared: object;
  readonly failed: number;
  readonly deadlocked: number;
}

/** The game that has a program's name, rules and measures. Only threads can play it. */
export function gameOfProgram(program: ProgramPlugin): GamePlugin {
  const { name, summary, rules, measures = {} } = program;
  const withFaults = (own: MeasureKinds): MeasureKinds => {
    const taken = Object.keys(FAULT_MEASURES).find((key) => key in own);
    if (taken === undefined) return { ...own, failed: "binary", deadlocked: "binary" };
    throw new Error(`It is a program, and so gets the measure ${taken} by itself.`);
  };
  const refuse = (): never => {
    throw new InputError(`${name} is a threaded program, so play it whole, or explore it.`);
  };
  return {
    kind: "game",
    name,
    summary,
    rules: { ...rules, steps: STEPS },
    columns: [WAYS_COLUMN],
    measures: typeof measures === "function"
      ? (given) => withFaults(measures.call(program, given))
      : withFaults(measures),
    describeMeasure: (name) => ownOf(FAULT_MEASURES, name) ?? program.describeMeasure?.(name),
    validateRules: (given) => program.validateRules?.(given),
    setup: refuse,
    apply: refuse,
    isOver: refuse,
    measure(state, given) {
      const { shared, failed, deadlocked } = state as ProgramState;
      return { ...program.measure?.(shared, given as Rules<never>), failed, deadlocked };
    },
  };
}

/** A program's code, with its slips blamed on it and all that it returns checked. */
export function hostProgram(program: ProgramPlugin, guard: Guard): HostedProgram {
  const byRules = <T>(field: string, value: ByRules<RuleSpecs, T>, rules: unknown): T =>
    typeof value === "function"
      ? guard.call(field, () => Reflect.apply(value, program, [rules]))
      : value as T;
  const turns = (rules: unknown): number =>
    checkRepeats(byRules("repeats", program.repeats, rules), guard);
  return {
    shared: (rules, layOut) => guard.call("shared", () => layOut(program.shared(rules as never))),
    threadNames: (rules) => checkThreads(byRules("threads", program.threads, rules), guard),
    turns,
    steps: (rules) =>
      (rules as { steps?: number }).steps ?? (turns(rules) === Infinity ? DEFAULT_STEPS : Infinity),
    run: guardRun(program, guard),
    always: guardCheck(program, { name: "always", guard }),
    atEnd: guardCheck(program, { name: "atEnd", guard }),
    here: () => findPlace(new Error()),
    fault: (problem) => guard.fault(problem),
  };
}

function guardRun(program: ProgramPlugin, guard: Guard): HostedProgram["run"] {
  return guard.wrap("run", (shared, thread) =>
    inTime(() => {
      guard.settled(program.run(shared, thread as never), "run");
      return "returned" as const;
    }));
}

function guardCheck(
  program: ProgramPlugin,
  { name, guard }: { name: "always" | "atEnd"; guard: Guard },
): HostedProgram["always"] {
  const check = program[name]?.bind(program);
  return check && guard.wrap(name, (shared, rules) => {
    const ask = (): boolean => {
      const given: unknown = guard.settled(check(shared, rules as never), name);
      if (given !== undefined) return Boolean(given);
      throw new Slip("it must return true or false. Does it lack a return?");
    };
    // A process that was suspended meets the time limit too, but only once.
    for (let tries = 0; tries < 2; tries++) {
      const answer = inTime(ask);
      if (answer !== "endless") return answer;
    }
    throw new Slip("it never returns. No thread runs during a check, so it must not wait.");
  });
}

/** What some of the user's code returns or throws, unless it takes too long. */
function inTime<T>(code: () => T): T | Thrown | "endless" {
  let ending: T | Thrown | "endless" = "endless";
  finishesWithin(LIMIT_MS, () => {
    try {
      ending = code();
    } catch (error) {
      ending = thrownOf(error);
    }
  });
  return ending;
}

/** What fails a program. A slip is thrown on, since a verdict would not be about its threads. */
function thrownOf(error: unknown): Thrown {
  if (error instanceof Slip || error instanceof PluginError || isStackOverflow(error)) throw error;
  if (!(error instanceof Error)) {
    return { message: typeof error === "object" ? "an object" : quote(error) };
  }
  return { message: `${error.name}: ${messageOf(error)}`, place: findPlace(error) };
}

function checkThreads(threads: number | readonly string[], guard: Guard): readonly string[] {
  const count = Array.isArray(threads) ? threads.length : threads as number;
  if (!Number.isInteger(count) || count < 1 || count > MAX_THREADS) {
    throw guard.fault(
      `has the threads ${quote(threads)}, but needs 1 to ${grouped(MAX_THREADS)}: their number, ` +
        "or a list of their names",
    );
  }
  if (!Array.isArray(threads)) return Array.from({ length: count }, (_, id) => `Thread ${id}`);
  const isName = (name: unknown): boolean =>
    typeof name === "string" && name.trim() !== "" && name.length <= LONGEST_NAME;
  const misfit = threads.findIndex((name) => !isName(name));
  if (misfit >= 0) {
    throw guard.fault(
      `names a thread ${
        quote(threads[misfit])
      }, but a name is text of 1 to ${LONGEST_NAME} characters`,
    );
  }
  // Threads of one name are told apart by their numbers.
  const isShared = (name: string): boolean => threads.indexOf(name) !== threads.lastIndexOf(name);
  return threads.map((name, id) => printable(isShared(name) ? `${name} ${id}` : name));
}

function checkRepeats(repeats: boolean | number = false, guard: Guard): number {
  if (typeof repeats === "boolean") return repeats ? Infinity : 1;
  if (Number.isInteger(repeats) && repeats >= 0 && repeats <= MAX_REPEATS) return repeats;
  throw guard.fault(
    `repeats ${quote(repeats)}, but that must be true, false, or a whole number up to ` +
      grouped(MAX_REPEATS),
  );
}
