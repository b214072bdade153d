import { counted, grouped, listed } from "../../../engine/text.ts";
import { type Markup, markup } from "../../../drawing/markup.ts";
import { chartCard, timeChart } from "../../../drawing/time_chart.ts";
import type { Drawing } from "../../../drawing/view.ts";
import { details, largestOf, percent, steady } from "../../../drawing/widgets.ts";
import { STYLE } from "./style.ts";

/** The length of a full continent's bar, in hundredths of the ring's box. */
const BAR = 9;

/** What stays the same through a game of continents. */
export interface ContinentsSetting {
  readonly capacity: number;
  /** Whether the ring has room to draw each player. */
  readonly isDetailed: boolean;
  /** Whether the frames list each continent's players. */
  readonly isListed: boolean;
  /** Each listed player in full, if the roster has names: `7H (Ada)` for `7H`. */
  readonly names?: Readonly<Record<string, string>>;
}

/** A continent or the queue. */
export interface Crowd {
  readonly a: number;
  readonly h: number;
  /** The players to draw, front first, each as number and type: `7H`. */
  readonly players: readonly string[];
}

/** The world after an epoch. */
export interface ContinentsFrame {
  readonly lands: readonly Crowd[];
  readonly queue: Crowd;
  readonly dragon: number;
}

/** The ring with its players and the dragon, and the queue, over both populations. */
export function view(
  setting: ContinentsSetting,
  frames: readonly ContinentsFrame[],
): Drawing {
  const { capacity, isDetailed, names } = setting;
  const count = frames[0].lands.length;
  const population = (type: "a" | "h"): number[] =>
    frames.map(({ lands }) => lands.reduce((sum, land) => sum + land[type], 0));
  const [a, h] = [population("a"), population("h")];
  const title = "Players on the ring";
  const { chart, cursor, charts } = timeChart([a, h], {
    title,
    unit: "epoch",
    part: "cursor",
    quantity: "players",
    split: { by: "type", names: ["A", "H"] },
  });
  // Lengths are in hundredths of the ring's box.
  const sine = Math.sin(Math.PI / Math.max(4, count));
  const width = Math.min(30, 80 * sine / (1 + sine));
  const radius = isDetailed ? 47 - width / 2 : 24;
  const pieceWidth = Math.min(7, 0.66 * width / Math.ceil(Math.sqrt(capacity)));
  const arrows = Array.from({ length: isDetailed ? count : 0 }, (_, place) => {
    const degrees = 360 * (place + 0.5) / count;
    return markup`<path d="M-1 ${-radius - 1.2}l2.2 1.2-2.2 1.2z" transform="rotate(${degrees})"/>`;
  });
  const scale = !isDetailed &&
    [BAR, -BAR].map((bar) => markup`<circle class="full" r="${radius + bar}"/>`);
  const hint = !isDetailed && markup`<p class="note">A bar that reaches a dashed circle stands for a
    full continent, with ${counted(capacity, "player")}.</p>`;
  const longestQueue = largestOf(frames, ({ queue }) => queue.a + queue.h).queue;
  const named = (player: string): Markup => piece(player, { title: names?.[player] ?? player });
  return {
    style: STYLE,
    stage: markup`<section class="card"><header><h2>The ring</h2><ul class="legend">
        <li><b class="token c0">A</b>${!isDetailed && "outside the ring"}</li>
        <li><b class="token square c1">H</b>${!isDetailed && "inside"}</li>
        <li>${dragon(false)}dragon, on ${steady("lair", count - 1)}</li></ul></header>
      <div class="layers picture ring${!isDetailed && " crowded"}"
        style="--land:${width}cqw;--piece:${pieceWidth}cqw">
        <svg viewBox="-50 -50 100 100" class="route"><circle r="${radius}"/>${arrows}${scale}</svg>
        <div data-part="ring"></div></div>${hint}</section>`,
    below: markup`<section class="card"><div class="queue">${
      steady("queue", queueOf(longestQueue))
    }</div>
      ${names && details("Names", markup`<ul data-part="names"></ul>`)}</section>`,
    aside: chartCard(chart, { title, keys: ["A", "H"] }),
    charts,
    draw(tick) {
      const { lands, queue, dragon: lair } = frames[tick];
      const dragonRadius = isDetailed ? radius - width / 2 - 5.5 : 46.5;
      const shown = isDetailed
        ? lands.map((land, place) => continent(land, { place, count, radius, named }))
        : spokes(lands, { capacity, radius });
      return {
        ring: markup`${shown}
          <div class="spot" title="The dragon is on continent ${lair}"
            style="${polar(lair / count, dragonRadius)}">${dragon(true)}</div>
          <div class="spot census" style="${polar(0, 0)}">
            <span class="c0">${grouped(a[tick])} A</span>
            <span class="c1">${grouped(h[tick])} H</span></div>`,
        queue: queueOf(queue, named),
        lair: markup`${lair}`,
        ...names && { names: nameList(frames[tick], setting) },
        cursor: cursor(tick),
      };
    },
  };
}

