import { EntryError, InputError } from "../../engine/errors.ts";
import type { InputFile, InputRow, Reading } from "../../engine/input_file.ts";
import { grouped, quote } from "../../engine/text.ts";
import { MAX_PLAYERS, type Roster, rosterOf } from "./plain/roster.ts";

/** A roster as the built-in game takes it. A `players.dat` may place the dragon too. */
export interface FileRoster extends Roster {
  /** The continent where the dragon starts. */
  readonly dragon?: number;
}

/** Reads a table of players, or the letters of a `players.dat`. */
export function readRoster(input: InputFile): Reading {
  const rows = input.table(["type"], ["name"]);
  return rows === undefined ? readLetters(input) : readTable(input, rows);
}

function readTable(input: InputFile, rows: readonly InputRow[]): Reading {
  const players = rows.map(({ cells: { type = "", name } }) => ({ type, name }));
  try {
    return { value: rosterOf(players), lines: rows.map(({ line }) => line) };
  } catch (error) {
    throw error instanceof EntryError ? input.fault(rows[error.entry].line, error.problem) : error;
  }
}

// The dragon is the entry after the last player.
function readLetters(input: InputFile): Reading {
  const lines: number[] = [];
  let types = "";
  let dragon: string | undefined;
  for (const { line, text } of input.list()) {
    for (const [token] of text.toUpperCase().matchAll(/\d+|[^\s,;]/gu)) {
      if (dragon === "" && /\d/.test(token)) dragon = token;
      else if (dragon !== undefined) {
        throw input.fault(line, `only one number may follow D, not ${quote(token)}.`);
      } else if (token === "A" || token === "H" || token === "D") {
        if (token === "D") dragon = "";
        else types += token;
        lines.push(line);
      } else {
        throw input.fault(
          line,
          `${quote(token)} in ${quote(text)} is not a player. A roster is the letters A and H, ` +
            `then optionally D and a continent, or a table with the column "type".`,
        );
      }
    }
  }
  if (dragon === "") {
    throw input.fault(lines.at(-1)!, "D must be followed by a continent's number.");
  }
  return { value: { types, dragon: dragon === undefined ? undefined : Number(dragon) }, lines };
}

/** Returns a legal roster in its canonical form. */
export function checkRoster(value: unknown): FileRoster {
  const { types, names, dragon } = Object(value) as Record<string, unknown>;
  if (typeof types !== "string") {
    throw new InputError(`A roster must be like { types: "AHHA" }, not ${quote(value)}.`);
  }
  const stranger = types.search(/[^AH]/);
  if (stranger >= 0) {
    throw fault(stranger, `a player's type must be A or H, not ${quote(types[stranger])}.`);
  }
  if (types.length > MAX_PLAYERS) {
    throw fault(MAX_PLAYERS, `a roster holds at most ${grouped(MAX_PLAYERS)} players.`);
  }
  if (names !== undefined && !isTextList(names, types.length)) {
    throw new InputError(`A roster's names must be one string a player, not ${quote(names)}.`);
  }
  if (dragon !== undefined && !(Number.isInteger(dragon) && Number(dragon) >= 0)) {
    throw fault(types.length, `the dragon's continent must be a number, not ${quote(dragon)}.`);
  }
  return {
    types,
    ...names?.some((name) => name !== "") && { names: [...names] },
    ...dragon !== undefined && { dragon: Number(dragon) },
  };
}

/** Refuses a roster whose dragon starts on a continent that does not exist. */
export function checkDragon({ types, dragon }: FileRoster, continents: number): void {
  if (dragon === undefined || dragon < continents) return;
  throw fault(
    types.length,
    `the dragon starts on continent ${dragon}, but the continents are 0 to ${continents - 1}.`,
  );
}

function isTextList(value: unknown, length: number): value is string[] {
  return Array.isArray(value) && value.length === length &&
    value.every((name) => typeof name === "string");
}

function fault(entry: number, problem: string): EntryError {
  return new EntryError(problem, { rule: "roster", entry });
}
