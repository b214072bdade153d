import { EntryError } from "../../../engine/errors.ts";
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

/** Returns a legal team, with every id filled in. */
export function checkTeam(
  rows: readonly { name: string; id?: number; device?: string }[],
): readonly Member[] {
  if (rows.length === 0) throw fault(0, "a team needs a hunter.");
  const names = new Map<number, string>();
  return rows.map((row, entry) => {
    const { name, id = entry + 1 } = row;
    if (entry >= MAX_HUNTERS) throw fault(entry, `a team has at most ${MAX_HUNTERS} hunters.`);
    if (id < 0) throw fault(entry, `an id must be a whole number from 0 up, not ${id}.`);
    if (id === GHOST_ID) throw fault(entry, `the id ${GHOST_ID} is the ghost's.`);
    if (names.has(id)) throw fault(entry, `the id ${id} already belongs to "${names.get(id)}".`);
    names.set(id, name);
    if (row.device === undefined) return { name, id };
    const device = deviceNamed(row.device);
    if (device !== undefined) return { name, id, device };
    throw fault(entry, `there is no device "${row.device}". Choose from ${EVIDENCE.join(", ")}.`);
  });
}

function fault(entry: number, problem: string): EntryError {
  return new EntryError(problem, { rule: "team", entry });
}
