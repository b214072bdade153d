import type { ClassicRow } from "./row.ts";
import type { Subject } from "./tracker.ts";

/** Checks a row's boredom and fear against their limits. */
export function checkLimits(row: ClassicRow, subject: Subject): void {
  const { line, action, exit } = row, { who, scene: { rules } } = subject;
  const isGhost = (row.type ?? subject.type) === "ghost";
  for (const [name, reason] of [["boredom", "bored"], ["fear", "afraid"]] as const) {
    const value = row[name], limit = isGhost ? rules.ghostBoredom : rules[name];
    if (value === undefined) continue;
    if (value > limit + 1) {
      subject.report(
        "past-limit",
        line,
        `${who} has ${name} ${value}, but should have left at ${limit}`,
      );
    } else if (action === "EXIT" && value > limit) {
      const deed = `leaves with ${name} ${value}, one above the limit`;
      subject.report("late-exit", line, `${who} ${deed}: is a > meant to be >=?`);
    } else if (action === "EXIT" && (isGhost || exit === reason) && value < limit) {
      const deed = `leaves for ${name} at only ${value}`;
      subject.report("early-exit", line, `${who} ${deed}, but the limit is ${limit}`);
    }
  }
}
