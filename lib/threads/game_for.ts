import type { Game } from "../engine/game.ts";
import type { GivenRules } from "../engine/rule_spec.ts";

/** The game that these rules are for: the one with seeded threads, if they ask for those. */
export async function gameFor(game: Game, { threads }: GivenRules = {}): Promise<Game> {
  if (threads !== "seeded" || Object.hasOwn(game.rules, "threads")) return game;
  return await (await import("./threaded_game.ts")).withThreads(game, { threads });
}
