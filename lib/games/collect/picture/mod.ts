import type { EventData } from "../../../engine/data.ts";
import type { Picture, Sentence, Tone } from "../../../engine/picture.ts";
import { counted } from "../../../engine/text.ts";
import type { Board } from "../plain/board.ts";
import { describeEvent } from "../plain/words.ts";
import { verdict } from "../text_view.ts";
import type { CollectFrame, CollectSetting } from "./view.ts";

export { view } from "./view.ts";

const TONES: Readonly<Record<string, Tone>> = { collect: "gain", stay: "plain" };

/** The board and the scores. The items are kept once, so a frame is only the players. */
export function createPicture(): Picture<Board, CollectSetting, CollectFrame> {
  const seats: string[] = [];
  const items: number[] = [];
  const hauls: number[][] = [];
  let size = 0;
  let leader = 0;

  // Whoever draws level has not yet taken the lead.
  const tellLead = (): Sentence[] => {
    const best = Math.max(...hauls.map(({ length }) => length));
    const [first, second] = hauls.flatMap(({ length }, seat) => length === best ? seat + 1 : []);
    if (second !== undefined || first === leader || hauls.length === 1) return [];
    return [["note", `Player ${leader = first} takes the lead.`, true]];
  };

  const tell = (event: EventData): Sentence[] => {
    const { role, id = 0, action, detail, row, col } = event;
    const text = describeEvent(event);
    const square = Number(row) * size + Number(col);
    if (role === "item") items.push(square);
    else if (action === "draw") size = Number(detail);
    else if (action === "collect") hauls[id - 1].push(square);
    else if (action === "join") hauls[seats.push(String(detail)) - 1] = [];
    return text === undefined ? [] : [[TONES[action] ?? "note", text]];
  };

  return {
    view: "collect",
    unit: "tick",
    ticksPerSecond: 8,
    tell(events) {
      const sentences = events.flatMap(tell);
      if (events[0].action !== "draw") return [...sentences, ...tellLead()];
      return [...sentences, ["note", `The board holds ${counted(items.length, "item")}.`]];
    },
    frame: ({ players }) =>
      players.map(({ row, col, score }) => ({ square: row * size + col, score })),
    setting: () => ({ size, seats, items: items.sort((a, b) => a - b), hauls }),
    outcome: (board) => `${verdict(board)} The game took ${counted(board.tick, "tick")}.`,
  };
}
