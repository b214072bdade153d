// A game's frame or view as lines of a terminal.
import { isContainer, isTypedArray } from "../../engine/plain_data.ts";
import { type Paint, printable, type Style } from "../../engine/text.ts";
import type { Kind, PackedFrame, PackedPoint } from "../../page/frames/data.ts";
import { FrameReader } from "../../page/frames/frame_reader.ts";
import type { Sight } from "../../page/turns/shown.ts";

const EMPTY = ".";

const STYLES: Readonly<Record<string, Style | undefined>> = {
  blue: "blue",
  orange: "yellow",
  green: "green",
  pink: "magenta",
  yellow: "yellow",
  purple: "magenta",
  teal: "cyan",
  grey: "dim",
  red: "red",
};

const GRAPHEMES = new Intl.Segmenter();
const WIDE =
  /\p{Emoji_Presentation}|\ufe0f|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** What a cell holds. */
interface Mark {
  readonly text: string;
  readonly kind?: Kind;
}

/** The lines that show a sight of the game with that name. They can be read without colour. */
export function drawSight(sight: Sight, { game, paint }: { game: string; paint: Paint }): string[] {
  if ("view" in sight) return drawView(sight.view);
  const reader = new FrameReader(game);
  const frame = reader.read(sight.frame);
  const { kinds } = reader;
  const { grid, listed } = placePoints(frame);
  const lines = [
    ...drawGrid(grid, { kinds, paint }),
    ...listed.map((at) => `${nameOf(frame, at)}: ${describePoint(frame.points[at], kinds)}`),
  ];
  const links = frame.links.map((ends) => ends.map((end) => nameOf(frame, end)).join("-"));
  return links.length > 0 ? [...lines, `links: ${links.join(", ")}`] : lines;
}

/** Puts each point that has a cell to itself into that cell. The others are `listed`, by position. */
function placePoints(frame: PackedFrame): { grid: PackedFrame; listed: number[] } {
  const cells = frame.cells.map((row) => [...row]);
  const labels = cells.map((_, y) => [...frame.labels[y] ?? []]);
  const crowds = Map.groupBy(frame.points, ([x, y]) => `${x},${y}`);
  const listed: number[] = [];
  frame.points.forEach(([x, y, kind, _heading, label], at) => {
    const hasCell = cells[y!]?.[x!] !== undefined && crowds.get(`${x},${y}`)!.length === 1;
    if (!hasCell || frame.links.length > 0) return void listed.push(at);
    cells[y!][x!] = kind;
    if (label !== "" || kind === null) labels[y!][x!] = label || "*";
  });
  return { grid: { ...frame, cells, labels }, listed };
}

function drawView(view: unknown): string[] {
  if (!isContainer(view) || Array.isArray(view)) return [printable(spell(view))];
  return Object.entries(view).map(([key, value]) => printable(`${key}: ${spell(value)}`));
}

function spell(value: unknown): string {
  if (typeof value === "string") return value;
  return JSON.stringify(value, (_, part) => isTypedArray(part) ? Array.from(part) : part);
}

function drawGrid(
  { cells, shades, labels }: PackedFrame,
  { kinds, paint }: { kinds: readonly Kind[]; paint: Paint },
): string[] {
  const symbols = symbolsOf(kinds);
  const lettered = new Set<number>();
  const marks = cells.map((row, y) =>
    row.map((at, x): Mark => {
      const label = labels[y]?.[x] ?? (at === null ? shades[y]?.[x]?.toString() : undefined);
      const kind = at === null || kinds[at].colour === "none" ? undefined : kinds[at];
      if (label !== undefined || kind === undefined) return { text: label ?? EMPTY, kind };
      lettered.add(at!);
      return { text: symbols[at!], kind };
    })
  );
  const shown = withKindsTold(marks);
  const widths: number[] = [];
  for (const row of shown) {
    row.forEach(({ text }, x) => widths[x] = Math.max(widths[x] ?? 0, widthOf(text)));
  }
  const gap = widths.some((width) => width > 2) ? "  " : " ";
  const lines = shown.map((row) =>
    row.map(({ text, kind }, x) => {
      const style = kind && STYLES[kind.colour];
      return (style ? paint(style, text) : text) + " ".repeat(widths[x] - widthOf(text));
    }).join(gap).trimEnd()
  );
  const key = [...lettered].filter((at) => symbols[at] !== kinds[at].name)
    .map((at) => `${symbols[at]} ${kinds[at].name}`);
  return key.length > 0 ? [...lines, `(${key.join(", ")})`] : lines;
}

/** Each kind's first letter, or its whole name where that would not tell it from another. */
function symbolsOf(kinds: readonly Kind[]): string[] {
  const initials = kinds.map(({ name }) => [...name][0]);
  return kinds.map(({ name }, at) => {
    const isClear = initials.filter((initial) => initial === initials[at]).length === 1;
    return isClear && name.length > 3 ? initials[at] : name;
  });
}

/** Two kinds may share a label, as both sides' kings do. Then only their colours would differ. */
function withKindsTold(marks: readonly Mark[][]): Mark[][] {
  const byText = Map.groupBy(marks.flat().filter(({ kind }) => kind), ({ text }) => text);
  const isAmbiguous = [...byText.values()]
    .some((alike) => alike.some(({ kind }) => kind !== alike[0].kind));
  return marks.map((row) =>
    row.map(({ text, kind }) => ({
      text: isAmbiguous && kind ? `${kind.name}:${text}` : text,
      kind,
    }))
  );
}

/** The columns that a text takes: two for an emoji or an East Asian sign, and none for an accent. */
function widthOf(text: string): number {
  const signs = Array.from(GRAPHEMES.segment(text), ({ segment }) => WIDE.test(segment) ? 2 : 1);
  return signs.reduce((sum, width) => sum + width, 0);
}

function nameOf({ points }: PackedFrame, at: number): string {
  const [, , , , label] = points[at];
  return label || `#${at}`;
}

function describePoint([x, y, kind]: PackedPoint, kinds: readonly Kind[]): string {
  const name = kind === null ? "point" : kinds[kind].name;
  return x === null ? name : `${name} at ${x}, ${y}`;
}
