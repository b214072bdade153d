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
  /** The log's row, with its file and line, where a tick is one row. */
  readonly row?: string;
}

/** A run's marks, in order. */
export function marksOf(moments: readonly Moment[], firstTick = 0): Mark[] {
  return moments.flatMap(({ sentences }, i) =>
    sentences.filter(([, , isMarked]) => isMarked).map((sentence) => ({
      tick: firstTick + i,
      sentence,
      row: sentences.find(([tone]) => tone === "row")?.[1],
    }))
  );
}

/** Whether a mark tells of a fault. */
export function isFinding({ sentence: [tone] }: Mark): boolean {
  return tone === "error" || tone === "warning";
}

/** A log's row, which breaks after a comma where it is too long for a line. */
export function drawRow(row: string): Markup {
  return markup`<code class="row">${
    row.split(/(?<=,)/).map((cell) => markup`${cell}<wbr>`)
  }</code>`;
}

/** The parts that show marks: along the slider, and as a list whose lines lead to their ticks. */
export function drawMarks(
  marks: readonly Mark[],
  { firstTick, lastTick }: { firstTick: number; lastTick: number },
): Record<string, Markup> {
  // Thousands of races fall on far fewer places.
  const places = new Map(marks.map(({ tick, sentence: [tone] }) => {
    const share = (tick - firstTick) / (lastTick - firstTick || 1);
    return [`${tone} ${share.toFixed(3)}`, { tone, share }];
  }));
  const notches = [...places.values()]
    .map(({ tone, share }) => markup`<i class="${tone}" style="left:${percent(share)}"></i>`);
  const lines = marks.slice(0, MOST_LISTED).map(({ tick, sentence: [tone, text], row }) => {
    const words = row === undefined
      ? markup`<b>${grouped(tick)}</b> <span>${text}</span>`
      : markup`<span><strong>${tone}:</strong> ${text} ${drawRow(row)}</span>`;
    return markup`<li><button data-tick="${tick}" class="${tone}">${words}</button></li>`;
  });
  const unlisted = marks.length - lines.length;
  const more = unlisted > 0 &&
    markup`<li class="plain">The slider has ${grouped(unlisted)} more.</li>`;
  return {
    notches: markup`${notches}`,
    marks: markup`${lines}${more}`,
  };
}
