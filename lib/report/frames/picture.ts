import type { State } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import type { Picture } from "../../engine/picture.ts";
import { describe, shown, spellOut } from "../../page/words.ts";
import type { PlainFrame } from "./view.ts";

/** For a game without a picture. The match is known only if the game's plug-in is loaded. */
export function plainPicture(
  columns: readonly string[],
  match?: Match,
): Picture<State, null, PlainFrame> {
  return {
    view: "frames",
    unit: "tick",
    ticksPerSecond: 2,
    tell: (events) =>
      events.flatMap((event) => match ? describe(event, match) ?? [] : spellOut(event, columns))
        .map((text) => ["note", text]),
    frame: (state) =>
      Object.entries(match?.measure(state) ?? {})
        .map(([name, value]) => [name, shown(value)]),
    setting: () => null,
    outcome: () => match?.game.summary ?? "",
  };
}
