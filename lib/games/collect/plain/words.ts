import type { EventData } from "../../../engine/data.ts";

/** An event as a sentence. The placing of each item is not told. */
export function describeEvent(event: EventData): string | undefined {
  const { role, id, action, detail, row, col, score } = event;
  const player = `Player ${id}`;
  const place = `row ${row}, column ${col}`;
  if (role === "item") return undefined;
  switch (action) {
    case "draw":
      return `The board is ${detail} × ${detail}.`;
    case "join":
      return `${player} (${detail}) starts at ${place}.`;
    case "collect":
      return `${player} takes item ${detail}, and has ${score}.`;
    case "move":
      return `${player} moves ${detail} to ${place}.`;
    default:
      return `${player} ${detail === "stay" ? "stays" : "hits the edge"} at ${place}.`;
  }
}
