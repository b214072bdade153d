import type { State } from "../../engine/data.ts";
import type { Match } from "../../engine/match.ts";
import type { Picture } from "../../engine/picture.ts";
import { counted, shown } from "../../engine/text.ts";
import { tellOutcome } from "../turns/shown.ts";
import { describe, spellOut } from "../words.ts";
import type { FramesSetting, FramesTick } from "./data.ts";
import { type Colouring, FrameReader } from "./frame_reader.ts";
import type { Forces } from "./network.ts";

type FramesPicture = Picture<State, FramesSetting, FramesTick>;

/** For a log whose game is not loaded: only its events, with these columns. */
export function eventsPicture(columns: readonly string[]): FramesPicture {
  return {
    view: "frames",
    unit: "tick",
    ticksPerSecond: 2,
    tell: (events) => events.map((event) => ["note", spellOut(event, columns)]),
    frame: () => ({ measures: [] }),
    setting: () => ({ measures: [] }),
    outcome: () => "",
  };
}

/** For a game with no picture of its own: its events, its measures and any frame that it gives. */
export async function framesPicture(
  match: Match,
  loadForces: () => Promise<Forces>,
  colouring?: Colouring,
): Promise<FramesPicture> {
  const { game, prepared } = match;
  const measures = Object.keys(match.measureKinds);
  const summary = shown(game.summary, 200).replace(/^./, (first) => first.toUpperCase())
    .replace(/\.$/, "");
  const options = { ...colouring, hasTurns: game.turns !== undefined };
  const reader = game.frame && new FrameReader(game.name, await loadForces(), options);
  return {
    view: "frames",
    unit: "tick",
    // A model without actors has nothing to read, so it plays faster.
    ticksPerSecond: match.actors === 0 ? 8 : 2,
    tell: (events) =>
      events.flatMap((event) => describe(event, match) ?? []).map((text) => ["note", text]),
    frame(state) {
      const values = match.measure(state);
      const world = reader?.read(game.frame!(state, prepared, {}));
      const fields = Object.entries(world ?? {}).map(([key, data]) => [key, JSON.stringify(data)]);
      return {
        measures: measures.map((name) => values[name] ?? null),
        world: world && Object.fromEntries(fields),
      };
    },
    setting: () => ({ measures, space: reader?.space }),
    outcome: (state) =>
      `${summary && `${summary}. `}The run ends after ${counted(state.tick, "tick")}.` +
      (game.turns ? ` ${tellOutcome(match, state)}` : ""),
  };
}
