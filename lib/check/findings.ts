import type { Finding } from "../engine/classic.ts";
import type { Names } from "../engine/names.ts";
import { counted, listed, type Paint, printable } from "../engine/text.ts";

const MAX_KEPT = 100;

/** Counts all findings, and keeps the first hundred and the first of each code. */
export class Findings {
  readonly kept: Finding[] = [];
  errors = 0;
  warnings = 0;
  readonly #codes = new Set<string>();
  readonly #ignored: readonly string[];
  readonly #waived = new Map<string, number>();

  /** Findings whose codes are `ignored` are waived: they count only in `waivers`. */
  constructor(ignored: readonly string[] = []) {
    this.#ignored = ignored;
  }

  /** What was waived, in words for each code. */
  waivers(names: Names): string[] {
    return [...this.#waived].map(([code, count]) =>
      `${counted(count, "finding")} of ${code} ${count === 1 ? "was" : "were"} waived by ` +
      names.of("ignore")
    ).sort();
  }

  /** The distinct codes, sorted. */
  get codes(): string[] {
    return [...this.#codes].sort();
  }

  /** Whether a finding is waived. */
  waives({ code }: Finding): boolean {
    return this.#ignored.includes(code);
  }

  add(finding: Finding): void {
    if (this.waives(finding)) {
      this.#waived.set(finding.code, (this.#waived.get(finding.code) ?? 0) + 1);
      return;
    }
    if (this.kept.length < MAX_KEPT || !this.#codes.has(finding.code)) this.kept.push(finding);
    this.#codes.add(finding.code);
    if (finding.severity === "error") this.errors++;
    else this.warnings++;
  }
}

/** The counts of some findings in words: `2 errors and 1 warning`. */
export function tallyOf({ errors, warnings }: Pick<Findings, "errors" | "warnings">): string {
  return countedList({ error: errors, warning: warnings }) || "no findings";
}

/** A finding as its line of the report, safe for a terminal. */
export function formatFinding(finding: Finding, paint: Paint): string {
  const { file, line, severity, code, message } = finding;
  const label = paint(severity === "error" ? "red" : "yellow", severity);
  return `${printable(file)}:${line}: ${label}: ${code}: ${printable(message)}`;
}

/** The counts that are not 0, each with its noun: `1 run and 5 classic logs`. */
export function countedList(counts: Record<string, number>): string {
  return listed(
    Object.entries(counts).flatMap(([noun, count]) => count ? counted(count, noun) : []),
  );
}
