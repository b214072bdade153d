import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { printable, quote } from "../engine/text.ts";
import { Catalog } from "../games/catalog.ts";
import type { Bot } from "../games/collect/bot.ts";
import { BOTS } from "../games/collect/bots.ts";
import { STRATEGIES } from "../games/haunt/strategies.ts";
import type { Strategy } from "../games/haunt/strategy.ts";
import { checkDefinition, isDefinition } from "./check_definition.ts";
import type { Plugin } from "./definition.ts";
import { Guard } from "./guard.ts";
import { guardGame } from "./guard_game.ts";
import { guardBot, guardStrategy } from "./guard_players.ts";

/** A definition, and the file that it came from if it came from one. */
export interface Contribution {
  readonly definition: Plugin;
  readonly file?: string;
}

/** The built-in games with definitions that a program holds. */
export function catalogWith(definitions: readonly Plugin[]): Catalog {
  const stranger = definitions.findIndex((definition) => !isDefinition(definition));
  if (stranger >= 0) {
    throw new InputError(
      `Here a plug-in must be a definition, not ${quote(definitions[stranger])}.`,
    );
  }
  return extendCatalog([...new Set(definitions)].map((definition) => ({ definition })));
}

/** The built-in games with these definitions added, each checked and guarded. */
export function extendCatalog(contributions: readonly Contribution[]): Catalog {
  const bots: Bot[] = [], strategies: Strategy[] = [], games: Game[] = [];
  const owners = new Map([
    "bot name human",
    ...BOTS.map(({ name }) => `bot name ${name}`),
    ...STRATEGIES.map(({ name }) => `strategy name ${name}`),
    ...new Catalog().games.map(({ name }) => `game name ${name}`),
  ].map((claim) => [claim, "lockstep itself"]));

  for (const { definition, file } of contributions) {
    const source = file === undefined ? "" : ` of ${printable(file)}`;
    const label = `${definition.kind} ${quote(definition.name)}${source}`;
    checkDefinition(definition, label);
    const claims = [`${definition.kind} name ${definition.name}`];
    if (definition.kind === "game") claims.push(`game number ${definition.number}`);
    for (const claim of claims) {
      if (owners.has(claim)) {
        throw new InputError(
          `The ${label} cannot be used. The ${claim} is already in use by ${owners.get(claim)}.`,
        );
      }
      owners.set(claim, `the ${label}`);
    }
    const guard = new Guard(label);
    if (definition.kind === "bot") bots.push(guardBot(definition, guard));
    else if (definition.kind === "strategy") strategies.push(guardStrategy(definition, guard));
    else games.push(guardGame(definition, guard));
  }
  return new Catalog({ bots, strategies, games });
}
