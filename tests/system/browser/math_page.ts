// Runs in the page, beside a model that a bundler has rewritten.
import { Match } from "../../../lib/engine/match.ts";
import { Simulation } from "../../../lib/engine/simulation.ts";
import { completeGame } from "../../../lib/games/catalog.ts";
import { CsvBuffer } from "../../../lib/log/csv_buffer.ts";
import { EventLog } from "../../../lib/log/event_log.ts";
import { defineArithmeticGlobals } from "../../../lib/plugins/arithmetic/globals.ts";

defineArithmeticGlobals();

/** The event log of seed 1. No guard stands around the model, so only the rewriting is at work. */
globalThis.logOf = (spec): string => {
  const game = { ...completeGame(spec), label: "the model", isPortable: true };
  const buffer = new CsvBuffer();
  const log = new EventLog(buffer, { games: [game] });
  buffer.row(log.columns);
  const sink = log.sink({ game: game.name, seed: 1 });
  new Simulation(new Match(game, {}), 1, { sink }).finish();
  return new TextDecoder().decode(buffer.take());
};

/** Whether the powers of two, which the core leaves to the engine, are exact here. */
globalThis.hasExactPowers = (): boolean => {
  let expected = Number.MIN_VALUE;
  for (let power = -1074; power < 1024; power++) {
    if (2 ** power !== expected) return false;
    expected *= 2;
  }
  return true;
};
