// A plug-in may name a game like a command, or a rule like a flag. The plug-in then has the name, so
// that adding a command or a flag breaks none.
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import type { Catalog } from "../games/catalog.ts";
import { type Flags, OWN, tokenize, type Tokens } from "./arguments.ts";
import { type Command, COMMON_FLAGS } from "./command.ts";
import { ruleFlags } from "./rule_flags.ts";

// The names that 1.0.0 already kept from plug-ins: its commands, and their flags beside games'
// rules. Never add to these.
const RESERVED_COMMANDS = ["run", "batch", "merge", "check", "report", "play"];
const RESERVED_FLAGS: Readonly<Record<string, string>> = {
  run: "seed format rows out force classic ask start threads locks",
  batch: "runs first-seed vary baseline rows measure format jobs start out resume force shard",
};

/** Whether a command line's first word is a game, whatever command has that name. */
export function meansGame(word: string, catalog: Catalog): boolean {
  return !RESERVED_COMMANDS.includes(word) && catalog.games.some(({ name }) => name === word);
}

/** The flags of a command that take no value, unless they are rules of this game. */
function switchesOf({ flags }: Command, game?: Game): string[] {
  const rules = game === undefined ? {} : ruleFlags(game);
  return Object.keys(flags).filter((name) => !flags[name].value)
    .flatMap((name) => Object.hasOwn(rules, name) ? OWN + name : [name, OWN + name]);
}

/** Splits a command line. A rule takes a value where the flag of its name may take none. */
export function tokenizeFor(
  argv: readonly string[],
  { command, catalog, skip }: { command: Command; catalog: Catalog; skip: number },
): Tokens {
  const split = (game?: Game): Tokens => {
    const { words, typed } = tokenize(argv, switchesOf(command, game));
    return { words: words.slice(skip), typed };
  };
  return split(
    catalog.games.findLast((game) =>
      split(game).words[0] === game.name && command.games(catalog, [game.name]).includes(game)
    ),
  );
}

/** A command's flags by the names that reach them beside these games' rules. */
export function ownFlags(command: Command, games: readonly Game[]): Flags {
  const rules: Flags = Object.assign({}, ...games.map(ruleFlags));
  return Object.fromEntries(
    Object.entries({ ...command.flags, ...COMMON_FLAGS })
      .map(([name, flag]) => [Object.hasOwn(rules, name) ? OWN + name : name, flag]),
  );
}

/** Refuses a game with a rule that could never have had its name under this command. */
export function refuseReservedRules(commandName: string, games: readonly Game[]): void {
  const reserved = ["plugin", "help", "version", ...RESERVED_FLAGS[commandName]?.split(" ") ?? []];
  for (const game of games) {
    const taken = Object.keys(ruleFlags(game)).find((name) => reserved.includes(name));
    if (taken === undefined) continue;
    throw new InputError(`The game ${game.name} names a rule --${taken}, a flag already in use.`);
  }
}
