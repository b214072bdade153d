import { InputError, messageOf } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { withPlayer } from "../engine/players.ts";
import { printable, quote } from "../engine/text.ts";
import { withMcts } from "../engine/turns/mcts_bot.ts";
import { Catalog, completeGame, DEFAULT_GAMES } from "../games/catalog.ts";
import { showsPowers } from "./arithmetic/uses.ts";
import { checkGame, checkMeasure, checkPlayer, checkProgram } from "./check_definition.ts";
import type {
  GameName,
  GamePlugin,
  MeasurePlugin,
  PlayerPlugin,
  Plugin,
  ProgramPlugin,
} from "./definition.ts";
import { Guard, type GuardOptions } from "./guard.ts";
import { guardGame } from "./guard_game.ts";
import { gameOfProgram, hostProgram } from "./guard_program.ts";
import { asVariant, sharesPlayers } from "./variant.ts";

const LOCKSTEP = "lockstep itself";
const RANKS = { game: 0, program: 0, bot: 1, strategy: 1, measure: 2 };

const POWER_WARNING = "uses **, whose last digit is left to the engine in a definition that is " +
  "already imported. Write Math.pow, or give the path of its module in plugins.";

/** A definition, and the file that it came from if it came from one. */
export interface Contribution {
  readonly definition: Plugin;
  readonly file?: string;
}

/** The arithmetic of the definitions that are added. */
export interface ArithmeticOptions extends GuardOptions {
  /** Whether their logs say that it is portable. */
  readonly isPortable?: boolean;
}

/** What is at hand while one definition is added. */
interface Adding {
  readonly catalog: Catalog;
  readonly guard: Guard;
  /** Takes a name or a number for the definition, unless it has an `owner` or another took it. */
  claim(what: string, owner?: string): void;
  warn(warnings: readonly string[]): void;
}

// A worker loads the same definitions again, and a program may do so for every run.
const warned = new Set<string>();
const isMainThread = !("postMessage" in globalThis);

/** The built-in games with these definitions added, each checked and guarded. */
export function extendCatalog(
  contributions: readonly Contribution[],
  { isPortable, ...guarding }: ArithmeticOptions = {},
): Catalog {
  let catalog = new Catalog();
  // A built-in game that came after the first release gives way to a plug-in's of the same name.
  const owners = new Map(DEFAULT_GAMES.map((name) => [`game name ${name}`, LOCKSTEP]));
  for (const { definition, file } of contributions.toSorted(inAddingOrder)) {
    const source = file === undefined ? "" : ` of ${printable(file)}`;
    const guard = new Guard(`${definition.kind} ${quote(definition.name)}${source}`, guarding);
    const claim = (what: string, owner = owners.get(what)): void => {
      if (owner !== undefined) throw new Error(`The ${what} is already in use by ${owner}.`);
      owners.set(what, `the ${guard.label}`);
    };
    const warn = (warnings: readonly string[]): void => {
      for (const line of warnings.map((warning) => `warning: The ${guard.label} ${warning}`)) {
        if (isMainThread && !warned.has(line)) console.warn(line);
        warned.add(line);
      }
    };
    if (isPortable && file === undefined && showsPowers(definition)) warn([POWER_WARNING]);
    try {
      const games = gamesWith(definition, { catalog, guard, claim, warn });
      for (const game of games) catalog = catalog.with({ ...game, isPortable });
    } catch (error) {
      throw new InputError(`The ${guard.label} cannot be used. ${messageOf(error)}`);
    }
  }
  // Last, so that a plug-in's own bot of that name wins.
  return new Catalog(catalog.games.map(withMcts));
}

// Games come before what adds to them. Columns must not depend on the order of the --plugin flags.
function inAddingOrder({ definition: a }: Contribution, { definition: b }: Contribution): number {
  const rank = ({ kind }: Plugin): number => RANKS[kind];
  return rank(a) - rank(b) || (a.kind === "measure" ? a.name < b.name ? -1 : 1 : 0);
}

/** The game that a definition is, or those that it adds to. */
function gamesWith(definition: Plugin, adding: Adding): Game[] {
  switch (definition.kind) {
    case "game":
      return [newGame(definition, adding)];
    case "program":
      return [newProgram(definition, adding)];
    case "measure":
      return [gameWithMeasure(definition, adding)];
    default:
      return gamesFor(definition, adding.catalog).map((game) =>
        withAdded(definition, { ...adding, game })
      );
  }
}

function newProgram(definition: ProgramPlugin, adding: Adding): Game {
  adding.warn(checkProgram(definition));
  const game = newGame(gameOfProgram(definition), adding);
  return { ...game, program: hostProgram(definition, adding.guard) };
}

function newGame(definition: GamePlugin, { guard, claim, warn }: Adding): Game {
  warn(checkGame(definition));
  claim(`game name ${definition.name}`);
  if (definition.number !== undefined) claim(`game number ${definition.number}`);
  return asVariant({ ...completeGame(guardGame(definition, guard)), label: guard.label }, warn);
}

/** The game that a player is for, and the variants of that game. */
function gamesFor(player: PlayerPlugin, catalog: Catalog): Game[] {
  const { kind } = player;
  const fits = (game: Game): boolean => game.playerKind?.noun === kind;
  const game = player.game === undefined ? catalog.games.find(fits)! : gameOf(player.game, catalog);
  if (!fits(game)) throw new Error(`The game ${game.name} takes no ${kind}.`);
  return [game, ...catalog.games.filter((other) => sharesPlayers(other, game))];
}

function withAdded(
  player: PlayerPlugin,
  { game, guard, claim, warn }: Adding & { game: Game },
): Game {
  const { kind, name } = player;
  const { known, reserved = [], answers } = game.playerKind!;
  warn(checkPlayer(player, Object.keys(answers)));
  const what = `${game.name} ${kind} name ${name}`;
  claim(what);
  if (reserved.includes(name) || known.some((other) => other.name === name)) {
    claim(what, game.players === undefined ? LOCKSTEP : `the ${game.label}`);
  }
  return withPlayer(game, guard.player(player, answers));
}

function gameWithMeasure(definition: MeasurePlugin, { catalog, guard, warn }: Adding): Game {
  warn(checkMeasure(definition));
  const game = gameOf(definition.game, catalog);
  const { name, kind, help } = definition.measure;
  return {
    ...game,
    measures(rules) {
      const kinds = game.measures(rules);
      if (!Object.hasOwn(kinds, name)) return { ...kinds, [name]: kind };
      throw new InputError(`The ${guard.label} cannot be used. ${game.name} has one of that name.`);
    },
    describeMeasure: (other) => other === name ? help : game.describeMeasure?.(other),
    eventMeasures: [...game.eventMeasures ?? [], guard.measure(definition.measure)],
    loadKernel: undefined, // A kernel has no events.
  };
}

function gameOf(game: GameName | undefined, catalog: Catalog): Game {
  if (game === undefined) throw new Error("It needs the game that it is for.");
  return catalog.game(typeof game === "string" ? game : game.name);
}
