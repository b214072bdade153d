import { WorkError } from "../../engine/errors.ts";
import type { Match } from "../../engine/match.ts";
import { notice } from "../terminal.ts";

const MAX_LINES = 8;

/** Says how a free run that reached its end came off. Damage is a `WorkError`. */
export function giveVerdict({ conditions: { locks } }: Match, damage: readonly string[]): void {
  if (damage.length > 0) {
    const untold = damage.length > MAX_LINES ? [`... and ${damage.length - MAX_LINES} more.`] : [];
    throw new WorkError([
      "The threads raced, and broke the game.",
      ...[...damage.slice(0, MAX_LINES), ...untold].map((line) => `  ${line}`),
      "The log is whole, and shows what they did.",
    ].join("\n"));
  }
  const luck = "That was luck: run it again, or with more hunters.";
  if (locks === "none") notice(`The race broke nothing this time. ${luck}`);
  if (locks === "unordered") notice(`There was no deadlock this time. ${luck}`);
}
