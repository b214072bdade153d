import type { ClassicRow } from "../../log/classic/row.ts";
import type { Stay } from "./stay.ts";

/** Checks a row's boredom and fear against their limits. */
export function checkLimits(row: ClassicRow, stay: Stay): void {
  const { boredom, fear, ghostBoredom } = stay.scene.rules;
  if ((row.type ?? stay.type) === "ghost") {
    checkCounter(row, { stay, name: "boredom", limit: ghostBoredom, isReason: true });
    return;
  }
  checkCounter(row, { stay, name: "boredom", limit: boredom, isReason: row.exit === "bored" });
  checkCounter(row, { stay, name: "fear", limit: fear, isReason: row.exit === "afraid" });
}

interface Counter {
  readonly stay: Stay;
  readonly name: "boredom" | "fear";
  readonly limit: number;
  /** Whether an EXIT on this row is put down to it. */
  readonly isReason: boolean;
}

function checkCounter(row: ClassicRow, { stay, name, limit, isReason }: Counter): void {
  const { line, action, [name]: value } = row, { who } = stay;
  if (value === undefined) return;
  if (value > limit + 1) {
    stay.report(
      "past-limit",
      line,
      `${who} has ${name} ${value}, but should have left at ${limit}`,
    );
  } else if (action === "EXIT" && value > limit) {
    const message =
      `${who} leaves with ${name} ${value}, one above the limit: is a > meant to be >=?`;
    stay.report("late-exit", line, message);
  } else if (action === "EXIT" && isReason && value < limit) {
    const message = `${who} leaves for ${name} at only ${value}, but the limit is ${limit}`;
    stay.report("early-exit", line, message);
  }
}
