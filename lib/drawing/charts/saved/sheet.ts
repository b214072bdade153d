// The sheet that a saved picture is drawn on, from the top down. It uses only SVG's attributes, as
// the programs that set papers know little CSS.
import { printable } from "../../../engine/text.ts";
import { type Content, type Markup, markup } from "../../markup.ts";
import { COLOURS } from "../colours.ts";
import { type Look, SYMBOLS } from "../layout.ts";

/** The fonts of a picture. The first two have the same widths. */
export const FONTS = "Arial, Helvetica, sans-serif";

/** Where the room for drawing starts and ends, in pixels. */
export const LEFT = 20;
export const RIGHT = 620;

/** The height of a line of ordinary text. */
export const LINE = 17;

/** The colours of text and axes, of notes, and of the grid. */
export const INK = "#1a1a1a";
export const SOFT = "#555555";
export const GRID = "#e2e2e2";

const SIZE = 13;
const MARGIN = 16;

const SHAPES: Readonly<Record<typeof SYMBOLS[number], string>> = {
  circle: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  square: "M-3.6-3.6h7.2v7.2h-7.2z",
  triangle: "M0-5.6l5 8.6h-10z",
  diamond: "M0-5.6l4.2 5.6-4.2 5.6-4.2-5.6z",
  cross: "M-1.6-4.8h3.2v3.2h3.2v3.2h-3.2v3.2h-3.2v-3.2h-3.2v-3.2h3.2z",
  star: "M0-6.4l1.5 4.4h4.6l-3.7 2.8 1.4 4.4-3.8-2.7-3.8 2.7 1.4-4.4-3.7-2.8h4.6z",
};

/** How text is set. */
export interface Font {
  readonly size?: number;
  readonly isBold?: boolean;
}

/** How wide a text is in a CSS font, in pixels. */
export type Ruler = (text: string, font: string) => number;

/** Where text goes. `y` is the middle of its line. */
interface Placed extends Font {
  readonly x: number;
  readonly y: number;
  readonly anchor?: "start" | "middle" | "end";
  readonly fill?: string;
  /** Whether it reads upwards. */
  readonly isTurned?: boolean;
}

/** A picture that is being drawn. */
export class Sheet {
  /** Where the next thing goes. */
  y = MARGIN;
  readonly #ruler: Ruler;
  readonly #parts: Content[] = [];

  constructor(ruler: Ruler) {
    this.#ruler = ruler;
  }

  /** Draws some SVG. */
  add(content: Content): void {
    this.#parts.push(content, "\n");
  }

  /** How wide a text is. */
  widthOf(text: string, { size = SIZE, isBold }: Font = {}): number {
    return this.#ruler(forXml(text), `${isBold ? "bold " : ""}${size}px ${FONTS}`);
  }

  /** A text as lines of at most that width. A word that is wider is cut between its letters. */
  wrap(text: string, { width, ...font }: Font & { width: number }): string[] {
    const fits = (line: string): boolean => this.widthOf(line.trimEnd(), font) <= width;
    const letters = new Intl.Segmenter();
    const pieces = text.split(/(?<=[ +_])/).flatMap((word) =>
      fits(word) ? [word] : Array.from(letters.segment(word), ({ segment }) => segment)
    );
    const lines = [""];
    for (const piece of pieces) {
      if (lines.at(-1) === "" || fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trimEnd());
  }

  /** Writes one line. */
  write(text: string, placed: Placed): void {
    const { x, y, size = SIZE, isBold, anchor = "start", fill = INK, isTurned } = placed;
    const turn = isTurned && markup` transform="rotate(-90 ${px(x)} ${px(y)})"`;
    const weight = isBold && markup` font-weight="bold"`;
    this.add(
      markup`<text x="${px(x)}" y="${px(y + size * 0.35)}" font-size="${size}"
        text-anchor="${anchor}" fill="${fill}"${weight}${turn}>${forXml(text)}</text>`,
    );
  }

  /** Writes a text in as many lines as it needs between two edges, and moves down past it. */
  paragraph(
    text: string,
    { from = LEFT, to = RIGHT, ...style }: Omit<Placed, "x" | "y"> & { from?: number; to?: number },
  ): void {
    const height = (style.size ?? SIZE) * LINE / SIZE;
    const x = style.anchor === "middle" ? (from + to) / 2 : from;
    for (const line of this.wrap(text, { ...style, width: to - from })) {
      this.write(line, { ...style, x, y: this.y + height / 2 });
      this.y += height;
    }
  }

  /** Writes the label of a vertical axis that starts here, and returns the x at which it ends. */
  sideLabel(text: string, height: number): number {
    const lines = this.wrap(text, { width: height });
    for (const [i, line] of lines.entries()) {
      const x = LEFT + (i + 0.5) * LINE;
      this.write(line, { x, y: this.y + height / 2, anchor: "middle", isTurned: true });
    }
    return LEFT + lines.length * LINE + 6;
  }

  /** Draws the lines of a path. */
  stroke(path: string, { colour, width = 1 }: { colour: string; width?: number }): void {
    if (path === "") return;
    this.add(markup`<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`);
  }

  /** Fills a rectangle. */
  box({ x, y, width, height }: Record<"x" | "y" | "width" | "height", number>, fill: string): void {
    this.add(
      markup`<rect x="${px(x)}" y="${px(y)}" width="${px(width)}" height="${px(height)}"
        fill="${fill}"/>`,
    );
  }

  /** Draws a series' symbol. */
  symbol(look: Look, { x, y }: { x: number; y: number }): void {
    this.add(
      markup`<path transform="translate(${px(x)} ${px(y)})" d="${SHAPES[SYMBOLS[look.symbol]]}"
        fill="${colourOf(look)}"/>`,
    );
  }

  /** All that was drawn, on white. */
  finish(title: string): { svg: Markup; width: number; height: number } {
    const width = RIGHT + LEFT;
    const height = Math.ceil(this.y + MARGIN);
    const svg = markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
      viewBox="0 0 ${width} ${height}" font-family="${FONTS}" stroke-linecap="round"
      stroke-linejoin="round"><title>${forXml(title)}</title>
      <rect width="${width}" height="${height}" fill="#ffffff"/>${this.#parts}</svg>`;
    return { svg, width, height };
  }
}

/** A series' colour on white. */
export function colourOf({ colour }: Pick<Look, "colour">): string {
  return COLOURS[colour].onLight;
}

/** A length as it is written. */
export function px(length: number): number {
  return Math.round(length * 100) / 100;
}

// A single character that XML forbids would make the whole file unreadable.
function forXml(text: string): string {
  return printable(text).toWellFormed().replace(/[\ufffe\uffff]/g, "\ufffd");
}
