import type { Direction } from "../engine/keyboard.ts";

/** A step for the person in a seat, from 0. */
export interface KeyMove {
  readonly seat: number;
  readonly move: Direction;
}

/** What a key asks for. */
export type Key = KeyMove | "pause" | "rematch" | "quit" | "interrupt";

/** The names of each person's keys. A lone player has both sets. */
export function keyNames(humans: number): string[] {
  return humans === 1 ? ["Arrows or W A S D"] : ["Arrow keys", "W A S D"];
}

const ESCAPE = "\x1b";
const BELL = "\x07";
const CTRL_C = "\x03";
const CTRL_Z = "\x1a";

const LETTERS: Readonly<Record<string, Key>> = {
  w: { seat: 1, move: "up" },
  a: { seat: 1, move: "left" },
  s: { seat: 1, move: "down" },
  d: { seat: 1, move: "right" },
  p: "pause",
  q: "quit",
  r: "rematch",
  [CTRL_Z]: "pause",
};
const ARROWS: Readonly<Record<string, Direction>> = { A: "up", B: "down", C: "right", D: "left" };

// These describe what follows an escape. An arrow is `[A` or, in application mode, `OA`; with
// Shift, Alt or Ctrl it has parameters: `[1;5A`.
const ARROW = /^[[O](?:\d+(?:;\d+)?)?([A-D])$/;
// The starts of a control sequence, a function key of the Linux console and an old mouse report.
const UNFINISHED = /^(?:[[O][ -?]*|\[\[|\[M.{0,2})$/s;
// A terminal's answers that hold free text. A bell or another escape ends them.
const TEXT_START = /^[\]P_^X]/;

/** A letter this soon after an escape was typed with Alt; a later one follows the Esc key. */
const CHORD_MS = 100;
/** Alt with `]` looks like the start of a text that never ends, so a text gets only this long. */
const TEXT_MS = 1_000;
const LONGEST_SEQUENCE = 64;

/** Turns a terminal's bytes into keys, however the reads split them. */
export class KeyReader {
  /** What has followed the escape, while a sequence is under way. */
  #sequence?: string;
  #escapedMs = 0;

  /** The keys that these bytes complete. Any other key or sequence is skipped whole. */
  read(bytes: Uint8Array, nowMs: number): Key[] {
    return [...bytes].flatMap((byte) => this.#next(String.fromCharCode(byte), nowMs) ?? []);
  }

  #next(character: string, nowMs: number): Key | undefined {
    const before = this.#sequence;
    const waitedMs = nowMs - this.#escapedMs;
    this.#sequence = undefined;
    if (character === CTRL_C) return "interrupt";
    if (character === ESCAPE) {
      this.#sequence = "";
      this.#escapedMs = nowMs;
      return undefined;
    }
    const letter = LETTERS[character.toLowerCase()];
    if (before === undefined) return letter;

    const sequence = before.slice(0, LONGEST_SEQUENCE) + character;
    if (TEXT_START.test(sequence) && waitedMs <= TEXT_MS) {
      if (character !== BELL) this.#sequence = sequence;
      return undefined;
    }
    // No time limit here: on a slow link, the late `A` of an arrow must not steer player 2.
    if (UNFINISHED.test(sequence)) {
      this.#sequence = sequence;
      return undefined;
    }
    const arrow = ARROW.exec(sequence);
    if (arrow !== null) return { seat: 0, move: ARROWS[arrow[1]] };
    return UNFINISHED.test(before) || waitedMs <= CHORD_MS ? undefined : letter;
  }
}