/** The style that puts an element so many turns clockwise from the top of the ring. */
function polar(turns: number, radius: number): string {
  const x = Math.sin(2 * Math.PI * turns) * radius;
  const y = -Math.cos(2 * Math.PI * turns) * radius;
  return `left:${percent(0.5 + x / 100)};top:${percent(0.5 + y / 100)}`;
}

/** A continent with its players. */
function continent(
  { players }: Crowd,
  { place, count, radius, named }: {
    place: number;
    count: number;
    radius: number;
    named(player: string): Markup;
  },
): Markup {
  const angle = 2 * Math.PI * place / count;
  const outwards = `--x:${Math.sin(angle).toFixed(3)};--y:${(-Math.cos(angle)).toFixed(3)}`;
  return markup`<div class="spot land" style="${polar(place / count, radius)}" role="group"
    aria-label="Continent ${place}"><h3 class="spot" style="${outwards}">${place}</h3>
    <div>${players.map(named)}</div></div>`;
}

/** The queue's counts, and the players at its front. */
function queueOf({ a, h, players }: Crowd, draw: (player: string) => Markup = piece): Markup {
  const unseen = a + h - players.length;
  return markup`<h3>Queue <small>${grouped(a)} A, ${grouped(h)} H</small></h3>
    <p>${players.map((player) => draw(player))}${unseen > 0 && ` and ${grouped(unseen)} more`}</p>`;
}

/** Who is on each continent, and at the front of the queue. */
function nameList(
  { lands, queue }: ContinentsFrame,
  { isListed, names }: ContinentsSetting,
): Markup {
  const line = (place: string, { a, h, players }: Crowd): Markup => {
    const unseen = a + h - players.length;
    const more = unseen > 0 ? [`${grouped(unseen)} more`] : [];
    const who = listed([...players.map((player) => names![player]), ...more]);
    return markup`<li><b>${place}:</b> ${who || "nobody"}</li>`;
  };
  const onRing = isListed
    ? lands.map((land, place) => line(`Continent ${place}`, land))
    : markup`<li>The ring has too many players to list.</li>`;
  return markup`${onRing}${line("Queue", queue)}`;
}

/** A player: round for an A, and square for an H. Without a title it only takes up room. */
function piece(player: string, { title }: { title?: string } = {}): Markup {
  const number = player.slice(0, -1);
  return markup`<b class="token ${player.endsWith("A") ? "c0" : "square c1"}"${
    title !== undefined && markup` data-key="${number}" title="${title}"`
  } style="--digits:${number.length}">${number}</b>`;
}

/** A crowded ring: for each continent a bar outwards for its A players, and inwards for its H. */
function spokes(
  lands: readonly Crowd[],
  { capacity, radius }: { capacity: number; radius: number },
): Markup {
  const bars = (length: (land: Crowd) => number): string =>
    lands.map((land, place) => {
      const angle = 2 * Math.PI * place / lands.length;
      const point = (r: number): string =>
        `${(r * Math.sin(angle)).toFixed(2)} ${(-r * Math.cos(angle)).toFixed(2)}`;
      return `M${point(radius)}L${point(radius + BAR * length(land) / capacity)}`;
    }).join("");
  const every = Math.ceil(lands.length / 12);
  const numbers = lands.map((_, place) =>
    place % every === 0 &&
    markup`<small class="spot" style="${polar(place / lands.length, 38)}">${place}</small>`
  );
  const width = Math.min(6, (lands.length > 100 ? 150 : 75) / lands.length);
  return markup`<svg viewBox="-50 -50 100 100" class="spokes" stroke-width="${width}">
    <path class="c0" d="${bars(({ a }) => a)}"/><path class="c1" d="${bars(({ h }) => -h)}"/></svg>
    ${numbers}`;
}

/** The dragon, which flies anticlockwise. */
function dragon(glides: boolean): Markup {
  return markup`<svg class="icon dragon" viewBox="0 0 32 32"${
    glides && markup` data-key="dragon"`
  }><path
    d="M1 12l4-3 1-4 2 3 3-3-1 6c0 3 1 5 3 6 1-5 2-10 5-15 3 3 8 4 13 4-3 2-4 4-4 7-3 0-5 2-5 6 3 1
    5 1 6-1l-2-1 5-2v6l-1-2c-2 4-6 5-10 4l1 5h-4l1-1-2-3h-3l-1 4H8l2-2v-3c-3-2-4-6-4-10z"/></svg>`;
}
