import { listed, quote } from "../engine/text.ts";
import { MOVES } from "../games/collect/board.ts";
import type { Bot } from "../games/collect/bot.ts";
import { EVIDENCE } from "../games/haunt/evidence.ts";
import type { Strategy } from "../games/haunt/strategy.ts";
import type { Guard } from "./guard.ts";

/** A plug-in's bot, with every message checked. */
export function guardBot(bot: Bot, guard: Guard): Bot {
  return {
    name: bot.name,
    choose(view, random) {
      const move = guard.call("choose", () => bot.choose(view, guard.random(random)));
      if (MOVES.includes(move)) return move;
      throw guard.fault(`chose ${quote(move)}, but a move is ${listed(MOVES, "or")}`);
    },
  };
}

/** A plug-in's strategy, with every answer checked. */
export function guardStrategy(strategy: Strategy, guard: Guard): Strategy {
  const below = (count: number, what: string, answer: number): number => {
    if (Number.isInteger(answer) && answer >= 0 && answer < count) return answer;
    throw guard.fault(`chose the ${what} ${quote(answer)}, but the ${what}s are 0 to ${count - 1}`);
  };
  return {
    name: strategy.name,
    device(view, random) {
      const device = guard.call("device", () => strategy.device(view, guard.random(random)));
      return below(EVIDENCE.length, "device", device);
    },
    door(view, random) {
      const door = guard.call("door", () => strategy.door(view, guard.random(random)));
      return below(view.doors.length, "door", door);
    },
    turnBack(view, random) {
      const answer = guard.call("turnBack", () => strategy.turnBack(view, guard.random(random)));
      if (typeof answer === "boolean") return answer;
      throw guard.fault(`answered turnBack() with ${quote(answer)}, not true or false`);
    },
  };
}
