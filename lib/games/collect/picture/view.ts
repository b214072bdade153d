import { grouped } from "../../../engine/text.ts";
import { type Markup, markup } from "../../../drawing/markup.ts";
import { chartCard, timeChart } from "../../../drawing/time_chart.ts";
import type { Drawing } from "../../../drawing/view.ts";
import { meter, percent, steady, token } from "../../../drawing/widgets.ts";
import { STYLE } from "./style.ts";

/** What stays the same through a game of collect. A square is `row * size + col`. */
export interface CollectSetting {
  readonly size: number;
  /** Each seat's bot, or `human`. */
  readonly seats: readonly string[];
  /** The squares that start with an item. */
  readonly items: readonly number[];
  /** For each seat, the squares whose items it takes, in order. */
  readonly hauls: readonly (readonly number[])[];
}

/** The players after a tick. */
export type CollectFrame = readonly { readonly square: number; readonly score: number }[];

/** The board, over the scores. */
export function view(setting: CollectSetting, frames: readonly CollectFrame[]): Drawing {
  const { size, seats, items } = setting;
  const split = { by: "player", names: seats.map((bot, seat) => `${seat + 1} (${bot})`) };
  const { chart, cursor, charts } = timeChart(
    seats.map((_, seat) => frames.map((players) => players[seat].score)),
    { title: "Scores", unit: "tick", part: "cursor", quantity: "score", split },
  );
  const best = Math.max(...frames[frames.length - 1].map(({ score }) => score));
  const isFine = size > 60;
  const rulings = Array.from({ length: isFine ? 0 : size - 1 }, (_, i) => {
    return `M${i + 0.5} -.5v${size}M-.5 ${i + 0.5}h${size}`;
  });
  const viewBox = `-.5 -.5 ${size} ${size}`;
  const itemsLeft = (left: number): Markup =>
    markup`${grouped(left)} of ${grouped(items.length)} items left`;
  return {
    style: STYLE,
    stage: markup`<section class="card"><header><h2>The board, ${size} × ${size}</h2>
      <ul class="legend"><li><i class="item"></i>${steady("left", itemsLeft(items.length))}</li>
        <li><i class="item taken"></i>taken</li></ul></header>
      <div class="layers picture board${isFine && " fine"}" style="--size:${size}"
        role="img" aria-label="Board">
        <svg viewBox="${viewBox}"><path class="ruling" d="${rulings.join("")}"/>
          <path class="items" d="${dots(items, size)}"/></svg>
        <div data-part="board"></div></div></section>`,
    below: markup`<section class="card"><header><h2>Items taken</h2>
      <p>A full bar is the top score, ${grouped(best)}.</p></header>
      <ul class="scores" data-part="scores"></ul></section>`,
    aside: chartCard(chart, {
      title: "Scores",
      keys: seats.map((_, seat) => token(seat + 1, { seat })),
    }),
    charts,
    draw(tick) {
      const players = frames[tick];
      const recent = frames.slice(Math.max(0, tick - 12), tick + 1);
      const left = players.reduce((count, { score }) => count - score, items.length);
      const scores = players.map(({ score }, seat) =>
        markup`<li class="c${seat}">${token(seat + 1, { seat })}<span>${seats[seat]}</span>
          ${meter(score, best)}<output>${grouped(score)}</output></li>`
      );
      return {
        board: markup`<svg viewBox="${viewBox}">${tracks(recent, setting)}</svg>
          ${pieces(players, size)}`,
        left: itemsLeft(left),
        scores: markup`${scores}`,
        cursor: cursor(tick),
      };
    },
  };
}

/** A path with a dot on each of these squares. One path stays quick where 100,000 shapes do not. */
function dots(squares: readonly number[], size: number): string {
  // A stroke of no length has no square ends in a PDF.
  return squares.map((square) => `M${placeOf(square, size)}h.001`).join("");
}

function placeOf(square: number, size: number): string {
  return `${square % size} ${Math.floor(square / size)}`;
}

/** The items that each player has taken, painted over, and the steps that they last took. */
function tracks(recent: readonly CollectFrame[], { size, hauls }: CollectSetting): Markup[] {
  const taken = recent[recent.length - 1].map(({ score }, seat) => {
    const path = dots(hauls[seat].slice(0, score), size);
    return markup`<path class="cleared" d="${path}"/><path class="haul c${seat}" d="${path}"/>`;
  });
  const steps = hauls.map((_, seat) => {
    const path = recent.map((players) => placeOf(players[seat].square, size)).join("L");
    return markup`<path class="steps c${seat}" d="M${path}"/>`;
  });
  return [...taken, ...steps];
}

/** The players, side by side where they share a square. */
function pieces(players: CollectFrame, size: number): Markup[] {
  return [...new Set(players.map(({ square }) => square))].map((square) => {
    const row = Math.floor(square / size);
    const col = square % size;
    const here = players.map((player, seat) =>
      player.square === square && token(seat + 1, { seat, key: `player ${seat}` })
    );
    return markup`<div class="spot" title="row ${row}, column ${col}"
      style="left:${percent((col + 0.5) / size)};top:${percent((row + 0.5) / size)}">${here}</div>`;
  });
}
