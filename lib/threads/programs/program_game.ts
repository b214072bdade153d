// A user's program under a scheduler is a game like any other, with a tick for each step.
import type { EventData, State } from "../../engine/data.ts";
import type { AnyGameSpec, Game, GameSpec } from "../../engine/game.ts";
import type { Rules, RuleSpecs } from "../../engine/rule_spec.ts";
import { seedStream, Stream } from "../../engine/stream.ts";
import { completeGame } from "../../games/catalog.ts";
import { givenScheduler, parseSchedule, randomScheduler } from "../schedule.ts";
import { type ThreadOptions, ThreadRun, threadRunOf } from "../thread_run.ts";
import { spellStep, THREAD_ROLE } from "../words.ts";
import { ProgramCode, UserProgram } from "./user_program.ts";

// The runs of a batch share what their threads have been seen to do, up to about this much.
const KEPT_BYTES = 40_000_000;

/** A run's state, as plain data. */
interface World {
  /** The machine's own memory. */
  memory: Int32Array;
  failed: number;
  deadlocked: number;
  /** The steps after which it stops, if there are any. */
  lastStep: number | null;
}

/** What all runs under some rules share. */
interface Prepared {
  /** The rules as the user's code gets them. */
  readonly rules: Rules;
  readonly schedule?: string;
  program: UserProgram;
}

/** The steps of a program's threads under these rules. */
export function programOf(game: Game, prepared: unknown): UserProgram {
  return new UserProgram(new ProgramCode(game.program!, prepared));
}

/** A program as its threads play it. A match of it may have the condition `schedule`. */
export function programGame(game: Game, options: Omit<ThreadOptions, "schedule">): Game {
  const { threads, onStart, onStep } = options;
  const spec: GameSpec<RuleSpecs, ReturnType<Game["measures"]>, World, never, Prepared> = {
    name: game.name,
    summary: game.summary,
    columns: game.columns,
    rules: game.rules,
    measures: game.measures,
    describeMeasure: game.describeMeasure,
    validateRules: game.validateRules,
    prepareRules(given, { players, conditions }) {
      const rules = game.prepareRules!(given, { players, conditions: {} }) as Rules;
      const schedule = conditions.schedule as string | undefined;
      return { rules, schedule, program: programOf(game, rules) };
    },
    describeRun: () => ({ steps: true, threads }),
    setup({ rules: prepared, seed, emit }) {
      const { rules, schedule, program: kept } = prepared;
      const program = prepared.program = kept.bytes < KEPT_BYTES
        ? kept
        : new UserProgram(kept.code);
      const moves = schedule === undefined ? [] : parseSchedule(schedule, program);
      const scheduler = options.scheduler ??
        givenScheduler(moves, randomScheduler(new Stream(seedStream(seed, game.number, 1))));
      const steps = game.program!.steps(rules);
      const lastStep = steps === Infinity ? null : Math.max(steps, moves.length);
      const world = { tick: 0, lastStep } as World & State;
      const run = new ThreadRun(program, { world, scheduler, onStart, onStep });
      run.closeIfOver(emit);
      return Object.assign(world, { memory: run.machine.memory }, faultsOf(run));
    },
    apply(world, { emit }) {
      const run = threadRunOf(world)!;
      run.playStep(emit);
      if (run.status === "running") run.closeIfOver(emit);
      if (run.status !== "running") Object.assign(world, faultsOf(run));
    },
    isOver(world) {
      const { status } = threadRunOf(world)!;
      return status === "running" ? world.tick === world.lastStep : status !== "halted";
    },
    measure({ tick, memory, failed, deadlocked }, { rules, program }) {
      const shared = program.code.view((cell) => memory[cell]);
      return game.measure({ tick, shared, failed, deadlocked } as State, rules);
    },
    describeEvent: (event, { program }) => describeRow(event, program.code.names),
  };
  const { label, eventMeasures } = game;
  return { ...completeGame(spec as AnyGameSpec), label, eventMeasures };
}

function faultsOf({ status }: ThreadRun): Pick<World, "failed" | "deadlocked"> {
  return { failed: Number(status === "failed"), deadlocked: Number(status === "deadlocked") };
}

function describeRow(event: EventData, names: readonly string[]): string | undefined {
  const { role, id, action, detail = "" } = event;
  if (role !== THREAD_ROLE) return undefined;
  if (action === "fail") return String(detail);
  if (action === "wait") return `${names[id!]} waits for ever${detail && ` for ${detail}`}.`;
  return `${names[id!]}: ${spellStep(action, String(detail))}`;
}
