import type { Conditions } from "../../engine/data.ts";
import { InputError } from "../../engine/errors.ts";
import type { PlayerSpec } from "../../engine/players.ts";
import { MAX_SEED } from "../../engine/stream.ts";
import { quote } from "../../engine/text.ts";
import { checkWhole } from "../../engine/numbers.ts";
import type { Bot } from "./plain/bot.ts";
import { dealBots } from "./plain/bots.ts";
import type { CollectRules } from "./plain/rules.ts";

/** What a person's seat is called, where another's has the name of its bot. */
export const HUMAN = "human";

/** Who plays, and under which rules. */
export interface Seating {
  readonly rules: CollectRules;
  /** Each seat's bot, or nothing for a person. */
  readonly bots: readonly (Bot | undefined)[];
  /** Each seat's name. */
  readonly seats: readonly string[];
  /** Bots choose only every this many ticks. */
  readonly botPace: number;
}

/** Deals the bots to the seats in turn. The condition `humans` has people's seats, from 1. */
export function seatPlayers(
  rules: CollectRules,
  { players, conditions }: { players: readonly PlayerSpec[]; conditions: Conditions },
): Seating {
  const { humans = [], botPace = 1 } = conditions;
  if (!Array.isArray(humans)) {
    throw new InputError(`humans must be a list of seats, not ${quote(humans)}.`);
  }
  for (const seat of humans) checkWhole(seat, { name: "a seat", min: 1, max: rules.players });
  const bots = dealBots(players as Bot[], rules.players)
    .map((bot, seat) => humans.includes(seat + 1) ? undefined : bot);
  return {
    rules,
    bots,
    seats: bots.map((bot) => bot?.name ?? HUMAN),
    botPace: checkWhole(botPace, { name: "botPace", min: 1, max: MAX_SEED }),
  };
}
