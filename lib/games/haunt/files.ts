// A team and a house as the built-in game takes them. It reads more than tables do, such as a team
// of one name a line, and so must check the type of each value itself.
import { EntryError, InputError } from "../../engine/errors.ts";
import type { InputFile, InputRow, Reading } from "../../engine/input_file.ts";
import { readWhole } from "../../engine/numbers.ts";
import { quote, suggestion } from "../../engine/text.ts";
import { EVIDENCE } from "./plain/evidence.ts";
import { checkHouse, type Door } from "./plain/house.ts";
import { checkTeam, deviceNamed, type Member } from "./plain/team.ts";

/** Reads a table of hunters, or one name a line. */
export function readTeam(input: InputFile): Reading {
  const rows = input.table(["name"], ["id", "device"]) ??
    input.list().map(({ line, text, isBare }) => ({ line, cells: { name: text }, isBare }));
  const stray = rows.find(({ cells, isBare }) => isBare && looksLikeRow(cells.name!));
  if (stray !== undefined) {
    throw input.fault(
      stray.line,
      `${quote(stray.cells.name)} looks like several cells. Start the file with a header such ` +
        "as name,id,device, or put the name in double quotes.",
    );
  }
  return { value: rows.map(({ cells }) => memberOf(cells)), lines: rows.map(({ line }) => line) };
}

/** A hunter from what was typed, not yet checked. Text that is no number stays text. */
export function memberOf({ name = "", id, device }: InputRow["cells"]): unknown {
  // 1.000 is one or a thousand, and a spreadsheet's 1.01235E+11 has lost digits.
  const number = id && !/\.\d{3}$|\..*e/i.test(id) ? readWhole(id) : undefined;
  return {
    name,
    id: number !== undefined && Number.isSafeInteger(Number(number))
      ? Number(number)
      : id || undefined,
    device: device || undefined,
  };
}

// A name may hold a comma, but beside an id, a device or their headings it is part of a table.
function looksLikeRow(text: string): boolean {
  const parts = text.split(/[,;\t]/).map((part) => part.replaceAll('"', "").trim());
  return parts.length > 1 &&
    parts.some((part) => /^(\d+|id|device)$/i.test(part) || deviceNamed(part));
}

/** Returns the legal team that a value is. */
export function teamFrom(value: unknown): readonly Member[] {
  if (!Array.isArray(value) || value.length === 0) {
    throw new InputError(`A team must be a list of hunters { name }, not ${quote(value)}.`);
  }
  return checkTeam(value.map((member, entry) => {
    const fault = (problem: string): Error => new EntryError(problem, { rule: "team", entry });
    const { name, id, device, ...rest } = Object(member) as Member;
    if (typeof name !== "string" || name === "") throw fault("a hunter needs a name.");
    const [stranger] = Object.keys(rest);
    if (stranger !== undefined) {
      throw fault(`a hunter has no ${quote(stranger)}. ${suggestion(stranger, ["id", "device"])}`);
    }
    if (id !== undefined && !(Number.isSafeInteger(id) && id >= 0)) {
      throw fault(`an id must be a whole number in digits, from 0 to 2^53 - 1, not ${quote(id)}.`);
    }
    if (device !== undefined && !(typeof device === "string" && deviceNamed(device))) {
      throw fault(`there is no device ${quote(device)}. ${suggestion(String(device), EVIDENCE)}`);
    }
    return { name, id, device };
  }));
}

/** Reads a table of doors. */
export function readHouse(input: InputFile): Reading {
  const rows = input.table(["from", "to"]);
  if (rows === undefined) {
    throw input.fault(input.list()[0].line, `a house needs a header with "from" and "to".`);
  }
  const value = rows.map(({ cells: { from = "", to = "" } }) => ({ from, to }));
  return { value, lines: rows.map(({ line }) => line) };
}

/** Returns the doors of the legal house that a value is. */
export function houseFrom(value: unknown): readonly Door[] {
  if (!Array.isArray(value) || value.length === 0) {
    throw new InputError(`A house must be a list of doors { from, to }, not ${quote(value)}.`);
  }
  const nameOf = (room: unknown): string => typeof room === "string" ? room : "";
  return checkHouse(value.map((door) => ({ from: nameOf(door?.from), to: nameOf(door?.to) })));
}
