// What a live page shows is decided by its settings, which are also its address. Each value is text,
// as it would be typed after a flag, and only the worker reads and checks it.
import { flagOf } from "../engine/names.ts";

/** The settings by name. An empty one is not set, unless it is a rule that takes text. */
export type Settings = Readonly<Record<string, string | undefined>>;

/** The settings that say how far a run has got. A change of any other starts another run. */
export const PROGRESS: readonly string[] = ["tick", "moves", "viewer"];

/** The settings that a link does not keep: who has taken the screen, and the count of restarts. */
export const UNKEPT: readonly string[] = ["viewer", "round"];

/** The settings that are no rules. */
export const OWN_SETTINGS: readonly string[] = [
  ...["seed", "threads", "locks", "schedule", "humans", "bot-pace", "round"],
  ...PROGRESS,
];

/** The value of a file rule that has the content which the page was made with. */
export const MADE_WITH = "FILE";

/** The `tick` that stands for a run's last. */
export const END = "end";

/** The name of a rule's setting: its flag, unless the page has another use for that. */
export function settingOf(key: string): string {
  const flag = flagOf(key);
  return OWN_SETTINGS.includes(flag) ? `rule:${flag}` : flag;
}

/** Settings as an address has them after its `#`. */
export function formatSettings(settings: Settings): string {
  const entries = Object.entries(settings).filter(([, value]) => value !== undefined);
  return new URLSearchParams(entries as string[][]).toString();
}

/** Reads that. */
export function parseSettings(text: string): Settings {
  return Object.fromEntries(new URLSearchParams(text));
}

/** The settings but for those with these names. */
export function without(settings: Settings, names: readonly string[]): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

/** What tells one run from another. */
export function runKeyOf(settings: Settings): string {
  return formatSettings(without(settings, PROGRESS));
}
