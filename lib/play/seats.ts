// Who plays a game at the keyboard, in a terminal or on a page.
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import type { Rules } from "../engine/rule_spec.ts";
import { grouped } from "../engine/text.ts";
import type { Flags } from "../options/option.ts";
import { FORCE, SEED } from "../options/shared.ts";

/** How many people can share a keyboard. */
export const HUMANS = { min: 1, max: 2 };

/** Two and a half steps a second. A bot wastes no step, so a person needs to be somewhat faster. */
export const BOT_PACE = { min: 1, max: 1_000, usual: 8 };

/** The flags of `play`. */
export const PLAY_FLAGS: Flags = {
  seed: SEED,
  humans: {
    value: "1|2",
    help: "number of human players in collect (default 2, or 1 with --players 1)",
  },
  "bot-pace": {
    value: "N",
    help: "in collect, bots move once in N ticks, so a lower N is harder " +
      `(${BOT_PACE.min}..${grouped(BOT_PACE.max)}; default ${BOT_PACE.usual})`,
  },
  out: { value: "DIR", help: "save the event log as DIR/GAME.csv, even if you quit" },
  force: FORCE,
};

/** The match in which people have the first seats. By default there are as many as fit. */
export function matchAtKeyboard(
  game: Game,
  asked: { rules: Rules; humans?: number; botPace?: number },
): Match {
  const { rules, botPace = BOT_PACE.usual } = asked;
  const seats = new Match(game, rules).actors;
  const humans = asked.humans ?? Math.min(HUMANS.max, seats);
  if (humans > seats) {
    throw new InputError("--humans 2 needs two seats, but the game has only one.");
  }
  return new Match(game, rules, { humans: [1, 2].slice(0, humans), botPace });
}
