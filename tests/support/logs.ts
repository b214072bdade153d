// Checks logs that are only in memory.
import { Check } from "../../lib/check/check.ts";
import type { CheckOptions, Verdict } from "../../lib/check/verdict.ts";
import type { Finding } from "../../lib/engine/classic.ts";
import { Simulation } from "../../lib/engine/simulation.ts";
import type { Match } from "../../lib/engine/match.ts";
import { AS_FLAGS } from "../../lib/engine/names.ts";
import type { GivenRules } from "../../lib/engine/rule_spec.ts";
import { classic } from "../../lib/games/haunt/classic/mod.ts";
import { LineReader } from "../../lib/input/line_reader.ts";
import { CATALOG, matchOf } from "./games.ts";

export { writeFiles } from "./folder.ts";
export { logPlayed } from "./games.ts";

/** Files by name. */
export type Files<Content = string> = Record<string, Content>;

export const DEFAULTS: CheckOptions = {
  catalog: CATALOG,
  classic,
  names: AS_FLAGS,
  match: matchOf("haunt"),
};

/** A file's lines, from a source that hands over at most `sip` bytes at a time. */
export function linesOf(
  content: string | Uint8Array,
  { name = "log.csv", sip = Infinity } = {},
): LineReader {
  let rest = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const readSync = (into: Uint8Array) => {
    const count = Math.min(rest.length, into.length, sip);
    into.set(rest.subarray(0, count));
    rest = rest.subarray(count);
    return count || null;
  };
  return new LineReader({ readSync }, name);
}

/** The verdict on one file. */
export function checkText(
  content: string | Uint8Array,
  { catalog = CATALOG, name = "log.csv" } = {},
): Promise<Verdict> {
  const file = { kind: "file", name, path: name, open: () => linesOf(content, { name }) } as const;
  return new Check({ ...DEFAULTS, catalog }).verdictOf((check) => check.file(file));
}

/** The findings in a folder of classic logs. */
export function audit(
  files: Files<string | Uint8Array>,
  rules: GivenRules = {},
  options: { isLastGame?: boolean } = {},
): Finding[] {
  const audit = classic.audit(matchOf("haunt", rules).rules, options);
  for (const [name, content] of Object.entries(files)) audit.read(linesOf(content, { name }));
  return audit.finish({ isWhole: true }).findings;
}

/** Findings as `log_1.csv:3 teleport`. */
export function places(findings: readonly Finding[]): string[] {
  return findings.map(({ file, line, code }) => `${file}:${line} ${code}`);
}

/** The classic logs of one of our own runs. */
export function classicLogsOf(match: Match, seed: number, startMs?: number): Files {
  const files: Files = {};
  const sink = classic.sink((name, row) => files[name] = (files[name] ?? "") + row, { startMs });
  new Simulation(match, seed, { sink }).finish();
  return files;
}

/** A text with its lines changed. */
export function edited(text: string, change: (lines: string[]) => unknown): string {
  const lines = text.trimEnd().split("\n");
  change(lines);
  return `${lines.join("\n")}\n`;
}

/** Text as UTF-16 with a byte-order mark, low byte first. */
export function utf16(text: string): Uint8Array {
  const units = Uint16Array.from(`\ufeff${text}`.split(""), (unit) => unit.charCodeAt(0));
  return new Uint8Array(units.buffer);
}

/** Text with no letter beyond ÿ, as Windows-1252. */
export function windows1252(text: string): Uint8Array {
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}
