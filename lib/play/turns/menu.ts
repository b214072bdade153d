// The legal moves as a person reads and types them.
import { printable, wrapped } from "../../engine/text.ts";
import { moveCell } from "../../engine/turns/moves.ts";

const WIDTH = 80;

// ASCII, with no space at either end. Few keyboards have a key for a suit of cards.
const TYPEABLE = /^[!-~](?:[ -~]*[!-~])?$/;

/** Lists some moves, and finds the one that an answer means. */
export class Menu {
  readonly #texts: readonly string[];
  /** Whether a move is typed as its number in the list, as some cannot be typed as they are. */
  readonly #isNumbered: boolean;

  constructor(moves: readonly unknown[]) {
    this.#texts = moves.map((move) => String(moveCell(move)));
    const isAwkward = (text: string, i: number): boolean =>
      typeof moves[i] === "object" || !TYPEABLE.test(text);
    // The number 1 and the text "1" are two moves that look the same.
    const areAlike = new Set(this.#texts).size < new Set(moves).size;
    this.#isNumbered = areAlike || this.#texts.some(isAwkward);
  }

  /** The list. */
  get lines(): string[] {
    if (this.#isNumbered) {
      const width = String(this.#texts.length).length;
      const items = this.#texts.map((text, i) =>
        `  ${String(i + 1).padStart(width)}. ${printable(text)}`
      );
      return ["Moves, by number:", ...items];
    }
    const texts = [...new Set(this.#texts)];
    const words = texts.map((text, i) => i < texts.length - 1 ? `${text},` : text);
    return wrapped(["Moves:", ...words], WIDTH);
  }

  /** The position of the move that an answer names. Capitals matter only where they tell moves apart. */
  find(answer: string): number | undefined {
    const texts = this.#texts;
    const typed = answer.trim();
    if (this.#isNumbered && /^\d+$/.test(typed)) {
      return Number(typed) - 1 in texts ? Number(typed) - 1 : undefined;
    }
    if (texts.includes(typed)) return texts.indexOf(typed);
    const near = new Set(texts.filter((text) => folded(text) === folded(typed)));
    return near.size === 1 ? texts.findIndex((text) => near.has(text)) : undefined;
  }
}

function folded(text: string): string {
  return text.normalize().toLowerCase().replace(/\s+/g, " ");
}
