import type { EventData, State } from "../../engine/data.ts";
import type { Match } from "../../engine/match.ts";
import type { Picture } from "../../engine/picture.ts";
import type { Colouring } from "../../page/frames/frame_reader.ts";
import { framesPicture } from "../../page/frames/picture.ts";
import { shownMeasure } from "../../page/words.ts";
import { loadForces } from "./forces.ts";

/** The picture of one run: its game's own, or else one of its frames and measures. */
export async function pictureOf(match: Match, colouring?: Colouring): Promise<Picture<State>> {
  const picture = (await match.game.loadPicture?.())?.createPicture(match.prepared);
  if (picture === undefined) return await framesPicture(match, loadForces, colouring);
  // A game's own picture knows nothing of the measures that plug-ins have added.
  const added = (state: State): string[] =>
    (match.game.eventMeasures ?? []).map(({ name }) =>
      `${name}: ${shownMeasure(match.measure(state)[name])}.`
    );
  return { ...picture, outcome: (state) => [picture.outcome(state), ...added(state)].join(" ") };
}

/** Whether a picture hears of an event. The rows that open and close a log are not for reading. */
export function isTold({ role, action }: EventData): boolean {
  return role !== "game" || action !== "start" && action !== "end";
}
