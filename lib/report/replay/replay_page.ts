import SCRIPT from "../../../generated/replay_script.txt" with { type: "text" };
import type { Picture } from "../../engine/picture.ts";
import type { Rules } from "../../engine/rule_spec.ts";
import { grouped, listed, shown } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { ruleList } from "../../page/words.ts";
import { packed } from "../packed.ts";
import { page } from "../page.ts";
import { BUTTONS, iconButton, speedMenu } from "./buttons.ts";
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
  const buttons = BUTTONS.map(iconButton);
  return markup`<fieldset class="card" aria-label="Controls" disabled><div>${buttons}</div>
    <span class="track"><span data-part="notches"></span>
      <input name="slider" type="range" max="${length - 1}" value="0" aria-label="${unit}"></span>
    <span class="clock">${unit} <b data-part="tick" style="min-width:${last.length}ch"></b>
      of ${last}</span>
    ${speedMenu({ unit, ticksPerSecond })}
    <p data-part="tapped"></p></fieldset>`;
}
