import { GHOST_TABLE } from "./ghost_table.ts";

/** The name of a kind of evidence, and of the device that detects it. */
export type Evidence = "emf" | "orbs" | "radio" | "temp" | "prints" | "writing" | "infrared";

/** The name of a ghost type. */
export type GhostName = keyof typeof GHOST_TABLE;

/** The kinds of evidence. A kind's position here is its number, and its bit in a mask. */
export const EVIDENCE: readonly Evidence[] = [
  "emf",
  "orbs",
  "radio",
  "temp",
  "prints",
  "writing",
  "infrared",
];

/**
 * A type of ghost.
 *
 * @internal
 */
export interface GhostType {
  /** Its name. */
  readonly name: string;
  /** The three kinds of evidence that it leaves, by number, lowest first. */
  readonly kinds: readonly number[];
  /** The same three as a bitmask. */
  readonly mask: number;
}

/** The ghost types' names, by number. */
export const GHOST_NAMES: readonly GhostName[] = Object.keys(GHOST_TABLE) as GhostName[];

/** The ghost types, by number. */
export const GHOST_TYPES: readonly GhostType[] = GHOST_NAMES.map((name) => {
  const mask = GHOST_TABLE[name].reduce((bits, kind) => bits | 1 << EVIDENCE.indexOf(kind), 0);
  return { name, kinds: kindsIn(mask), mask };
});

/** The kinds of evidence in a mask, by number, lowest first. */
export function kindsIn(mask: number): number[] {
  const kinds: number[] = [];
  for (let kind = 0; kind < EVIDENCE.length; kind++) if (mask >> kind & 1) kinds.push(kind);
  return kinds;
}

/** The ghost types that leave everything in a case file. */
export function suspects(caseFile: number): GhostType[] {
  return GHOST_TYPES.filter(({ mask }) => (mask & caseFile) === caseFile);
}
