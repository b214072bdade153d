import type { Conditions } from "../../engine/data.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { listed, quote } from "../../engine/text.ts";

/**
 * Returns the conditions of a `start` row, if its game has such. The game checks its own, and a
 * game's threads check the locks and the schedule.
 */
export function checkConditions(given: Conditions, game: Game): Conditions {
  const { threads, steps, locks, schedule, ...others } = given;
  const known = threads === undefined ? game.conditionKeys : [];
  const strangers = Object.keys(others).filter((key) => !known?.includes(key));
  if (strangers.length > 0) {
    const names = listed(strangers.slice(0, 3).map(quote), "or");
    throw new InputError(`no log of ${game.name} records ${names}.`);
  }
  const isProgram = game.program !== undefined;
  const kinds: unknown[] = isProgram || game.loadThreads !== undefined ? ["free", "seeded"] : [];
  if ((isProgram || threads !== undefined) && !kinds.includes(threads)) {
    throw new InputError(
      `${game.name} is never played with the threads ${quote(threads ?? "none")}.`,
    );
  }
  const fits = {
    locks: locks === undefined || typeof locks === "string" && threads !== undefined && !isProgram,
    steps: steps === true
      ? isProgram || locks !== undefined
      : steps === undefined && threads !== "seeded" && !isProgram,
    schedule: schedule === undefined || typeof schedule === "string" && threads === "seeded",
  };
  const [misfit] = Object.entries(fits).find(([, isFitting]) => !isFitting) ?? [];
  if (misfit === undefined) return given;
  const verb = misfit === "schedule" ? "does" : "do";
  throw new InputError(`the ${misfit} ${quote(given[misfit])} ${verb} not go with its threads.`);
}
