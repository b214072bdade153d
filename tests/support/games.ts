// Plays games in the test's own process.
import assert from "node:assert/strict";
import type { Random } from "../../lib/engine/stream.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import type { Conditions } from "../../lib/engine/data.ts";
import { Match } from "../../lib/engine/match.ts";
import { collectInto, type GameEvent } from "../../lib/engine/reducer.ts";
import type { GivenRules } from "../../lib/engine/rule_spec.ts";
import { resolveRules } from "../../lib/engine/rules.ts";
import { Catalog } from "../../lib/games/catalog.ts";
import { CsvBuffer } from "../../lib/log/csv_buffer.ts";
import { EventLog } from "../../lib/log/event_log.ts";

export const CATALOG = new Catalog();

/** A built-in game under these rules. */
export function matchOf(name: string, rules: GivenRules = {}, conditions?: Conditions): Match {
  const game = CATALOG.game(name);
  return new Match(game, resolveRules(game, rules), conditions);
}

/** Every event of one run. */
export function eventsOf(match: Match, seed: number): GameEvent[] {
  const events: GameEvent[] = [];
  new Simulation(match, seed, { sink: collectInto(events, { game: match.game.name, seed }) })
    .finish();
  return events;
}

/** The event log of one run, as `run` prints it. */
export function logOf(match: Match, seed: number): string {
  return logPlayed(match, seed, (simulation) => simulation.finish());
}

/** The event log of a run whose ticks the caller plays. */
export function logPlayed(
  match: Match,
  seed: number,
  playTick: (simulation: Simulation) => void,
): string {
  const buffer = new CsvBuffer();
  const log = new EventLog(buffer, { games: [match.game] });
  buffer.row(log.columns);
  const simulation = new Simulation(match, seed, {
    sink: log.sink({ game: match.game.name, seed }),
  });
  while (!simulation.isOver) playTick(simulation);
  return new TextDecoder().decode(buffer.take());
}

/** Each numeric measure, added up over some seeds. */
export function totalsOf(match: Match, runs: number, first = 0): Record<string, number> {
  const totals: Record<string, number> = {};
  for (let seed = first; seed < first + runs; seed++) {
    for (const [name, value] of Object.entries(new Simulation(match, seed).finish().measure())) {
      if (typeof value === "number") totals[name] = (totals[name] ?? 0) + value;
    }
  }
  return totals;
}

/** An event as its cells with spaces between, less its game, seed and tick. */
export function brief({ game, ...event }: GameEvent): string {
  const columns = ["role", "id", "action", "detail", ...CATALOG.game(game).columns];
  return columns.flatMap((column) => event[column as never] ?? []).join(" ");
}

/** A stream that gives these answers, and fails unless it is asked for these bounds. */
export function scripted(...draws: [bound: number, answer: number][]): Random & { left(): number } {
  return {
    left: () => draws.length,
    draw(n) {
      const [bound, answer] = draws.shift() ?? [];
      assert.equal(n, bound, "the bound of a draw");
      return answer!;
    },
  };
}
