import { EntryError, InputError } from "../../engine/errors.ts";
import type { InputFile, InputRow, Reading } from "../../engine/input_file.ts";
import { quote, suggestion } from "../../engine/text.ts";
import { readWhole } from "../../engine/numbers.ts";
import { EVIDENCE, type Evidence } from "./evidence.ts";

/** The ghost's id in every log. */
export const GHOST_ID = 68057;

/** The most hunters in a team. */
export const MAX_HUNTERS = 256;

// Words that tell a device as surely as the name of its evidence does.
const DEVICE_WORDS: Readonly<Record<Evidence, RegExp>> = {
  emf: /\b(emf|electromagnetic)\b/,
  orbs: /\b(orbs|orb \w+|video)\b/,
  radio: /\b(radio|spirit box)\b/,
  temp: /\b(temp|temperature|thermal|thermometer)\b/,
  prints: /\b((finger)?prints?|uv|ultraviolet)\b/,
  writing: /\b(writing|(note)?book|journal)\b/,
  infrared: /\b(infrared|ir)\b/,
};

/** The one device that a name such as `temp` or `Thermal scanner` means, if it means one. */
export function deviceNamed(name: string): Evidence | undefined {
  const words = name.toLowerCase().replace(/[\s_]+/g, " ").trim();
  if (!/^[a-z]+( [a-z]+){0,2}$/.test(words)) return undefined;
  const meant = EVIDENCE.filter((device) => DEVICE_WORDS[device].test(words));
  return meant.length === 1 ? meant[0] : undefined;
}

/** One hunter of a team. */
export interface Member {
  /** The name. */
  readonly name: string;
  /** The id in logs; by default the hunter's position, from 1. */
  readonly id?: number;
  /** The first device; by default it is drawn. */
  readonly device?: Evidence;
}

/** The team of that size that plays when none is given. */
export function defaultTeam(size: number): Member[] {
  return Array.from({ length: size }, (_, i) => ({ name: `Hunter ${i + 1}`, id: i + 1 }));
}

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

/** Returns a legal team, with every id filled in. */
export function checkTeam(value: unknown): readonly Member[] {
  if (!Array.isArray(value) || value.length === 0) {
    throw new InputError(`A team must be a list of hunters { name }, not ${quote(value)}.`);
  }
  const names = new Map<number, string>();
  return value.map((member, entry) => {
    const fault = (problem: string): Error => new EntryError(problem, { rule: "team", entry });
    const { name, id = entry + 1, device, ...rest } = Object(member) as Member;
    if (entry >= MAX_HUNTERS) throw fault(`a team has at most ${MAX_HUNTERS} hunters.`);
    if (typeof name !== "string" || name === "") throw fault("a hunter needs a name.");
    const [stranger] = Object.keys(rest);
    if (stranger !== undefined) {
      throw fault(`a hunter has no ${quote(stranger)}. ${suggestion(stranger, ["id", "device"])}`);
    }
    if (!Number.isSafeInteger(id) || id < 0) {
      throw fault(`an id must be a whole number in digits, from 0 to 2^53 - 1, not ${quote(id)}.`);
    }
    if (id === GHOST_ID) throw fault(`the id ${GHOST_ID} is the ghost's.`);
    if (names.has(id)) throw fault(`the id ${id} already belongs to ${quote(names.get(id))}.`);
    const known = typeof device === "string" ? deviceNamed(device) : undefined;
    if (device !== undefined && known === undefined) {
      throw fault(`there is no device ${quote(device)}. ${suggestion(String(device), EVIDENCE)}`);
    }
    names.set(id, name);
    return device === undefined ? { name, id } : { name, id, device: known };
  });
}
