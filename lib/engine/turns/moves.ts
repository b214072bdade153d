import type { EventData } from "../data.ts";

/** Whether two moves, or any two pieces of plain data, are equal in content. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length &&
    keys.every((key) => isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

/** A move as the log has it: text or a number as it is, and anything else as JSON. */
export function moveCell(move: unknown): string | number {
  return typeof move === "string" || typeof move === "number" ? move : JSON.stringify(move);
}

/** The event of a move. It is the first of its tick. */
export function moveEvent(seat: number, move: unknown): EventData {
  return { role: "player", id: seat + 1, action: "plays", detail: moveCell(move) };
}
