import { printable } from "../engine/text.ts";

/** Every code, and how grave it is. `docs/check.md` says what each means. */
export const SEVERITIES = {
  "differs": "error",
  "unfinished": "warning",
  "bad-row": "error",
  "no-init": "error",
  "no-exit": "error",
  "after-exit": "error",
  "duplicate-id": "error",
  "no-door": "error",
  "teleport": "error",
  "wrong-device": "error",
  "swap-outside-van": "error",
  "wrong-evidence": "error",
  "early-exit": "error",
  "past-limit": "error",
  "off-trail": "error",
  "phantom-evidence": "error",
  "unsolved-exit": "error",
  "late-exit": "warning",
  "overfull": "warning",
  "return-outside-van": "warning",
  "several-games": "warning",
} as const;

/** The name of a kind of finding. */
export type Code = keyof typeof SEVERITIES;

/** Something wrong in a log. */
export interface Finding {
  readonly file: string;
  readonly line: number;
  readonly code: Code;
  readonly message: string;
}

const MAX_KEPT = 100;

/** Counts all findings, and keeps the first hundred and the first of each code. */
export class Findings {
  readonly kept: Finding[] = [];
  errors = 0;
  warnings = 0;
  readonly #codes = new Set<Code>();

  /** The distinct codes, sorted. */
  get codes(): Code[] {
    return [...this.#codes].sort();
  }

  add(finding: Finding): void {
    if (this.kept.length < MAX_KEPT || !this.#codes.has(finding.code)) this.kept.push(finding);
    this.#codes.add(finding.code);
    if (SEVERITIES[finding.code] === "error") this.errors++;
    else this.warnings++;
  }
}

/** A finding as its line of the report, safe for a terminal. */
export function formatFinding({ file, line, code, message }: Finding): string {
  return printable(`${file}:${line}: ${SEVERITIES[code]}: ${code}: ${message}`);
}
