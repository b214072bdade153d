// What an audit can find. `docs/findings.md` says what each code means.

const ERRORS = [
  "after-exit",
  "bad-row",
  "duplicate-id",
  "early-exit",
  "kept-boredom",
  "lost-fear",
  "missed-boredom",
  "missed-fear",
  "missing-log",
  "no-door",
  "no-exit",
  "no-init",
  "off-trail",
  "past-limit",
  "phantom-evidence",
  "solved-ignored",
  "swap-outside-van",
  "teleport",
  "unearned-fear",
  "unsolved-exit",
  "wrong-device",
  "wrong-evidence",
] as const;

const WARNINGS = [
  "idle-in-company",
  "late-exit",
  "lingering-ghost",
  "lost-boredom",
  "missed-evidence",
  "no-return",
  "overfull",
  "return-outside-van",
  "several-games",
  "unfinished",
] as const;

/** The code of every finding in classic logs. */
export const CODES = [...ERRORS, ...WARNINGS] as const;

export type Code = typeof CODES[number];

/** Whether a finding of this code is never an error. */
export function isWarning(code: Code): boolean {
  return WARNINGS.some((warning) => warning === code);
}
