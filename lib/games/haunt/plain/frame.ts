import type { Frame } from "../../../engine/picture.ts";
import type { Hunt } from "./choices.ts";
import { EVIDENCE, kindsIn } from "./evidence.ts";
import type { World } from "./world.ts";

// A frame has a limit, which a thousand rooms beside the largest team would pass.
const MOST_SHOWN = 200;

/** The replay's picture: a row for each room, with all that is in it, and one for the case file. */
export function frame({ ghost, hunters, clues, caseFile }: World, { house, team }: Hunt): Frame {
  const cluesIn = (mask: number): { kind: string; label: string }[] =>
    kindsIn(mask).map((kind) => ({ kind: "clue", label: EVIDENCE[kind] }));
  const rows = house.rooms.map((name, room) => [
    { label: name },
    ...ghost.room === room ? [{ kind: "ghost", label: "ghost" }] : [],
    ...hunters.filter((hunter) => hunter.room === room).slice(0, MOST_SHOWN)
      .map(({ index }) => ({ kind: "hunter", label: team[index].name })),
    ...cluesIn(clues[room]),
  ]);
  return {
    cells: [...rows, [{ label: "case file" }, ...cluesIn(caseFile)]],
    legend: { ghost: "purple", hunter: "blue", clue: "yellow" },
  };
}
