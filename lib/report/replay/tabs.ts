import { type Markup, markup } from "../../drawing/markup.ts";
import { counted, grouped, shown } from "../../engine/text.ts";

/** What a tab is named after. */
export interface Tabbed {
  /** The path of the log, or of the folder of classic logs. */
  readonly source: string;
  readonly game: string;
  /** Which game of its logs it is, from 1, if they hold several. */
  readonly ordinal?: number;
  /** How many findings it has, if its logs were audited. */
  readonly findings?: number;
}

/** A tab for each replay, if there are several. */
export function tabs(replays: readonly Tabbed[]): Markup | false {
  const buttons = labelsOf(replays).map((label, i) => {
    const { findings = 0 } = replays[i];
    return markup`<button data-tab aria-pressed="${String(i === 0)}">${shown(label)}${
      findings > 0 && markup` <b title="${counted(findings, "finding")}">${grouped(findings)}</b>`
    }</button>`;
  });
  return buttons.length > 1 &&
    markup`<nav class="pills scroller" aria-label="Games">${buttons}</nav>`;
}

/** The names of a path's folders, and of its file. */
export function partsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((part) => part !== "");
}

/** The games' names if those differ, and else whatever tells the replays apart. */
function labelsOf(replays: readonly Tabbed[]): string[] {
  const games = replays.map(({ game }) => game);
  if (new Set(games).size === replays.length) return games;
  const places = differingParts(replays.map(({ source }) => partsOf(source)));
  return replays.map(({ source, game, ordinal }, i) => {
    const hasOtherGame = replays.some((other) => other.source === source && other.game !== game);
    return `${places[i]}${hasOtherGame ? `: ${game}` : ""}${ordinal ? `, game ${ordinal}` : ""}`;
  });
}

/** Each path without the start and the end that all share: `ada` for `class/ada/logs`. */
function differingParts(paths: string[][]): string[] {
  const canDrop = (end: 0 | -1): boolean =>
    paths.every((parts) => parts.length > 1 && parts.at(end) === paths[0].at(end));
  while (canDrop(0)) paths.forEach((parts) => parts.shift());
  while (canDrop(-1)) paths.forEach((parts) => parts.pop());
  return paths.map((parts) => parts.join("/"));
}
