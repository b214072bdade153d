import type { Sink } from "../engine/data.ts";
import { InputError } from "../engine/errors.ts";
import type { GameEvent } from "../engine/reducer.ts";
import { quote } from "../engine/text.ts";
import { parseStart } from "../log/start_time.ts";
import { CsvBuffer } from "../log/csv_buffer.ts";
import { EventLog } from "../log/event_log.ts";
import type { Plugin } from "../plugins/definition.ts";
import { catalogWith } from "../plugins/catalog_with.ts";
import { checkOptions } from "../requests/prepare.ts";

/**
 * Turns events into an event log: the same text that the command line writes.
 *
 * @example
 * ```ts
 * import { play, toCsv } from "@lockstep/lockstep";
 * import assert from "node:assert/strict";
 *
 * const { events } = await play("collect", { seed: 42 });
 * const lines = toCsv(events, { start: "2024-10-31" }).split("\n");
 * assert.equal(lines[2], "2024-10-31T00:00:00.001Z,collect,42,0,board,,draw,20,,,");
 * ```
 *
 * @param events The events of one or more runs, in order.
 * @param options The time at which each run starts, and the definitions of any defined games.
 * @returns The CSV, with its header.
 */
export function toCsv(
  events: Iterable<GameEvent>,
  options: { start?: string | Date; plugins?: readonly Plugin[] } = {},
): string {
  checkOptions(options, ["start", "plugins"]);
  const { start, plugins = [] } = options;
  const rows = checkEvents(events);
  const catalog = catalogWith(plugins);
  const games = [...new Set(rows.map(({ game }) => game))].map((name) => catalog.game(name));
  const time = start instanceof Date ? String(start.toJSON()) : start;
  const buffer = new CsvBuffer();
  const log = new EventLog(buffer, {
    games,
    startMs: time === undefined ? undefined : parseStart(String(time)),
  });
  buffer.row(log.columns);
  let sink: Sink | undefined;
  let previous: GameEvent | undefined;
  for (const event of rows) {
    const isSameRun = event.game === previous?.game && event.seed === previous.seed &&
      !(event.role === "game" && event.action === "start");
    if (sink === undefined || !isSameRun) sink = log.sink({ game: event.game, seed: event.seed });
    sink(event, event.tick);
    previous = event;
  }
  return new TextDecoder().decode(buffer.take());
}

function checkEvents(events: Iterable<GameEvent>): GameEvent[] {
  if (!(Symbol.iterator in Object(events))) {
    throw new InputError(`toCsv needs a list of events, not ${quote(events)}.`);
  }
  return Array.from(events, (event, index) => {
    const { seed, tick, role, action } = Object(event);
    if ([seed, tick].every(Number.isInteger) && typeof (role ?? action) === "string") return event;
    throw new InputError(`Item ${index} of the events is no event: ${quote(event)}.`);
  });
}
