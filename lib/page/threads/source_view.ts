// Runs in the page: a program's source with each thread at its next line, and the shared values.
import { type Markup, markup } from "../../drawing/markup.ts";
import type { ListedLine } from "./listing.ts";

/** A longer listing shows this many lines, around that of the present step. */
const SHOWN_LINES = 26;

/** What a program's replay has in every frame. */
export interface ProgramSetting {
  readonly lines: readonly ListedLine[];
  /** The names of the shared values that are shown, and how many more there are. */
  readonly variables: readonly string[];
  readonly unshown: number;
}

/** A program just after a step. Lines go by position in the listing, and -1 is none. */
export interface ProgramFrame {
  /** The line of that step, and of the failure if it led to one. */
  readonly line: number;
  readonly failedLine: number;
  /** The line of each thread's next step. */
  readonly nextLines: readonly number[];
  readonly values: readonly string[];
}

/** The listing. `badge` draws a thread. */
export function drawSource(
  { lines }: ProgramSetting,
  { frame, badge }: { frame: ProgramFrame; badge(thread: number): Markup },
): Markup {
  const { line: now, failedLine, nextLines } = frame;
  const focus = [failedLine, now, ...nextLines].find((line) => line >= 0) ?? 0;
  const first = Math.max(0, Math.min(focus - SHOWN_LINES / 2, lines.length - SHOWN_LINES));
  const shown = lines.slice(first, first + SHOWN_LINES);
  const indent = Math.min(...shown.map(({ text }) => text.search(/\S/)).filter((at) => at >= 0));
  const rows = shown.map(({ file, line, text }, i) => {
    const at = first + i;
    const threads = [...nextLines.keys()].filter((thread) => nextLines[thread] === at);
    const look = at === failedLine ? "failed" : at === now && "stepped";
    return markup`${file !== shown[i - 1]?.file && markup`<li class="file">${file}</li>`}
      <li class="${look}"><small>${line}</small><code>${text.slice(indent)}</code>
      <span>${threads.map(badge)}</span></li>`;
  });
  return markup`<ol class="source" style="--badges:${nextLines.length}">${rows}</ol>`;
}

/** The shared values, with those marked that the last step changed. */
export function drawValues(
  { variables, unshown }: ProgramSetting,
  { frame, before = frame }: { frame: ProgramFrame; before?: ProgramFrame },
): Markup {
  const items = variables.map((name, i) =>
    markup`<li class="${frame.values[i] !== before.values[i] && "stepped"}">
      <code>${name} = <b>${frame.values[i]}</b></code></li>`
  );
  return markup`<ul class="values">${items}${
    unshown > 0 && markup`<li>and ${unshown} more</li>`
  }</ul>`;
}
