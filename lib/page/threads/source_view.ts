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
  return markup`<ol class="source">${rows}</ol>`;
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

/** The CSS of both. */
export const SOURCE_STYLE = `
.columns:has(.source) {
  grid-template-columns: 1fr 1fr;
  [data-part=stage] > * { flex: none; }
  [data-part=stage] > :last-child { flex: auto; }
  .told > div { min-height: 110px; }
  @media (max-width: 820px) {
    grid-template-columns: minmax(0, 1fr);
    .column, [data-part=stage] { display: contents; }
    [data-part=stage] > * + *, .told { order: 1; }
  }
}
.source li {
  display: flex; gap: 8px; min-height: 21px; padding: 0 4px; border-radius: 4px;
  font-size: 13px; line-height: 21px;
}
.source .file { color: var(--soft); }
.source small { flex: 0 0 3ch; color: var(--soft); font-size: 12px; text-align: right; }
.source code { flex: 1; min-width: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.source span { display: flex; flex-wrap: wrap; gap: 2px; align-content: center; max-width: 40%; --piece: 18px; }
.source code, .values code { padding: 0; background: none; font-size: 13px; }
.stepped { background: var(--well); box-shadow: inset 3px 0 var(--ink); }
.failed { outline: 2px solid var(--c1); outline-offset: -2px; }
.swatch.stepped { width: 18px; }
.values { display: flex; flex-wrap: wrap; gap: 2px 8px; }
.values li { padding: 1px 8px; border-radius: 4px; overflow-wrap: anywhere; }`;
