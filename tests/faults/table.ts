// Every planted fault: at least one wrong version of each rule of the games.
import { COLLECT } from "./collect.ts";
import { CONTINENTS } from "./continents.ts";
import { HAUNT_SETUP } from "./haunt_setup.ts";
import { HAUNT_TURNS } from "./haunt_turns.ts";
import { HAUNT_VIEWS } from "./haunt_views.ts";
import { RANGES } from "./ranges.ts";
import { STREAMS } from "./streams.ts";

/** One part of the rules, and the ways to get it wrong. */
export interface Section {
  readonly name: string;
  /** The test files that must notice, quickest first. Never a snapshot: that notices any change. */
  readonly tests: readonly string[];
  /** By file: the rule, a text that occurs there once, and what breaks the rule in its place. */
  readonly faults: Record<string, readonly [rule: string, text: string, replacement: string][]>;
}

const SECTIONS = [
  STREAMS,
  RANGES,
  CONTINENTS,
  COLLECT,
  HAUNT_SETUP,
  HAUNT_TURNS,
  HAUNT_VIEWS,
];

export const FAULTS = SECTIONS.flatMap(({ name, tests, faults }) =>
  Object.entries(faults).flatMap(([file, rows]) =>
    rows.map(([rule, text, replacement]) => (
      { title: `${name}: ${rule}`, file, text, replacement, tests }
    ))
  )
);

/** The source with the fault in it, unless the fault's text is not there exactly once. */
export function planted(source: string, { text, replacement }): string | undefined {
  const parts = source.split(text);
  return parts.length === 2 ? parts.join(replacement) : undefined;
}
