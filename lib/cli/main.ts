import { InputError, WorkError } from "../engine/errors.ts";
import { nearest, quote } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Plugins } from "../plugins/load.ts";
import { VERSION } from "../version.ts";
import { Arguments, type Flags, OWN, tokenize, type Tokens } from "./arguments.ts";
import type { Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { Interrupted } from "./interrupt.ts";
import { loadCarefully } from "./load_plugins.ts";
import { refuseRuleFlag, ruleFlags } from "./rule_flags.ts";
import { meansGame, ownFlags, refuseReservedRules, tokenizeFor } from "./shared_names.ts";
import { notice, noticeError, print } from "./terminal.ts";

/** Runs a command line and returns its exit status. Only a bug in lockstep itself throws. */
export async function main(argv: readonly string[]): Promise<number> {
  try {
    return await dispatch(argv[0] === "help" ? [...argv.slice(1), "--help"] : argv);
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return 0;
    if (error instanceof Interrupted) {
      notice(error.message);
      return error.status;
    }
    if (!(error instanceof InputError || error instanceof WorkError)) throw error;
    noticeError(error.message);
    return error instanceof InputError ? 2 : 1;
  }
}

async function dispatch(argv: readonly string[]): Promise<number> {
  const tokens = tokenize(argv, []), [first = ""] = tokens.words;
  // Only a folder has a use for the plug-ins' stamps.
  const isUnwatched = !tokens.typed.some(({ name }) =>
    ["out", "from"].includes(name.replace(OWN, ""))
  );
  const plugins = await loadCarefully(pluginFiles(tokens), { isUnwatched });
  const { catalog } = plugins;
  const word = first.startsWith(OWN) ? first.slice(OWN.length) : first;
  const isCommand = Object.hasOwn(COMMANDS, word);
  if (isCommand && !meansGame(first, catalog)) return await obey(argv, { name: word, plugins });
  const hint = `Here ${word} is a plug-in's game. For the command, write ${OWN}${word}.`;
  return await hinting(isCommand ? [hint] : [], () => obey(argv, { plugins }));
}

/** Carries out the command of that name, which is the first word, or else `run`. */
async function obey(
  argv: readonly string[],
  { name, plugins }: { name?: string; plugins: Plugins },
): Promise<number> {
  const { command } = await COMMANDS[name ?? "run"].load(), { catalog } = plugins;
  const split = tokenizeFor(argv, { command, catalog, skip: name === undefined ? 0 : 1 });
  const tokens = await command.withImpliedGame?.(split, plugins) ?? split;
  const { words } = tokens, given = tokens.typed.map(({ name }) => name);
  if (given.includes("version")) {
    print([`lockstep ${VERSION}`]);
    return 0;
  }
  if (name === undefined) refuseMisspeltCommand(words[0], catalog);
  const games = command.games(catalog, words), own = ownFlags(command, games);
  if (given.includes("help")) {
    const { printHelp } = await import("./help.ts");
    printHelp(command, { name, words, games, pluginFiles: pluginFiles(tokens) });
    return 0;
  }
  refuseReservedRules(name ?? "run", games);
  const flags: Flags = Object.assign({}, own, ...games.map(ruleFlags));
  for (const flag of given) {
    if (!Object.hasOwn(flags, flag)) refuseMisplacedFlag(flag, { command, catalog });
  }
  const hints = given.filter((flag) => Object.hasOwn(own, OWN + flag)).map((flag) =>
    `Here --${flag} is a game's rule. For the command's own flag, write --${OWN}${flag}.`
  );
  return await hinting(hints, () => command.run(new Arguments(tokens, flags), plugins));
}

function pluginFiles({ typed }: Tokens): string[] {
  return typed.flatMap(({ name, value }) => name === "plugin" && value || []);
}

/** Adds lines to the message of any wrong usage. */
async function hinting(hints: readonly string[], work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) error.message = [error.message, ...hints].join("\n");
    throw error;
  }
}

function refuseMisspeltCommand(word: string | undefined, catalog: Catalog): void {
  if (word === undefined || catalog.games.some(({ name }) => name === word)) return;
  const guess = nearest(word, Object.keys(COMMANDS));
  if (guess === undefined) return;
  throw new InputError(`There is no command or game ${quote(word)}. Did you mean ${guess}?`);
}

function refuseMisplacedFlag(
  name: string,
  { command: { refusals = {} }, catalog }: { command: Command; catalog: Catalog },
): void {
  if (Object.hasOwn(refusals, name)) throw new InputError(refusals[name]);
  const advice = (): string => ", and does not apply here. See --help.";
  refuseRuleFlag(name, { games: catalog.games, advice });
}
