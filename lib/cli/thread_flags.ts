import { flagOf } from "../engine/names.ts";
import type { Rules } from "../engine/rule_spec.ts";
import type { GameThreads } from "../engine/thread_program.ts";

/** The flags that would make wrong locks go wrong sooner, or `""` if these rules have them all. */
export function crowdingFlags({ crowdedRules }: GameThreads, rules: Rules): string {
  return Object.entries(crowdedRules).filter(([key, value]) => rules[key] !== value)
    .map(([key, value]) => `--${flagOf(key)} ${value}`).join(" ");
}
