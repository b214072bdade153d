import type { Conditions } from "../../engine/data.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { listed, quote } from "../../engine/text.ts";

/** Returns the conditions of a `start` row, if its game has such. The game checks its own. */
export function checkConditions(given: Conditions, game: Game): Conditions {
  const { threads, locks, ...others } = given;
  const strangers = Object.keys(others).filter((key) => !game.conditionKeys?.includes(key));
  if (strangers.length > 0) {
    const names = listed(strangers.slice(0, 3).map(quote), "or");
    throw new InputError(`no log of ${game.name} records ${names}.`);
  }
  if (threads !== undefined && (threads !== "free" || game.name !== "haunt")) {
    throw new InputError(`${game.name} is never played with the threads ${quote(threads)}.`);
  }
  if (locks !== undefined && (typeof locks !== "string" || threads === undefined)) {
    throw new InputError(`the locks ${quote(locks)} do not go with its threads.`);
  }
  return given;
}
