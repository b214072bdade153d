import type { Sentence } from "../../engine/picture.ts";
import { grouped } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { percent } from "../../drawing/widgets.ts";
import type { Moment } from "./moments.ts";

const MOST_LISTED = 200;

/** A marked sentence, and its tick. */
export interface Mark {
  readonly tick: number;
  readonly sentence: Sentence;
}

/** A run's marks, in order. */
export function marksOf(moments: readonly Moment[]): Mark[] {
  return moments.flatMap(({ sentences }, tick) =>
    sentences.filter(([, , isMarked]) => isMarked).map((sentence) => ({ tick, sentence }))
  );
}

/** The parts that show marks: along the slider, and as a list whose lines lead to their ticks. */
export function drawMarks(marks: readonly Mark[], lastTick: number): Record<string, Markup> {
  const notches = marks.map(({ tick, sentence: [tone] }) =>
    markup`<i class="${tone}" style="left:${percent(tick / (lastTick || 1))}"></i>`
  );
  const lines = marks.slice(0, MOST_LISTED).map(({ tick, sentence: [tone, text] }) =>
    markup`<li><button data-tick="${tick}" class="${tone}"><b>${grouped(tick)}</b>
      <span>${text}</span></button></li>`
  );
  const unlisted = marks.length - lines.length;
  return {
    notches: markup`${notches}`,
    marks: markup`${
      marks.length > 0 && markup`<section class="card"><header><h2>Key moments</h2></header>
      <ol class="marks">${lines}</ol>${
        unlisted > 0 && markup`<p class="note">The slider has ${grouped(unlisted)} more.</p>`
      }</section>`
    }`,
  };
}
