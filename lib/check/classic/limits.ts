import type { ClassicRow } from "../../log/classic/row.ts";
import type { Subject } from "./subject.ts";

/** Checks a row's boredom and fear against their limits. */
export function checkLimits(row: ClassicRow, subject: Subject): void {
  const { boredom, fear, ghostBoredom } = subject.scene.rules;
  if ((row.type ?? subject.type) === "ghost") {
    checkCounter(row, { subject, name: "boredom", limit: ghostBoredom, isReason: true });
    return;
  }
  checkCounter(row, { subject, name: "boredom", limit: boredom, isReason: row.exit === "bored" });
  checkCounter(row, { subject, name: "fear", limit: fear, isReason: row.exit === "afraid" });
}

interface Counter {
  readonly subject: Subject;
  readonly name: "boredom" | "fear";
  readonly limit: number;
  /** Whether an EXIT on this row is put down to it. */
  readonly isReason: boolean;
}

function checkCounter(row: ClassicRow, { subject, name, limit, isReason }: Counter): void {
  const { line, action, [name]: value } = row, { who } = subject;
  if (value === undefined) return;
  if (value > limit + 1) {
    const message = `${who} has ${name} ${value}, but should have left at ${limit}`;
    subject.report("past-limit", line, message);
  } else if (action === "EXIT" && value > limit) {
    const message =
      `${who} leaves with ${name} ${value}, one above the limit: is a > meant to be >=?`;
    subject.report("late-exit", line, message);
  } else if (action === "EXIT" && isReason && value < limit) {
    const message = `${who} leaves for ${name} at only ${value}, but the limit is ${limit}`;
    subject.report("early-exit", line, message);
  }
}
