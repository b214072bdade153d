// Draws a game with turns for a person: what their seat may see, and the moves that they can pick.
import type { Measures } from "../../engine/data.ts";
import { shown } from "../../engine/text.ts";
import { moveCell } from "../../engine/turns/moves.ts";
import type { PersonsTurn } from "../../engine/turns/people.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import type { Drawing } from "../../drawing/view.ts";
import type { FrameLayout, PackedFrame } from "../../page/frames/data.ts";
import { drawLegend, drawWorld, type Overlay } from "../../page/frames/draw.ts";
import { STYLE } from "../../page/frames/style.ts";
import { shownMeasure } from "../../page/words.ts";
import { choosing } from "./run.ts";

const LONGEST_FIELD = 2_000;

/** A game after one of its moves, as the person in one seat may see it. */
export interface Table {
  readonly seat: number;
  readonly turn?: PersonsTurn;
  readonly isOver: boolean;
  /** The picture, or else the seat's view as plain data. */
  readonly world?: PackedFrame;
  readonly data?: unknown;
  /** For each cell of the picture, the position of its move among the turn's, or -1. */
  readonly cellMoves?: readonly number[];
  /** Only once the game is over, as they may give away what is hidden. */
  readonly measures?: Measures;
  readonly status: string;
  /** How much news there has been, and how many moves people have made. */
  readonly newsCount: number;
  readonly movesCount: number;
}

/** Where a table stands in its game. */
interface Context {
  readonly tick: number;
  /** Whether its person has not yet said that nobody else is looking. */
  readonly isCovered: boolean;
  /** The people's moves that led here, and the tick at which the last was picked. */
  readonly moves: readonly string[];
  readonly undoTick?: number;
  readonly space: FrameLayout;
}

/** The picture of a table, and its buttons. A move that a cell makes has no other button. */
export function drawTable(table: Table, context: Context): { drawing: Drawing; offers: Markup } {
  const { seat, turn, world, data, cellMoves = [], measures } = table;
  const { tick, isCovered, moves, undoTick, space } = context;
  const labelOf = (move: number): string => shown(moveCell(turn!.moves[move]));
  const picking = (move: number): Markup =>
    choosing({ moves: [...moves, move].join("."), tick: `${tick + 1}` }, `move ${labelOf(move)}`);
  const overlay: Overlay = ({ x, y }) => {
    const cell = world!.cells.slice(0, y).reduce((sum, { length }) => sum + length, x);
    const move = cellMoves[cell] ?? -1;
    if (move < 0) return undefined;
    // The Tab key stops once at each move, however many cells make it.
    const isStop = cellMoves.indexOf(move) === cell;
    return markup`<button class="cell" ${picking(move)} aria-label="Play ${labelOf(move)}"
      ${!isStop && markup`tabindex="-1" aria-hidden="true"`}></button>`;
  };
  const sight = isCovered
    ? markup`<p class="hand-over">${
      turn && markup`<button ${choosing({ viewer: `${seat + 1}` }, "hand over")}>Player ${seat + 1},
        press here when only you can see the screen</button>`
    }</p>`
    : world
    ? drawWorld(world, space, { overlay: cellMoves.length > 0 ? overlay : undefined })
    : drawData(data);
  const title = table.isOver || isCovered ? "The game" : `What player ${seat + 1} sees`;
  const stage = markup`<section class="card"><header><h2>${title}</h2>
    <ul class="legend">${world && !isCovered && drawLegend(world, space)}</ul></header>
    <div class="scroller picture world">${sight}</div></section>`;
  const aside = measures && markup`<section class="card"><header><h2>Measures</h2></header>
    <dl class="facts">${
    Object.entries(measures).map(([name, value]) => fact(name, shownMeasure(value)))
  }</dl>
    </section>`;

  const buttons = [...isCovered ? [] : turn?.moves.keys() ?? []]
    .filter((move) => !cellMoves.includes(move))
    .map((move) => markup`<button ${picking(move)}>${labelOf(move)}</button>`);
  const undoing = choosing({ moves: moves.slice(0, -1).join("."), tick: `${undoTick}` }, "undo");
  const hasCells = !isCovered && cellMoves.some((move) => move >= 0);
  const offers = markup`<div class="pills moves">${buttons}
    ${hasCells && markup`<p>Click the picture to move.</p>`}
    <button class="undo" ${undoTick === undefined ? "disabled" : undoing}>Undo</button></div>`;
  return { drawing: { style: STYLE, stage, aside, draw: () => ({}) }, offers };
}

function drawData(data: unknown): Markup {
  const isRecord = Object(data) === data && !(Symbol.iterator in Object(data));
  const fields = Object.entries(isRecord ? data as object : { view: data });
  const asList = (_key: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
  const facts = fields.map(([name, value]) =>
    fact(name, shown(JSON.stringify(value, asList) ?? "", LONGEST_FIELD))
  );
  return markup`<dl class="facts">${facts}</dl>`;
}

function fact(name: string, value: string): Markup {
  return markup`<div><dt>${name}</dt><dd>${value}</dd></div>`;
}
