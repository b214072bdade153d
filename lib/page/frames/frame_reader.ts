import { PluginError } from "../../engine/errors.ts";
import type { Frame, FramePoint } from "../../engine/picture.ts";
import { counted, grouped, quote, shown, suggestion } from "../../engine/text.ts";
import {
  COLOURS,
  type FrameLayout,
  type Kind,
  type PackedFrame,
  type PackedPoint,
} from "./data.ts";
import { type Forces, placeNodes } from "./network.ts";

const FIELDS = ["cells", "width", "height", "points", "links", "legend"];
const MOST = { cells: 250_000, points: 20_000, links: 100_000, kinds: 64 };
/** A grid with no more columns and rows than this, and no points, has room for text. */
const BOARD_SIDE = 20;
/** A longer name of the legend is shown by its colour alone. */
const LONGEST_SYMBOL = 3;
const LONGEST_LABEL = 40;
const LONGEST_POINT_LABEL = 8;

/** How a run is coloured. */
export interface Colouring {
  /** The colours that kinds had in other runs, which they keep if they can. This run adds to it. */
  readonly colours?: Map<string, string>;
}

/** How to read a run's frames. */
interface ReaderOptions extends Colouring {
  /** Whether its game has turns. A small grid is then a board even while it is empty. */
  readonly hasTurns?: boolean;
}

/** Checks a run's frames, which a user's code made, and turns them into the page's data. */
export class FrameReader {
  readonly #game: string;
  readonly #forces?: Forces;
  readonly #colours: Map<string, string>;
  readonly #hasTurns: boolean;
  readonly #space: FrameLayout = {
    kinds: [],
    bounds: { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
  };
  readonly #kinds = new Map<string, number>();
  /** The names in the legend of the frame that is being read. */
  #legend?: string[];
  /** The most nodes without places, and the fullest list of links between such nodes. */
  readonly #network = { nodes: 0, links: [] as PackedFrame["links"] };

  /** The forces are needed only for the `space` of a network. */
  constructor(game: string, forces?: Forces, options: ReaderOptions = {}) {
    this.#game = game;
    this.#forces = forces;
    this.#colours = options.colours ?? new Map();
    this.#hasTurns = options.hasTurns ?? false;
  }

  /** The kinds that the frames so far have had. */
  get kinds(): readonly Kind[] {
    return this.#space.kinds;
  }

  /** What the frames so far share. A network is laid out again only if it has gained nodes. */
  get space(): FrameLayout {
    if (this.#network.nodes > (this.#space.places?.length ?? 0)) {
      this.#space.places = placeNodes(this.#network, this.#forces!);
    }
    for (const [x, y] of this.#space.places ?? []) this.#takeIn(x, y);
    if (this.#space.bounds.left === Infinity) this.#takeIn(0, 0);
    return this.#space;
  }

  /** The next frame. */
  read(frame: Frame): PackedFrame {
    if (frame?.cells === undefined && frame?.points === undefined) {
      throw this.#fault("must be an object with cells or points", frame);
    }
    const stranger = Object.keys(frame).find((key) => !FIELDS.includes(key));
    if (stranger !== undefined) {
      throw this.#fault(`has no field ${quote(stranger)}. ${suggestion(stranger, FIELDS)}`);
    }
    for (const side of ["width", "height"] as const) {
      const length = frame[side] === undefined ? 1 : frame[side];
      if (!Number.isFinite(length) || length <= 0) {
        throw this.#fault(`needs a ${side} above 0`, length);
      }
    }
    this.#readLegend(frame);
    if (frame.cells === undefined && frame.width !== undefined) {
      this.#takeIn(0, 0);
      this.#takeIn(frame.width, frame.height ?? frame.width);
    }
    const grid = this.#readGrid(frame);
    const mayLackPlace = frame.links !== undefined;
    const points = this.#list(frame.points, "points")
      .map((point, i) => this.#readPoint(point, { name: `points[${i}]`, mayLackPlace }));
    const links = this.#list(frame.links, "links").map((link, i) => {
      const isPoint = (end: number): boolean => Number.isInteger(end) && end in points;
      if (link?.length === 2 && isPoint(link[0]) && isPoint(link[1])) {
        return [link[0], link[1]] as const;
      }
      throw this.#fault(
        `needs links[${i}] to be two positions in its ${counted(points.length, "point")}`,
        link,
      );
    });
    if (points.some(([x]) => x === null)) {
      this.#network.nodes = Math.max(this.#network.nodes, points.length);
      if (links.length >= this.#network.links.length) this.#network.links = links;
    }
    return { ...grid, points, links };
  }

  #readLegend({ legend }: Frame): void {
    this.#legend = undefined;
    if (legend === undefined) return;
    if (typeof legend !== "object" || legend === null || Array.isArray(legend)) {
      throw this.#fault('needs a legend such as { empty: "none", tree: "green" }', legend);
    }
    for (const [name, colour] of Object.entries(legend)) {
      if (!Object.hasOwn(COLOURS, colour)) {
        const known = suggestion(String(colour), Object.keys(COLOURS));
        throw this.#fault(`gives ${quote(name)} the unknown colour ${quote(colour)}. ${known}`);
      }
      this.#addKind(name, colour);
    }
    this.#legend = Object.keys(legend);
  }

