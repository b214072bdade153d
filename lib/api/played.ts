// Plays one seed for a program, and keeps in memory what the command would print.
import type { Audience } from "../drivers/drive.ts";
import type { Measures, Sink } from "../engine/data.ts";
import { InputError, WorkError } from "../engine/errors.ts";
import type { Match } from "../engine/match.ts";
import { IN_CODE, spell } from "../engine/names.ts";
import { collectInto, type GameEvent } from "../engine/reducer.ts";
import { checkRecord } from "../engine/rules.ts";
import type { RunRequest } from "../options/run.ts";
import { checkSeed, type GameRef, type Request } from "../requests/prepare.ts";
import type { Fault } from "../requests/run/outcome.ts";
import { planRun, type RunPlan, sharesMemory } from "../requests/run/plan.ts";
import { playMatch, reserveFiles } from "../requests/run/play.ts";

/**
 * The result of one run.
 *
 * @internal
 */
export interface Played<M> {
  /** The final measures. Seeded threads add `raced` and `deadlocked`. */
  measures: M & { readonly raced?: number; readonly deadlocked?: number };
  /** Every row of the event log. After a deadlock of free threads there is no `end` row. */
  events: GameEvent[];
  /** With `rows: "ticks"`, the measures after the setup and after every tick. */
  ticks?: { tick: number; measures: M }[];
  /** With `classic`, the text of each actor's log, by its file's name. */
  classic?: Record<string, string>;
  /** The race, failure or deadlock, if threads that share memory had one. */
  fault?: Fault;
  /** Any warnings, such as that unsafe locks happened not to fail, or that files are stale. */
  notes?: string[];
  /** With `out`, the files that were written whole. */
  written?: string[];
}

// A close check costs about ten runs. A loop over seeds pays for one, and then for quick checks.
let lastPassed: readonly unknown[] = [];

/** Plays the seed of a request, on this thread unless that says otherwise. */
export async function playSeed(
  game: GameRef,
  options: Request & RunRequest & { plugins?: readonly unknown[] },
): Promise<Played<Measures>> {
  checkRecord(options, "The options");
  const { threads = "none", signal } = options;
  const seed = checkSeed(options.seed);
  const plan = await planRun([game], { ...options, threads });
  using files = await reserveFiles(plan);
  const { rows, follow } = await keepRows(plan, seed);

  const sources = [game, ...options.plugins ?? []];
  const isQuick = sources.length === lastPassed.length &&
    sources.every((one, i) => one === lastPassed[i]);
  const playing = playMatch(plan.matches[0], { plan, seed, signal, isQuick, files, follow });
  const { measure, fault, luck } = await playing.catch((error) => {
    const isOurs = error instanceof InputError || error instanceof WorkError;
    if (isOurs && files?.partialNote !== undefined) error.add(`\n${files.partialNote}`);
    throw error;
  });
  // Threads that share memory make no check, so they vouch for nothing.
  if (!sharesMemory(plan.threads)) lastPassed = sources;

  const notes = [luck && spell(luck, IN_CODE), files?.partialNote ?? files?.leftoverNote()]
    .filter((note) => note !== undefined);
  return {
    measures: measure(),
    ...rows,
    ...fault && { fault },
    ...notes.length > 0 && { notes },
    ...files && { written: files.written },
  };
}

/** The rows that a plan asks for, which fill as its match is followed. */
async function keepRows({ matches: [{ game }], ...plan }: RunPlan, seed: number): Promise<{
  rows: Pick<Played<Measures>, "events" | "ticks" | "classic">;
  follow(match: Match): Audience;
}> {
  const events: GameEvent[] = [];
  const ticks: Played<Measures>["ticks"] = plan.rows === "ticks" ? [] : undefined;
  const classic: Played<Measures>["classic"] = plan.isClassic ? {} : undefined;
  const keepEvent = collectInto(events, { game: game.name, seed });
  const keepClassic = classic && (await game.loadClassic!())
    .sink((name, row) => classic[name] = (classic[name] ?? "") + row, plan);
  const sink: Sink = keepClassic === undefined ? keepEvent : (event, tick) => {
    keepEvent(event, tick);
    keepClassic(event, tick);
  };
  return {
    rows: { events, ...ticks && { ticks }, ...classic && { classic } },
    follow: (match) => ({
      sink,
      onTick: ticks &&
        ((state) => ticks.push({ tick: state.tick, measures: { ...match.measure(state) } })),
    }),
  };
}
