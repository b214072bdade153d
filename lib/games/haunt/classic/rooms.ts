import { InputError } from "../../../engine/errors.ts";
import { quote } from "../../../engine/text.ts";
import type { House } from "../plain/house.ts";
import { classicText } from "./format.ts";

/** Finds a house's rooms by the names that classic logs give them. */
export class ClassicRooms {
  /** The most commas in a name. Classic logs do not quote, so each makes a row a field longer. */
  readonly mostCommas: number;
  readonly #asWritten = new Map<string, number>();
  readonly #asResaved = new Map<string, number>();

  constructor({ rooms }: House) {
    this.mostCommas = Math.max(...rooms.map((name) => name.split(",").length - 1));
    rooms.forEach((name, room) => {
      const text = classicText(name);
      const twin = this.#asWritten.get(text);
      if (twin !== undefined) {
        throw new InputError(
          `Classic logs cannot tell the rooms ${quote(rooms[twin])} and ${quote(name)} apart. ` +
            "Rename one of them.",
        );
      }
      this.#asWritten.set(text, room);
      this.#asResaved.set(bare(text), room);
    });
  }

  /** A room's number, if the house has it. */
  find(text: string): number | undefined {
    return this.#asWritten.get(text) ?? this.#asResaved.get(bare(text));
  }
}

// Without what a spreadsheet adds or drops: each cell's leading `'` and spaces, and padding.
function bare(text: string): string {
  const cells = text.split(/[,;\t]/).map((cell) => cell.replace(/^\s*'/, "").trim());
  return cells.filter(Boolean).join();
}
