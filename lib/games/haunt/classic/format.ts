// The logs of the ghost hunt's C programs: a file for each entity, no header and no quoting.
import type { Cell, EventData, Sink } from "../../../engine/data.ts";
import { Clock, DEFAULT_START_MS } from "../../../engine/clock.ts";
import { defuse } from "../../../engine/text.ts";

/** The fields of a classic row, in order. `extra` is everything after the eighth comma. */
export const CLASSIC_COLUMNS = [
  "timestamp",
  "type",
  "id",
  "room",
  "device",
  "boredom",
  "fear",
  "action",
  "extra",
] as const;

/** The classic action for each of the haunt's. A `wait` has none, and is not written. */
export const CLASSIC_ACTIONS = {
  appear: "INIT",
  enter: "INIT",
  move: "MOVE",
  haunt: "EVIDENCE",
  collect: "EVIDENCE",
  idle: "IDLE",
  return: "RETURN_START",
  arrive: "RETURN_COMPLETE",
  swap: "SWAP",
  leave: "EXIT",
} as const;

/** What a classic row says was done. */
export type ClassicAction = typeof CLASSIC_ACTIONS[keyof typeof CLASSIC_ACTIONS];

/**
 * A name as a classic log holds it: on one line, and never a formula. Nothing quotes it, so a
 * spreadsheet begins a cell at each delimiter in it, and drops the quotes that it has.
 */
export function classicText(text: string): string {
  const line = defuse(text).replace(/\r\n|[\r\n]/g, " ");
  return line.replace(/(^|[,;\t])(?=[ "]*[=+\-@])/g, "$1'");
}

/** Writes one haunt as the C programs do. */
export function classicSink(
  write: (fileName: string, row: string) => void,
  { startMs = DEFAULT_START_MS }: { startMs?: number } = {},
): Sink {
  const clock = new Clock(startMs);
  return (event, tick) => {
    // The clock counts the rows that are not written too, so that both logs give the same times.
    const timestamp = clock.next(tick);
    const { role, id, place, device, boredom, fear = 0 } = event;
    if (!Object.hasOwn(CLASSIC_ACTIONS, event.action)) return;
    const action = CLASSIC_ACTIONS[event.action as keyof typeof CLASSIC_ACTIONS];
    const room = action === "SWAP" ? undefined : place;
    const extra = extraOf(action, event);
    const row = { timestamp, type: role, id, room, device, boredom, fear, action, extra };
    write(`log_${id}.csv`, `${CLASSIC_COLUMNS.map((name) => field(row[name])).join(",")}\n`);
  };
}

function extraOf(action: ClassicAction, { detail, to_place }: EventData): Cell {
  if (action === "RETURN_START") return "start";
  if (action === "RETURN_COMPLETE") return "complete";
  return action === "MOVE" ? to_place : detail;
}

function field(cell: Cell): string {
  return classicText(String(cell ?? ""));
}
