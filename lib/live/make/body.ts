// The HTML of a live page. Its script fills the elements that have a `data-part`.
import type { Game } from "../../engine/game.ts";
import { takesFile } from "../../engine/rules.ts";
import { listed, shown } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { BUTTONS, iconButton, speedMenu } from "../../report/replay/buttons.ts";
import type { Control } from "../data.ts";
import { formatSettings, OWN_SETTINGS } from "../settings.ts";
import type { Offer } from "./controls.ts";

const SPEEDS = [1, 2, 4, 8, 20, 30, 60, 250, 1_000];
const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };
const RESTART = {
  name: "restart",
  label: "Restart",
  icons: ["M10 3a7.5 7.5 0 1 1-7.5 7.5h2.4A5.1 5.1 0 1 0 10 5.4v3L5 4.2 10 0z"],
};

/** What a body is made of. The script and the data are packed. */
interface Parts {
  readonly controls: readonly Control[];
  readonly offers: readonly Offer[];
  /** The names of the plug-ins' files. */
  readonly plugins: readonly string[];
  readonly script: string;
  readonly data: string;
}

/** All that stands between a page's head and its footer. */
export function body(game: Game, { controls, offers, plugins, script, data }: Parts): Markup {
  const modes = offers.map(({ mode, label, changes }) =>
    markup`<button data-mode="${mode}" data-set="${formatSettings(changes)}">${label}</button>`
  );
  const pad = Object.entries(ARROWS).map(([move, arrow]) =>
    markup`<button data-move="${move}" aria-label="Step ${move}">${arrow}</button>`
  );
  return markup`<noscript><p class="card">A live page needs JavaScript.</p></noscript>
    <article class="live"><header class="title">
      <h1>${game.name} <small>${shown(game.summary, 200)}</small></h1>
      <nav class="pills" aria-label="Ways to play">${modes}
        <button name="to-ask">Many seeds ↓</button></nav>
    </header>${toolbar()}
    <p class="status" data-part="status" role="status"></p>
    <p class="alert" data-part="error" role="alert"></p>
    <div class="desk">
      <div class="middle"><div data-part="stage"></div><div data-part="offers"></div>
        <div class="pills pad">${pad}<p class="keys">A second person has W, A, S and D.</p></div>
        <div data-part="below"></div></div>
      <div class="left">${
    searchCard(game)
  }<section class="card rules"><header><h2>Rules</h2><span class="pills">
        <button name="reset">Reset</button></span></header>
        <div class="scrolls-down"><div class="rule seed"><label for="seed">seed</label>
          <input id="seed" name="seed" inputmode="numeric" autocomplete="off" placeholder="hidden">
          <span class="pills"><button name="new-seed">New</button></span></div>
        <div data-part="rules"></div></div></section></div>
      <div class="side"><div data-part="aside"></div>
        <section class="card told"><header><h2 data-part="told"></h2></header><div>
          <ol class="events scrolls-down" data-part="events" tabindex="0" aria-label="Events"></ol>
        </div></section></div></div>
    ${askCard(controls)}${keepCard(plugins)}</article>
    <div hidden data-script="${script}" data-game="${data}"></div><style data-part="style"></style>`;
}

function toolbar(): Markup {
  const buttons = [RESTART, ...BUTTONS.slice(1)].map(iconButton);
  return markup`<fieldset class="card" aria-label="Controls" disabled><div>${buttons}</div>
    <span class="track"><input name="slider" type="range" max="0" value="0" aria-label="Tick"></span>
    <span class="clock" data-part="clock"></span>
    <span class="pills"><button name="stop" disabled>Stop</button></span>
    ${speedMenu({ unit: "tick", speeds: SPEEDS })}</fieldset>`;
}

function searchCard({ program }: Game): Markup {
  return markup`<section class="card search"><div class="pills">
    <button name="search">Show me</button><p>the shortest fault</p></div>
    ${
    program !== undefined &&
    markup`<label class="note"><input type="checkbox" name="starvation"> Starvation too</label>`
  }
    <div data-part="found" role="status"></div></section>`;
}

function askCard(controls: readonly Control[]): Markup {
  const rules = controls.filter(({ name, spec }) =>
    !takesFile(spec) && !OWN_SETTINGS.includes(name)
  )
    .map(({ name }) => markup`<option>${name}</option>`);
  return markup`<section class="card ask"><header><h2>Many seeds</h2></header>
    <div class="pills"><button name="ask">Play 1,000 seeds</button>
      <label>Seeds <input name="runs" value="1000" size="7" inputmode="numeric"></label>
      <label>Sweep <select name="swept"><option value="">no rule</option>${rules}</select></label>
      <label hidden>over <input name="values" size="16"></label></div>
    <p class="note" data-part="progress" role="status"></p>
    <p class="alert" data-part="ask-error" role="alert"></p>
    <p class="outdated" data-part="outdated" role="status"></p>
    <div data-part="answers"></div></section>`;
}

function keepCard(plugins: readonly string[]): Markup {
  const where = plugins.length > 0 &&
    markup`<p class="note">The commands on this page name ${
      listed(plugins)
    } without a folder. Add the
      folder, or run them from there.</p>`;
  return markup`<section class="card keep"><header><h2>Keep this run</h2></header>
    <p data-part="command"></p>${where}
    <div class="pills"><button name="copy">Copy the link</button>
      <button name="download">Download the event log</button>
      <p data-part="kept" role="status"></p></div>
    <p class="note">The address holds the rules, the seed and the tick. <span class="keys">
      <kbd>Space</kbd> plays and pauses. <kbd>←</kbd> <kbd>→</kbd> step, by ten with <kbd>Shift</kbd>.
      <kbd>Home</kbd> <kbd>End</kbd> jump.</span></p></section>`;
}
