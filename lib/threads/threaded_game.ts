// A game as its threads play it is a game like any other, so that run, batch and check need no more.
import { ownOf, type State } from "../engine/data.ts";
import { InputError } from "../engine/errors.ts";
import type { AnyGameSpec, Game, GameSpec } from "../engine/game.ts";
import { describeArithmeticOf, Match } from "../engine/match.ts";
import type { Rules, RuleSpecs } from "../engine/rule_spec.ts";
import { resolveRules } from "../engine/rules.ts";
import { Simulation } from "../engine/simulation.ts";
import { seedStream, Stream } from "../engine/stream.ts";
import type { GameThreads } from "../engine/thread_program.ts";
import { completeGame } from "../games/catalog.ts";
import { DeadlockError } from "./faults.ts";
import { givenScheduler, parseSchedule, randomScheduler } from "./schedule.ts";
import type { StepProgram } from "./step.ts";
import { type ThreadOptions, ThreadRun, threadRunOf } from "./thread_run.ts";
import { GameProgram } from "./turns.ts";
import { THREAD_ROLE } from "./words.ts";

const FAULT_MEASURES = { raced: "binary", deadlocked: "binary" } as const;
const MEANINGS: Readonly<Record<string, string>> = {
  raced: "whether a race broke the game",
  deadlocked: "whether the threads ended in a deadlock",
};

/** A match as its threads play it. Its conditions say which threads, and with which locks. */
export async function threadedMatch(
  { game, rules, conditions: { threads, locks, schedule } }: Match,
  options: Omit<ThreadOptions, "threads" | "schedule"> = {},
): Promise<Match> {
  const threaded = await withThreads(game, { threads, schedule, ...options } as ThreadOptions);
  if (game.program !== undefined) return new Match(threaded, rules, { schedule });
  return new Match(threaded, resolveRules(threaded, {}, { ...rules, threads, locks }));
}

/** Refuses conditions that the threads of a match cannot play a seed under. */
export async function checkThreads(match: Match, seed: number): Promise<void> {
  const { schedule } = match.conditions;
  await threadedMatch(match);
  if (typeof schedule === "string") parseSchedule(schedule, await loadProgram(match, seed));
}

/** The program of a seed, with the locks that the match's conditions name. */
export async function loadProgram(given: Match, seed: number): Promise<StepProgram> {
  const { game, rules, conditions: { locks } } = given;
  if (game.program !== undefined) {
    return (await import("./programs/program_game.ts")).programOf(game, given.prepared);
  }
  const match = innerMatch(game, { ...rules, locks });
  const world = new Simulation(match, seed).state;
  return createProgram(await loadThreads(game), { match, seed, world });
}

/** A game's threads, or an error that says that it has none. */
export async function loadThreads(game: Game): Promise<GameThreads> {
  if (game.loadThreads !== undefined) return await game.loadThreads();
  throw new InputError(`${game.name} has no threads that share memory, so it has no locks to try.`);
}

function ownRules({ threads: _threads, locks: _locks, ...rules }: Rules): Rules {
  return rules;
}

/** The match that threads play by. Users' measures follow the log instead, as a turn may be rehearsed. */
function innerMatch(game: Game, rules: Rules): Match {
  return new Match({ ...game, eventMeasures: undefined }, ownRules(rules), { locks: rules.locks });
}

function createProgram(
  threads: GameThreads,
  { match, seed, world }: { match: Match; seed: number; world: State },
): StepProgram {
  const { actors, game, conditions } = match;
  const streams = Array.from({ length: actors }, (_, i) => seedStream(seed, game.number, i + 1));
  const code = threads.createProgram(world, { match, streams, locks: conditions.locks as string });
  return new GameProgram(code, { world });
}

/**
 * The game with two more rules, `threads` and `locks`, whose log has every step. Its state is the
 * game's own. Seeded threads add two measures, and end at a deadlock; free ones fail there. A user's
 * program has its own locks and measures, and gets neither.
 */
export async function withThreads(game: Game, options: ThreadOptions): Promise<Game> {
  if (game.program !== undefined) {
    return (await import("./programs/program_game.ts")).programGame(game, options);
  }
  const offer = await loadThreads(game);
  const { threads, schedule, onStart, onStep } = options;
  const isSeeded = threads === "seeded";
  const { lockKinds } = offer;
  const spec: GameSpec<RuleSpecs, ReturnType<Game["measures"]>, State, never, Match> = {
    name: game.name,
    number: game.number,
    summary: game.summary,
    columns: game.columns,
    playerKind: game.playerKind,
    rules: {
      ...game.rules,
      threads: { kind: "choice", values: [threads], help: "what schedules the threads" },
      locks: {
        kind: "choice",
        values: lockKinds,
        default: lockKinds[0],
        help: "how the threads protect shared memory",
      },
    },
    measures: (rules) => ({ ...game.measures(ownRules(rules)), ...isSeeded && FAULT_MEASURES }),
    describeMeasure: (name) => ownOf(MEANINGS, name) ?? game.describeMeasure?.(name),
    validateRules(rules) {
      game.validateRules?.(ownRules(rules));
      const objection = offer.objectTo?.(rules);
      if (objection !== undefined) {
        throw new InputError((names) => `${names.option("threads", threads)} ${objection}.`);
      }
    },
    prepareRules: (rules) => innerMatch(game, rules),
    describeRun: (rules) => (
      {
        rules: ownRules(rules),
        steps: true,
        threads,
        locks: rules.locks,
        schedule,
        ...describeArithmeticOf(game, rules),
      }
    ),
    setup({ rules: match, seed, random, emit }) {
      const world = match.setup({ seed, random, emit });
      const program = createProgram(offer, { match, seed, world });
      const scheduler = options.scheduler ?? givenScheduler(
        schedule === undefined ? [] : parseSchedule(schedule, program),
        randomScheduler(new Stream(seedStream(seed, game.number, match.actors + 1))),
      );
      new ThreadRun(program, { world, scheduler, onStart, onStep }).playTick(emit);
      return world;
    },
    apply(world, { emit }) {
      const run = threadRunOf(world)!;
      if (run.status === "running") return run.playTick(emit);
      world.tick--;
      throw new DeadlockError(run, lockKinds[0]);
    },
    isOver(world) {
      const { status } = threadRunOf(world)!;
      return status === "finished" || status === "stuck" || status === "deadlocked" && isSeeded;
    },
    measure(world, match) {
      const { raceCount, deadlock } = threadRunOf(world)!;
      const measures = match.ownMeasures(world);
      if (!isSeeded) return measures;
      return { ...measures, raced: Number(raceCount > 0), deadlocked: Number(Boolean(deadlock)) };
    },
    narrateRun: game.narrateRun && (({ prepared }, paint) => {
      const narrator = game.narrateRun!(prepared, paint);
      return {
        hear: (event, tick) => event.role === THREAD_ROLE ? [] : narrator.hear(event, tick),
        show: (world, isOver) => narrator.show(world, isOver),
      };
    }),
  };
  return { ...completeGame(spec as AnyGameSpec), eventMeasures: game.eventMeasures };
}
