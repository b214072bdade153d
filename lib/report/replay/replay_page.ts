import SCRIPT from "../../../generated/replay_script.txt" with { type: "text" };
import type { Picture } from "../../engine/picture.ts";
import type { Rules } from "../../engine/rule_spec.ts";
import { grouped, listed, shown } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { importLate } from "../../io/import_late.ts";
import { ruleList } from "../../page/words.ts";
import { page } from "../page.ts";
import { REPLAY_STYLE } from "./style.ts";
import type { Timeline } from "../../page/timeline.ts";

/** One run, ready for a page. */
export interface Replay {
  /** The log's name. */
  readonly source: string;
  readonly game: string;
  /** A log that lockstep did not write may have none. */
  readonly seed?: string;
  /** What follows the game in the heading, if not the seed. */
  readonly subtitle?: string;
  readonly rules?: Rules;
  /** How it ended, or why that is not known. */
  readonly outcome: string;
  readonly picture: Pick<Picture, "view" | "unit" | "ticksPerSecond" | "setting">;
  readonly timeline: Timeline;
}

const TICKS_PER_SECOND = [1, 2, 4, 8, 16, 64, 256, 1024];
const BUTTONS = [
  { name: "first", label: "To the start", icons: ["M1 3h2v14H1zM11 3v14l-8-7zM19 3v14l-8-7z"] },
  { name: "back", label: "Step back", icons: ["M4 3h2.5v14H4zM16 3v14l-9-7z"] },
  { name: "play", label: "Play", icons: ["M5 2v16l13-8z", "M4 3h4v14H4zM12 3h4v14h-4z"] },
  { name: "next", label: "Step forward", icons: ["M13.5 3H16v14h-2.5zM4 3v14l9-7z"] },
  { name: "last", label: "To the end", icons: ["M17 3h2v14h-2zM9 3v14l8-7zM1 3v14l8-7z"] },
];

/** A page that replays these runs, one at a time. */
export async function replayPage(replays: readonly Replay[]): Promise<string> {
  const games = new Set(replays.map(({ game }) => shown(game)));
  const [seed, ...otherSeeds] = new Set(replays.map(({ seed = "" }) => shown(seed)));
  const tabs = replays.map(({ game, source }, i) => {
    const label = games.size === replays.length ? game : source.replace(/^.*[/\\]/, "");
    return markup`<button data-tab aria-pressed="${String(i === 0)}">${shown(label)}</button>`;
  });
  const sections = await Promise.all(replays.map((replay, i) => {
    const count = replays.slice(0, i + 1).filter(({ game }) => game === replay.game).length;
    return section(replay, {
      name: count > 1 ? `${replay.game}-${count}` : replay.game,
      isHidden: i > 0,
    });
  }));
  const body = markup`<noscript><p class="card">A replay needs JavaScript.</p></noscript>
    ${tabs.length > 1 && markup`<nav class="pills" aria-label="Games">${tabs}</nav>`}${sections}`;
  return page(body, {
    title: `${listed([...games])}${
      seed && !otherSeeds.length ? `, seed ${seed}` : ""
    }: lockstep replay`,
    style: REPLAY_STYLE,
    script: SCRIPT,
  });
}

/** `name` stands for the replay in the page's address. */
async function section(
  replay: Replay,
  { name, isHidden }: { name: string; isHidden: boolean },
): Promise<Markup> {
  const { game, seed, rules, outcome, picture, timeline } = replay;
  const { view, unit } = picture;
  const { subtitle = seed ? `seed ${seed}` : "" } = replay;
  return markup`<article${isHidden && " hidden"} data-name="${name}" data-view="${view}"
    data-timeline="${await packed(timeline.toJson(picture.setting()))}">
    <header class="title"><h1>${shown(game)} <small>${shown(subtitle)}</small></h1>
      <p>${outcome}</p></header>
    ${controls(replay)}
    <div class="columns">
      <div class="column"><div data-part="stage"></div><div data-part="below"></div></div>
      <div class="column"><section class="card told">
          <header><h2>In this ${unit}</h2><p data-part="count"></p></header><div>
          <ol class="events scrolls-down" data-part="events" tabindex="0" aria-live="polite"></ol>
          </div></section>
        <div data-part="aside"></div></div></div>
    <div data-part="marks"></div>
    <section class="card about">
      ${rules && markup`<dl class="facts">${ruleList(rules)}</dl>`}
      <p class="note"><span class="keys"><kbd>Space</kbd> plays and pauses. <kbd>←</kbd> <kbd>→</kbd> step,
        by ten with <kbd>Shift</kbd>. <kbd>Home</kbd> <kbd>End</kbd> jump.
        <kbd>[</kbd> <kbd>]</kbd> go to a key moment. <kbd>+</kbd> <kbd>-</kbd> change the speed.
        </span>The address keeps the ${unit}.</p></section></article>`;
}

function controls({ timeline: { length }, picture: { unit, ticksPerSecond } }: Replay): Markup {
  const last = grouped(length - 1);
  const buttons = BUTTONS.map(({ name, label, icons }) => {
    const paths = icons.map((icon) => markup`<path d="${icon}"/>`);
    return markup`<button name="${name}" aria-label="${label}">
      <svg viewBox="0 0 20 20">${paths}</svg></button>`;
  });
  const speeds = TICKS_PER_SECOND.map((speed) =>
    markup`<option value="${speed}"${speed === ticksPerSecond && " selected"}>${speed}/s</option>`
  );
  return markup`<fieldset class="card" aria-label="Controls" disabled><div>${buttons}</div>
    <span class="track"><span data-part="notches"></span>
      <input name="slider" type="range" max="${length - 1}" value="0" aria-label="${unit}"></span>
    <span class="clock">${unit} <b data-part="tick" style="min-width:${last.length}ch"></b>
      of ${last}</span>
    <select name="speed" aria-label="Speed, in ${unit}s a second">${speeds}</select>
    <p data-part="tapped"></p></fieldset>`;
}

// Not by CompressionStream, whose bytes differ from host to host.
async function packed(json: string): Promise<string> {
  const { gzipSync } = await importLate<typeof import("fflate/browser")>("fflate/browser");
  return gzipSync(new TextEncoder().encode(json), { mtime: 0 }).toBase64();
}
