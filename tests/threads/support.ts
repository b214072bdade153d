// Runs games on their threads in the test's own process.
import { driveThreads } from "../../lib/requests/run/threads.ts";
import type { Conditions } from "../../lib/engine/data.ts";
import type { GivenRules } from "../../lib/engine/rule_spec.ts";
import { Match } from "../../lib/engine/match.ts";
import { resolveRules } from "../../lib/engine/rules.ts";
import { catalogWith } from "../../lib/plugins/catalog_with.ts";
import { CsvBuffer } from "../../lib/log/csv_buffer.ts";
import { EventLog } from "../../lib/log/event_log.ts";
import type { Machine } from "../../lib/threads/machine.ts";
import { Search, type SearchOptions } from "../../lib/threads/search.ts";
import type { StepProgram } from "../../lib/threads/step.ts";
import { loadProgram } from "../../lib/threads/threaded_game.ts";
import { matchOf } from "../support/games.ts";

export const SHED = [{ from: "Van", to: "Shed" }];
export const CORRIDOR = [{ from: "Van", to: "Hall" }, { from: "Hall", to: "Attic" }];

/** A game, with its rules and its threads' conditions in one object. */
export type Case = GivenRules & { game: string; seed?: number; signal?: AbortSignal };

export function matchFor(given: Case) {
  const { game, seed: _, signal: __, threads = "seeded", locks, schedule, ...rules } = given;
  const right = game === "collect" ? "queues" : "ordered";
  return matchOf(game, rules, { threads, locks: locks ?? right, schedule } as Conditions);
}

export function programFor(given: Case): Promise<StepProgram> {
  return loadProgram(matchFor(given), given.seed ?? 1);
}

/** The steps of what `defineProgram` returned. */
export function stepsOf(definition, rules: GivenRules = {}): Promise<StepProgram> {
  const game = catalogWith([definition]).game(definition.name);
  return loadProgram(new Match(game, resolveRules(game, rules)), 0);
}

/** One search, which by default tries every order. */
export function search(program: StepProgram, options: SearchOptions = {}) {
  return new Search(program, options).run();
}

/** Plays a case as `run` does. A failure is returned, beside the log so far. */
export async function play(given: Case) {
  const match = matchFor(given);
  const { seed = 1, signal } = given;
  const buffer = new CsvBuffer();
  const log = new EventLog(buffer, { games: [match.game] });
  const rows: Record<string, string | number | undefined>[] = [];
  const ticks: object[] = [];
  const write = log.sink({ game: match.game.name, seed });
  buffer.row(log.columns);
  const { run, error } = await driveThreads(match, {
    seed,
    signal,
    follow: (threaded) => ({
      sink: (event, tick) => (write(event, tick), rows.push({ tick, ...event })),
      onTick: (state) => ticks.push(threaded.measure(state)),
    }),
  }).then(
    ({ run, cutShortBy }) => ({ run, error: cutShortBy }),
    (error) => ({ run: undefined!, error }),
  );
  const events = rows.filter(({ role }) => role !== "thread" && role !== "game");
  return { match, run, error, rows, events, ticks, log: new TextDecoder().decode(buffer.take()) };
}

/** Whether every thread has finished or used up its turns. */
export function isAtEnd({ next }: Machine): boolean {
  return next.every(({ kind }) => kind === "end" || kind === "limit");
}

/** Searches a program, and lists what `describe` makes of the states in which it ends. */
export async function searchEnds(
  program: StepProgram,
  { describe = ({ memory }) => memory.join(" "), ...options }: SearchOptions & {
    describe?(machine: Machine): string;
  } = {},
) {
  const ends = new Set<string>();
  const onState = (machine: Machine) => isAtEnd(machine) && ends.add(describe(machine));
  return { ...await search(program, { ...options, onState }), ends: [...ends].sort() };
}

/** The values of a machine's cells, by name. */
export function cellsOf({ program, memory }: Machine): Record<string, number> {
  const cells = Array.from(program.memory, (_, cell) => [program.nameCell(cell), memory[cell]]);
  return Object.fromEntries(cells);
}
