import { arrayOver, type Memory } from "../../../engine/thread_program.ts";
import { EVIDENCE, kindsIn } from "../plain/evidence.ts";
import { type Ghost, GONE, type Hunter, OUTSIDE, type World } from "../plain/world.ts";

/** The cell of the case file. Each room's three cells follow it. */
export const CASE_FILE = 0;

const FIELDS = ["count", "clues", "ghost"] as const;

/** What a room's cell holds: its occupants' count, its clues, or whether the ghost is in it. */
type Field = typeof FIELDS[number];

/** A way to get at the cells. */
interface Cells {
  read(cell: number): number;
  write(cell: number, value: number): void;
}

/** A cell of a room's. */
export function cellOf(room: number, field: Field): number {
  return CASE_FILE + 1 + room * FIELDS.length + FIELDS.indexOf(field);
}

/** What a cell holds. The case file has no field and no room. */
export function locate(cell: number): { room: number; field?: Field } {
  const offset = cell - CASE_FILE - 1;
  return { room: Math.floor(offset / FIELDS.length), field: FIELDS[offset % FIELDS.length] };
}

/** The parts of a world that more than one actor's turn touches. */
export function share({ ghost, occupants, clues, caseFile }: World): Memory {
  const rooms = Array.from(clues, (mask, room) => [occupants[room], mask, +(room === ghost.room)]);
  return [caseFile, ...rooms.flat()];
}

/** A cell's value, where that is not a number. */
export function showValue(cell: number, value: number): string | undefined {
  const { field } = locate(cell);
  if (field === "ghost") return value === 0 ? "no" : "yes";
  if (field !== "count") return kindsIn(value).map((kind) => EVIDENCE[kind]).join("+") || "none";
}

/** The world as the rules see it in the turn of a ghost or a hunter: all else is in the cells. */
export function worldOver(
  cells: Cells,
  { self, type }: { self: Ghost | Hunter; type: number },
): World {
  const rooms = (field: Field): number[] =>
    arrayOver(
      (room) => cells.read(cellOf(room, field)),
      (room, value) => cells.write(cellOf(room, field), value),
    );
  const hunters: Hunter[] = [];
  if ("index" in self) hunters[self.index] = self;
  return {
    tick: 0,
    hunters,
    ghost: !("index" in self) ? self : {
      type,
      boredom: 0,
      // A hunter asks only whether the ghost is here, and only this room's lock is sure to be held.
      get room(): number {
        return cells.read(cellOf(self.room, "ghost")) === 0 ? GONE : self.room;
      },
    },
    occupants: rooms("count"),
    clues: rooms("clues"),
    get caseFile(): number {
      return cells.read(CASE_FILE);
    },
    set caseFile(mask) {
      cells.write(CASE_FILE, mask);
    },
    lastMet: OUTSIDE,
  };
}
