import type { Game } from "../engine/game.ts";
import type { GivenRules } from "../engine/rule_spec.ts";

/** The game that these rules are for: the one with seeded threads, if it needs or they ask for those. */
export async function gameFor(game: Game, { threads }: GivenRules = {}): Promise<Game> {
  const isAsked = threads === "seeded" && !Object.hasOwn(game.rules, "threads");
  if (!isAsked && game.program === undefined) return game;
  return await (await import("./threaded_game.ts")).withThreads(game, { threads: "seeded" });
}