  #readGrid(frame: Frame): Pick<PackedFrame, "cells" | "shades" | "labels"> {
    const rows = this.#rowsOf(frame);
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    const isBoard = frame.points === undefined && Math.max(width, rows.length) <= BOARD_SIDE;
    const shades: (number | null)[][] = [];
    const labels: string[][] = [];
    if (width > 0) {
      this.#takeIn(-0.5, -0.5);
      this.#takeIn(width - 0.5, rows.length - 0.5);
    }
    const cells = rows.map((row, y) =>
      row.map((cell, x) => {
        const where = (): string => `the cell in row ${y}, column ${x}`;
        const { kind, shade, label } = this.#readCell(cell, { where, isBoard });
        if (shade !== undefined) (shades[y] ??= [])[x] = shade;
        if (label !== "") (labels[y] ??= [])[x] = shown(label, LONGEST_LABEL);
        return kind;
      })
    );
    this.#space.isBoard ||= labels.length > 0 || this.#hasTurns && isBoard && width > 0;
    return { cells, shades, labels };
  }

  /** A cell is shaded or of a kind. On a board it may be written in as well, or instead. */
  #readCell(
    cell: unknown,
    { where, isBoard }: { where: () => string; isBoard: boolean },
  ): { kind: number | null; shade?: number; label: string | number } {
    const isObject = typeof cell === "object" && cell !== null;
    if (isObject && !("kind" in cell || "label" in cell)) {
      throw this.#fault(`needs ${where()} to be a number, text or { kind, label }`, cell);
    }
    const { kind, label }: FramePoint = isObject ? cell : { kind: cell as string };
    const labelOr = (text: string | number): string | number =>
      isBoard ? this.#label(label ?? text, where) : "";
    if (Number.isFinite(kind) && this.#legend === undefined) {
      const shade = this.#shade(kind as number);
      return { kind: null, shade, label: labelOr(shade) };
    }
    const isText = isBoard && typeof cell === "string";
    if (isText && !this.#legend?.includes(cell)) return { kind: null, label: cell };
    const symbol = isText && cell.length <= LONGEST_SYMBOL ? cell : "";
    return { label: labelOr(symbol), kind: this.#kindOf(kind, where) };
  }

  #rowsOf({ cells, width: given, height }: Frame): unknown[][] {
    const list = this.#list<unknown>(cells, "cells");
    if (list.length === 0 || isList(list[0])) {
      const rows = list.map((row) => this.#list(row as ArrayLike<unknown>, "cells"));
      this.#limit(rows.reduce((count, row) => count + row.length, 0), "cells");
      return rows;
    }
    const width = given ?? Math.sqrt(list.length);
    if (given === undefined && !Number.isInteger(width)) {
      throw this.#fault(
        `has ${grouped(list.length)} cells, which make no square, so it needs a width.`,
      );
    }
    const count = list.length / width;
    if (!Number.isInteger(width) || !Number.isInteger(count) || count !== (height ?? count)) {
      const sides = `a width of ${quote(width)}${height ? ` and a height of ${height}` : ""}`;
      throw this.#fault(
        `has ${grouped(list.length)} cells, which do not fill a grid with ${sides}.`,
      );
    }
    return Array.from({ length: count }, (_, y) => list.slice(y * width, (y + 1) * width));
  }

  #readPoint(
    point: FramePoint,
    { name, mayLackPlace }: { name: string; mayLackPlace: boolean },
  ): PackedPoint {
    if (typeof point !== "object" || point === null || isList(point)) {
      throw this.#fault(`needs ${name} to be an object such as { x, y }`, point);
    }
    const hasPlace = !mayLackPlace || point.x !== undefined || point.y !== undefined;
    const [x, y, heading] = (["x", "y", "heading"] as const).map((key) => {
      const value = point[key];
      const isNeeded = key === "heading" ? value !== undefined : hasPlace;
      if (!isNeeded || Number.isFinite(value)) return value ?? null;
      throw this.#fault(`needs ${name}.${key} to be a finite number`, value);
    });
    if (hasPlace) this.#takeIn(x!, y!);
    const kind = this.#kindOf(point.kind, () => name);
    if (kind !== null) this.#space.kinds[kind].isPoint = true;
    if (kind !== null && heading !== null) this.#space.kinds[kind].hasHeading = true;
    const degrees = heading && Math.round(heading * 180 / Math.PI);
    return [
      x && rounded(x),
      y && rounded(y),
      kind,
      degrees,
      shown(this.#label(point.label ?? "", () => name), LONGEST_POINT_LABEL),
    ];
  }

  #kindOf(kind: unknown, where: () => string): number | null {
    if (kind === undefined || kind === null || kind === "") return null;
    const legend = this.#legend;
    if (typeof kind !== "string" && typeof kind !== "boolean" && !Number.isFinite(kind)) {
      throw this.#fault(`needs the kind of ${where()} to be text or a finite number`, kind);
    }
    if (legend === undefined) return this.#addKind(String(kind));
    const name = typeof kind === "string" ? kind : legend[Number(kind)];
    if (legend.includes(name)) return this.#kinds.get(name)!;
    const known = legend.map((name, i) => `${i} or ${quote(name)}`).join(", ");
    throw this.#fault(`gives ${where()} the kind ${quote(kind)}, but its legend has ${known}.`);
  }

  #label(label: unknown, where: () => string): string | number {
    if (typeof label === "string" || typeof label === "number") return label;
    throw this.#fault(`needs the label of ${where()} to be text or a number`, label);
  }

  #addKind(name: string, colour?: string): number {
    const { kinds } = this.#space;
    if (!this.#kinds.has(name)) {
      this.#limit(kinds.length + 1, "kinds");
      this.#kinds.set(name, kinds.length);
      kinds.push({ name: shown(name), colour: colour ?? this.#colourFor(name) });
    }
    return this.#kinds.get(name)!;
  }

  #colourFor(name: string): string {
    const { kinds } = this.#space;
    const usable = Object.keys(COLOURS).filter((colour) => colour !== "none");
    const given = new Set(this.#colours.values());
    const colour = [this.#colours.get(name), ...usable.filter((one) => !given.has(one)), ...usable]
      .find((one) => one !== undefined && kinds.every(({ colour }) => colour !== one)) ??
      usable[kinds.length % usable.length];
    this.#colours.set(name, colour);
    return colour;
  }

  #shade(value: number): number {
    const shade = rounded(value);
    const range = this.#space.shades ??= [shade, shade];
    [range[0], range[1]] = [Math.min(range[0], shade), Math.max(range[1], shade)];
    return shade;
  }

  #takeIn(x: number, y: number): void {
    const { bounds } = this.#space;
    [bounds.left, bounds.right] = [Math.min(bounds.left, x), Math.max(bounds.right, x)];
    [bounds.top, bounds.bottom] = [Math.min(bounds.top, y), Math.max(bounds.bottom, y)];
  }

  #list<T>(list: ArrayLike<T> | undefined = [], what: keyof typeof MOST): T[] {
    if (!isList(list)) throw this.#fault(`needs its ${what} in an array`, list);
    this.#limit(list.length, what);
    return Array.from(list);
  }

  #limit(count: number, what: keyof typeof MOST): void {
    if (count <= MOST[what]) return;
    throw this.#fault(
      `has ${grouped(count)} ${what}, but a replay draws at most ${grouped(MOST[what])}.`,
    );
  }

  #fault(problem: string, ...given: [value?: unknown]): PluginError {
    const ending = given.length === 0 ? "" : `, not ${quote(given[0])}.`;
    return new PluginError(`The frame of ${this.#game} ${problem}${ending}`);
  }
}

function isList(value: unknown): boolean {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(5));
}
