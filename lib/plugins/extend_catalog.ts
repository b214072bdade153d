import { InputError, messageOf } from "../engine/errors.ts";
import { completeGame, type Game } from "../engine/game.ts";
import { withPlayer } from "../engine/players.ts";
import { printable, quote } from "../engine/text.ts";
import { Catalog, DEFAULT_GAMES } from "../games/catalog.ts";
import { checkGame, checkPlayer, isDefinition } from "./check_definition.ts";
import type { Plugin } from "./definition.ts";
import { Guard } from "./guard.ts";
import { guardGame } from "./guard_game.ts";

const LOCKSTEP = "lockstep itself";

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
  let catalog = new Catalog();
  // A built-in game that came after the first release gives way to a plug-in's of the same name.
  const owners = new Map(DEFAULT_GAMES.map((name) => [`game name ${name}`, LOCKSTEP]));
  const isGame = ({ definition }: Contribution): number => Number(definition.kind === "game");
  for (const { definition, file } of contributions.toSorted((a, b) => isGame(b) - isGame(a))) {
    const source = file === undefined ? "" : ` of ${printable(file)}`;
    const guard = new Guard(`${definition.kind} ${quote(definition.name)}${source}`);
    const claim = (what: string, owner = owners.get(what)): void => {
      if (owner !== undefined) throw new Error(`The ${what} is already in use by ${owner}.`);
      owners.set(what, `the ${guard.label}`);
    };
    try {
      catalog = catalog.with(gameWith(definition, { catalog, guard, claim }));
    } catch (error) {
      throw new InputError(`The ${guard.label} cannot be used. ${messageOf(error)}`);
    }
  }
  return catalog;
}

/** The game that a definition is, or adds to. */
function gameWith(
  definition: Plugin,
  { catalog, guard, claim }: {
    catalog: Catalog;
    guard: Guard;
    claim(what: string, owner?: string): void;
  },
): Game {
  const { kind, name } = definition;
  if (definition.kind === "game") {
    checkGame(definition);
    claim(`game name ${name}`);
    if (definition.number !== undefined) claim(`game number ${definition.number}`);
    return completeGame(guardGame(definition, guard));
  }
  const game = catalog.games.find(({ playerKind }) => playerKind?.noun === kind)!;
  const { known, reserved = [], answers } = game.playerKind!;
  checkPlayer(definition, Object.keys(answers));
  claim(`${kind} name ${name}`);
  if (reserved.includes(name) || known.some((player) => player.name === name)) {
    claim(`${kind} name ${name}`, LOCKSTEP);
  }
  return withPlayer(game, guard.player(definition, answers));
}
