import SCRIPT from "../../../generated/replay_script.txt" with { type: "text" };
import type { Picture } from "../../engine/picture.ts";
import type { Rules } from "../../engine/rule_spec.ts";
import { grouped, listed, shown } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { ruleList } from "../../page/words.ts";
import { packed } from "../packed.ts";
import { page } from "../page.ts";
import { BUTTONS, iconButton, speedMenu } from "./buttons.ts";
import { LAYOUT_STYLE } from "./layout.ts";
import { REPLAY_STYLE } from "./style.ts";
import { type Tabbed, tabs } from "./tabs.ts";
import type { Timeline } from "../../page/timeline.ts";

/** One run, ready for a page. */
export interface Replay extends Tabbed {
  /** A log that lockstep did not write may have none. */
  readonly seed?: string;
  /** What follows the game in the heading, if not the seed. */
  readonly subtitle?: string;
  readonly rules?: Rules;
  /** How it ended, or why that is not known. */
  readonly outcome: string;
  readonly picture: Pick<Picture, "view" | "unit" | "ticksPerSecond" | "setting">;
  readonly timeline: Timeline;
  /** The number of the timeline's first tick, if not 0. */
  readonly firstTick?: number;
  /** The number of the run's last tick, if the timeline stops before it. */
  readonly lastTick?: number;
  /** What the list of findings does not cover, in sentences. */
  readonly caveats?: readonly string[];
}

/** A page that replays these runs, one at a time. */
export async function replayPage(replays: readonly Replay[]): Promise<string> {
  const games = new Set(replays.map(({ game }) => shown(game)));
  const [subtitle, ...others] = new Set(replays.map(subtitleOf));
  const shared = subtitle !== "" && others.length === 0 ? `, ${subtitle}` : "";
  const sections = await Promise.all(replays.map((replay, i) => {
    const count = replays.slice(0, i + 1).filter(({ game }) => game === replay.game).length;
    return section(replay, {
      name: count > 1 ? `${replay.game}-${count}` : replay.game,
      isHidden: i > 0,
    });
  }));
  const body = markup`<noscript><p class="card">A replay needs JavaScript.</p></noscript>
    ${tabs(replays)}${sections}`;
  return page(body, {
    title: `${listed([...games])}${shared}: lockstep replay`,
    style: REPLAY_STYLE + LAYOUT_STYLE,
    script: SCRIPT,
  });
}

function subtitleOf({ subtitle, seed }: Replay): string {
  return shown(subtitle ?? (seed ? `seed ${seed}` : ""));
}

/** `name` stands for the replay in the page's address. */
async function section(
  replay: Replay,
  { name, isHidden }: { name: string; isHidden: boolean },
): Promise<Markup> {
  const { game, rules, outcome, picture, timeline, firstTick = 0, caveats = [] } = replay;
  const { view, unit } = picture;
  return markup`<article class="replay"${isHidden && " hidden"} data-name="${name}"
    data-view="${view}" data-first-tick="${firstTick}"
    data-timeline="${await packed(timeline.toJson(picture.setting()))}">
    <header class="title"><h1>${shown(game)} <small>${subtitleOf(replay)}</small></h1>
      <p>${outcome}</p></header>
    ${controls(replay)}
    <div class="columns">
      <div class="column"><div data-part="stage"></div><div data-part="below"></div></div>
      <div class="column"><section class="card moments" hidden>
          <header><h2 data-part="marks-title"></h2></header>
          <div class="scrolls-down" tabindex="0"><ol class="marks" data-part="marks"></ol>
            <ul class="caveats">${caveats.map((text) => markup`<li>${shown(text, 500)}</li>`)}</ul>
          </div></section><div data-part="aside"></div><section class="card told">
          <header><h2>In this ${unit}</h2><p data-part="count"></p></header><div>
          <ol class="events scrolls-down" data-part="events" tabindex="0" aria-live="polite"></ol>
          </div></section></div></div>
    <section class="card about">
      ${rules && markup`<dl class="facts">${ruleList(rules)}</dl>`}
      <p class="note"><span class="keys"><kbd>Space</kbd> plays and pauses.
        <kbd>←</kbd> and <kbd>→</kbd> move one ${unit}, or ten with <kbd>Shift</kbd>.
        <kbd>Home</kbd> and <kbd>End</kbd> go to the start and the end.
        <kbd>[</kbd> and <kbd>]</kbd> go to the previous and the next mark on the slider.
        <kbd>+</kbd> and <kbd>-</kbd> change the speed.
        </span>To share this ${unit}, copy the page's address.</p></section></article>`;
}

function controls(replay: Replay): Markup {
  const { timeline, firstTick = 0, picture: { unit, ticksPerSecond } } = replay;
  const lastShown = firstTick + timeline.length - 1;
  const last = grouped(replay.lastTick ?? lastShown);
  const buttons = BUTTONS.map(iconButton);
  return markup`<fieldset class="card" aria-label="Controls" disabled><div>${buttons}</div>
    <span class="track"><span data-part="notches"></span>
      <input name="slider" type="range" min="${firstTick}" max="${lastShown}" value="${firstTick}"
        aria-label="${unit}"></span>
    <span class="clock">${unit} <b data-part="tick" style="min-width:${last.length}ch"></b>
      of ${last}</span>
    ${speedMenu({ unit, ticksPerSecond })}
    <p data-part="tapped"></p></fieldset>`;
}
