import type { Experiment } from "../experiments/experiment.ts";

/** What a page must say beside its commands, if they would not play as the stored result did. */
export function arithmeticNotes(
  { plugins, arithmetic }: Pick<Experiment, "plugins" | "arithmetic">,
): string[] {
  if (plugins.length === 0 || arithmetic !== undefined) return [];
  return [
    "This was played with the JavaScript engine's own arithmetic, and these commands play with " +
    "portable arithmetic. If a plug-in uses Math.pow, ** or their like, a last digit may differ.",
  ];
}
