import { counted, listed, quote } from "../../../engine/text.ts";
import { EVIDENCE, GHOST_NAMES } from "../plain/evidence.ts";
import { deviceNamed } from "../plain/team.ts";
import type { Exit } from "../plain/world.ts";
import { CLASSIC_ACTIONS, CLASSIC_COLUMNS, type ClassicAction } from "./format.ts";
import type { ClassicRooms } from "./rooms.ts";

const TYPES = ["hunter", "ghost"] as const;
const ACTIONS: readonly ClassicAction[] = [...new Set(Object.values(CLASSIC_ACTIONS))];
const HUNTERS_ONLY: readonly ClassicAction[] = ["SWAP", "RETURN_START", "RETURN_COMPLETE"];
const EXITS: readonly Exit[] = ["evidence", "bored", "afraid"];
const ROOM_AT = CLASSIC_COLUMNS.indexOf("room");
const ACTION_AT = CLASSIC_COLUMNS.indexOf("action");

/**
 * A row of a classic log. Rooms, devices, evidence and ghost types are numbers. What is absent
 * does not apply or could not be read, so that the rest of a bad row still tells what happened.
 */
export interface ClassicRow {
  readonly line: number;
  /** The line as the file has it, if that is kept. */
  text?: string;
  /** The first thing that makes it a bad row. */
  problem?: string;
  /** Absent too if a spreadsheet has rounded it. */
  timeMs?: number;
  type?: typeof TYPES[number];
  id?: number;
  room?: number;
  device?: number;
  boredom?: number;
  fear?: number;
  action?: ClassicAction;
  /** The room that a MOVE enters. */
  to?: number;
  /** The evidence of an EVIDENCE row. */
  kind?: number;
  /** The devices that a SWAP puts down and takes. */
  swap?: { readonly old?: number; readonly taken?: number };
  /** The type that a ghost's INIT gives. */
  ghost?: number;
  /** The reason for a hunter's EXIT. */
  exit?: Exit;
  /** The name that a hunter's INIT gives. */
  name?: string;
  /** Where the row leaves the entity, and whether it is then on its way back. */
  roomAfter?: number;
  isReturning?: boolean;
  /** Whether a hunter has turned back, or has had cause to, since it was last in the van. */
  isHomeward?: boolean;
}

/** Reads the cells of one line. */
export function parseClassicRow(
  cells: readonly string[],
  { line, rooms }: { line: number; rooms: ClassicRooms },
): ClassicRow {
  const row = emptyRow(line);
  const shift = commasInRoom(cells, rooms);
  const actionAt = ACTION_AT + shift;
  if (cells.length < CLASSIC_COLUMNS.length + shift) {
    row.problem = `the row has ${counted(cells.length, "field")}, but needs nine: ` +
      CLASSIC_COLUMNS.join(",");
    if (cells.length <= actionAt) return row;
  }
  row.timeMs = readTime(cells[0].trim(), row);
  row.type = TYPES[readWord(cells[1], row, "type") ?? -1];
  row.id = readNumber(cells[2], row, "id");
  row.action = ACTIONS[readWord(cells[actionAt], row, "action") ?? -1];
  if (row.type === "ghost" && HUNTERS_ONLY.includes(row.action)) {
    row.problem ??= `a ghost has no action ${row.action}`;
    row.action = undefined;
  }
  if (row.action !== "SWAP") {
    row.room = readRoom(joined(cells, ROOM_AT, ROOM_AT + shift), row, rooms);
  }
  row.boredom = readNumber(cells[actionAt - 2], row, "boredom");
  if (row.type === "hunter") {
    row.device = readWord(cells[actionAt - 3], row, "device");
    row.fear = readNumber(cells[actionAt - 1], row, "fear");
  }
  readExtra(joined(cells, actionAt + 1, cells.length - 1), row, rooms);
  return row;
}

