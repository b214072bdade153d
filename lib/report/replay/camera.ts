import type { EventData, State } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import type { Line, Screen } from "../browser/film.ts";
import { type PlainFrame, plainView } from "../browser/widgets.ts";
import { shown } from "../words.ts";

/** Turns one run into what its view draws. It is handed each tick once, in order. */
export interface Camera<S extends State = State, Setting = unknown, Frame = unknown> {
  /** Runs in the page, on the setting and the frames. */
  view(setting: Setting, frames: readonly Frame[]): Screen;
  /** What the game calls a tick. */
  readonly unit: string;
  /** The speed at which the replay starts. */
  readonly ticksPerSecond: number;
  /** A tick's events in words. */
  tell(events: readonly EventData[]): Line[];
  /** The world after a tick, as plain data that shares nothing with the state. */
  frame(state: S): Frame;
  /** What is the same in every frame. It is asked for last. */
  setting(): Setting;
  /** How a finished run ended, in a sentence. */
  outcome(state: S): string;
}

/** For a game without a picture. The match is known only if the game's plug-in is loaded. */
export function plainCamera(match?: Match): Camera<State, null, PlainFrame> {
  return {
    view: plainView,
    unit: "tick",
    ticksPerSecond: 2,
    tell: (events) => events.map((event) => ["note", spellOut(event)]),
    frame: (state) =>
      Object.entries(match?.mechanics.measure(state) ?? {})
        .map(([name, value]) => [name, shown(value)]),
    setting: () => null,
    outcome: () => match?.game.summary ?? "",
  };
}

function spellOut({ role, id, action, detail, ...own }: EventData): string {
  const cells = Object.entries(own).flatMap(([column, cell = ""]) =>
    cell === "" ? [] : `${column} ${cell}`
  );
  const words = [role, id, action, detail].filter((word = "") => word !== "").join(" ");
  return shown(cells.length === 0 ? words : `${words} (${cells.join(", ")})`, 500);
}
