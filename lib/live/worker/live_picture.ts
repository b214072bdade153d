// The picture of a run that is still growing, by the code of the replay.
import type { State } from "../../engine/data.ts";
import type { Match } from "../../engine/match.ts";
import type { Picture } from "../../engine/picture.ts";
import { markup } from "../../drawing/markup.ts";
import type { Drawing } from "../../drawing/view.ts";
import type { FramesSetting, FramesTick } from "../../page/frames/data.ts";
import { view as framesView } from "../../page/frames/view.ts";
import { pictureOf } from "../../report/replay/picture_of.ts";
import { coloursSoFar } from "./colours.ts";

/** A tick's measures, and the frame of the game's own picture or else of the common one. */
export interface LiveFrame extends FramesTick {
  readonly own?: unknown;
}

/** A picture, and the drawing of the frames that it has made so far. */
export interface LivePicture extends Omit<Picture<State, unknown, LiveFrame>, "setting"> {
  draw(frames: readonly LiveFrame[]): Drawing;
}

/** Starts the picture of one run. A game's own picture gets the measures' curves below it. */
export async function livePictureOf(match: Match): Promise<LivePicture> {
  const picture = await pictureOf(match, { colours: coloursSoFar() });
  const module = await match.game.loadPicture?.();
  const { measureKinds: kinds } = match;
  const measures = Object.keys(kinds);
  // Which of them will change is not known yet, and a curve that came later would move the cards.
  const curves = measures.filter((name) => kinds[name] === "whole" || kinds[name] === "real");
  if (module === undefined) {
    return {
      ...picture as Picture<State, FramesSetting, FramesTick>,
      draw: (frames) => framesView({ ...picture.setting() as FramesSetting, curves }, frames),
    };
  }
  return {
    ...picture,
    frame(state) {
      const values = match.measure(state);
      return { measures: measures.map((name) => values[name] ?? null), own: picture.frame(state) };
    },
    draw(frames) {
      const ownFrames = frames.map(({ own }) => own);
      const own = module.view(picture.setting() as never, ownFrames as never) as Drawing;
      const measured = framesView({ measures, curves }, frames);
      return {
        ...own,
        style: `${measured.style}${own.style}`,
        below: markup`${own.below}${measured.stage}${measured.aside}`,
        charts: { ...own.charts, ...measured.charts },
        draw: (tick) => ({ ...own.draw(tick), ...measured.draw(tick) }),
      };
    },
  };
}