// Every row is kept, and one that starts with its usual fields takes less time and memory.
function emptyRow(line: number): ClassicRow {
  return {
    line,
    timeMs: undefined,
    type: undefined,
    id: undefined,
    room: undefined,
    device: undefined,
    boredom: undefined,
    fear: undefined,
    action: undefined,
    to: undefined,
    roomAfter: undefined,
    isReturning: undefined,
    isHomeward: undefined,
  };
}

// Nothing is quoted, so a field with commas in it is several cells.
function joined(cells: readonly string[], first: number, last: number): string {
  return first === last ? cells[first] : cells.slice(first, last + 1).join();
}

function commasInRoom(cells: readonly string[], rooms: ClassicRooms): number {
  if (rooms.mostCommas === 0) return 0;
  for (let shift = 0; shift <= rooms.mostCommas && ACTION_AT + shift < cells.length; shift++) {
    const action = cells[ACTION_AT + shift].trim() as ClassicAction;
    if (ACTIONS.includes(action) && /^\s*-?\d/.test(cells[ACTION_AT + shift - 1])) return shift;
  }
  return 0;
}

function readExtra(extra: string, row: ClassicRow, rooms: ClassicRooms): void {
  if (row.action === "MOVE") {
    row.to = readRoom(extra, row, rooms);
    return;
  }
  const word = extra.split(/[,;\t]/).filter((part) => part.trim() !== "").join(); // Less padding.
  if (row.action === "EVIDENCE") row.kind = readWord(word, row, "evidence");
  else if (row.action === "SWAP") {
    const devices = word.split("->");
    if (devices.length !== 2) row.problem ??= `a SWAP must say old->new, not ${quote(word)}`;
    const [old, taken] = devices.map((device) => readWord(device, row, "device"));
    row.swap = { old, taken };
  } else if (row.action === "INIT" && row.type === "ghost") {
    row.ghost = readWord(word, row, "ghost type");
  } else if (row.action === "INIT") row.name = word.trim();
  else if (row.action === "EXIT" && row.type === "hunter") {
    row.exit = EXITS[readWord(word, row, "reason to leave") ?? -1];
  }
}

const VOCABULARY = {
  "type": TYPES,
  "action": ACTIONS,
  "device": EVIDENCE,
  "evidence": EVIDENCE,
  "ghost type": GHOST_NAMES,
  "reason to leave": EXITS,
};

function readWord(
  text: string,
  row: ClassicRow,
  what: keyof typeof VOCABULARY,
): number | undefined {
  const words: readonly string[] = VOCABULARY[what];
  const at = words.indexOf(text.trim());
  if (at >= 0) return at;
  const device = words === EVIDENCE ? deviceNamed(text) : undefined;
  if (device !== undefined) return words.indexOf(device);
  const known = words === GHOST_NAMES ? `one like ${words[0]}` : listed(words, "or");
  row.problem ??= `the ${what} is ${quote(text)}, but must be ${known}`;
  return undefined;
}

function readRoom(text: string, row: ClassicRow, rooms: ClassicRooms): number | undefined {
  const room = rooms.find(text);
  if (room !== undefined) return room;
  row.problem ??= text.trim() === ""
    ? `the ${row.action} row leaves out a room's name`
    : `the house has no room ${quote(text)}`;
  return undefined;
}

function readNumber(text: string, row: ClassicRow, what: string): number | undefined {
  if (/^\s*-?(\d+(\.0+)?|\d(\.\d+)?e\+\d+)\s*$/i.test(text)) return Number(text);
  row.problem ??= `the ${what} is ${quote(text)}, but must be a whole number`;
  return undefined;
}

function readTime(text: string, row: ClassicRow): number | undefined {
  if (/^\d+$/.test(text)) return Number(text);
  // Rounded, or shown as a date.
  if (/^\d([.,]\d+)?e\+?\d+$|^\d[\d\s/.TZ+-]*:[\d\s:.AMPZ+-]+$/i.test(text)) return undefined;
  const isGrouped = /^\d{1,3}([,.'\s]\d{3}){2,}$/.test(text);
  return readNumber(isGrouped ? text.replace(/\D/g, "") : text, row, "timestamp");
}
