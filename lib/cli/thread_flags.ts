import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import type { GivenRules, Rules } from "../engine/rule_spec.ts";
import { flagOf } from "../engine/rules.ts";
import { quote } from "../engine/text.ts";
import type { GameThreads } from "../engine/thread_program.ts";
import { gameFor } from "../threads/game_for.ts";
import type { Arguments, Flag, Flags } from "./arguments.ts";

/** `--locks`, for the commands that run threads on shared memory. */
export const LOCKS_FLAG: Flag = {
  value: "KIND",
  help: "how threads share memory: ordered or, in collect, queues (default); unordered, which " +
    "can deadlock; none, which races",
};

/** The flags with which a command that plays many seeds plays them on seeded threads. */
export const SEEDED_FLAGS: Flags = {
  threads: {
    value: "seeded",
    help: "play on threads that the seed schedules; adds the measures raced and deadlocked",
  },
  locks: LOCKS_FLAG,
};

/**
 * The game with seeded threads if the flags or some earlier rules ask for them, or else the game.
 * The two flags are then among its rules.
 */
export async function gameOfFlags(
  game: Game,
  args: Arguments,
  earlier: GivenRules = {},
): Promise<Game> {
  const asked = args.text("threads")?.trim().toLowerCase();
  if (asked !== undefined && asked !== "seeded") {
    throw new InputError(
      `With many seeds, --threads can only be seeded, not ${quote(asked)}. Each worker plays ` +
        "whole runs, and those of free threads cannot be repeated from a seed. For one, use run.",
    );
  }
  const chosen = await gameFor(game, asked === undefined ? earlier : { threads: asked });
  const isVaried = !Object.hasOwn(chosen.rules, "locks") &&
    args.all("vary").some((axis) => /^\s*locks\s*=/i.test(axis));
  if (chosen === game && (args.has("locks") || isVaried)) {
    throw new InputError("--locks needs --threads seeded: in lockstep there is nothing to lock.");
  }
  return chosen;
}

/** The flags that would make wrong locks go wrong sooner, or `""` if these rules have them all. */
export function crowdingFlags({ crowdedRules }: GameThreads, rules: Rules): string {
  return Object.entries(crowdedRules).filter(([key, value]) => rules[key] !== value)
    .map(([key, value]) => `--${flagOf(key)} ${value}`).join(" ");
}
