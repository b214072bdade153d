import { counted, grouped } from "../../../engine/text.ts";
import { type Markup, markup } from "../../../drawing/markup.ts";
import { chartCard, timeChart } from "../../../drawing/time_chart.ts";
import type { Drawing } from "../../../drawing/view.ts";
import { details, percent } from "../../../drawing/widgets.ts";
import { STYLE } from "./style.ts";

/** The length of a full continent's bar, in hundredths of the ring's box. */
const BAR = 9;

/** What stays the same through a game of continents. */
export interface ContinentsSetting {
  readonly capacity: number;
  /** Whether the frames list each continent's players, as they do where there is room for them. */
  readonly isDetailed: boolean;
  readonly hasNames: boolean;
}

/** A continent or the queue. */
export interface Crowd {
  readonly a: number;
  readonly h: number;
  /** The players to draw, front first, each as number, type and any name: `7H Ada`. */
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
  { capacity, isDetailed, hasNames }: ContinentsSetting,
  frames: readonly ContinentsFrame[],
): Drawing {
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
  const hint = !isDetailed && markup`<p class="note">A bar that reaches a dashed circle is
    ${counted(capacity, "player")}, a full continent.</p>`;
  return {
    style: STYLE,
    stage: markup`<section class="card"><header><h2>The ring</h2><ul class="legend">
        <li><b class="token c0">A</b>${!isDetailed && "outside the ring"}</li>
        <li><b class="token square c1">H</b>${!isDetailed && "inside"}</li>
        <li>${dragon(false)}dragon, on <span data-part="lair"></span></li></ul></header>
      <div class="layers ring${!isDetailed && " crowded"}"
        style="--land:${width}cqw;--piece:${pieceWidth}cqw">
        <svg viewBox="-50 -50 100 100" class="route"><circle r="${radius}"/>${arrows}${scale}</svg>
        <div data-part="ring"></div></div>${hint}</section>`,
    below: markup`<section class="card"><div class="queue" data-part="queue"></div>
      ${hasNames && details("Names", markup`<ul data-part="names"></ul>`)}</section>`,
    aside: chartCard(chart, { title, keys: ["A", "H"] }),
    charts,
    draw(tick) {
      const { lands, queue, dragon: lair } = frames[tick];
      const unseen = queue.a + queue.h - queue.players.length;
      const dragonRadius = isDetailed ? radius - width / 2 - 5.5 : 46.5;
      const shown = isDetailed
        ? lands.map((land, place) => continent(land, { place, count, radius }))
        : spokes(lands, { capacity, radius });
      return {
        ring: markup`${shown}
          <div class="spot" title="The dragon is on continent ${lair}"
            style="${polar(lair / count, dragonRadius)}">${dragon(true)}</div>
          <div class="spot census" style="${polar(0, 0)}">
            <span class="c0">${grouped(a[tick])} A</span>
            <span class="c1">${grouped(h[tick])} H</span></div>`,
        queue: markup`<h3>Queue <small>${grouped(queue.a)} A, ${grouped(queue.h)} H</small></h3>
          <div>${queue.players.map(piece)}${unseen > 0 && ` and ${grouped(unseen)} more`}</div>`,
        lair: markup`${lair}`,
        ...hasNames && { names: names([...lands, queue]) },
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
  { place, count, radius }: { place: number; count: number; radius: number },
): Markup {
  return markup`<div class="spot land" style="${polar(place / count, radius)}" role="group"
    aria-label="Continent ${place}"><h3 class="spot"
    style="${polar(place / count, 56)}">${place}</h3>
    <div>${players.map(piece)}</div></div>`;
}

/** The players by number, type and name. */
function names(crowds: readonly Crowd[]): Markup {
  const players = crowds.flatMap(({ players }) => players);
  return markup`${players.map((player) => markup`<li>${player}</li>`)}`;
}

/** A player: round for an A, and square for an H. */
function piece(player: string): Markup {
  const [, number, type] = /^(\d+)(.)/.exec(player)!;
  return markup`<b class="token ${type === "A" ? "c0" : "square c1"}" data-key="${number}"
    title="${player}" style="--digits:${number.length}">${number}</b>`;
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
