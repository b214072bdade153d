import { InputError, WorkError } from "../engine/errors.ts";
import { AS_FLAGS } from "../engine/names.ts";
import { nearest, quote } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import { ruleFlags } from "../options/rule_flags.ts";
import type { Plugins } from "../plugins/load.ts";
import { VERSION } from "../version.ts";
import { Arguments } from "./arguments.ts";
import { allFlags, type Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { Interrupted } from "./interrupt.ts";
import { loadCarefully } from "./load_plugins.ts";
import { refuseRuleFlag } from "./rule_flags.ts";
import { refuseSharedNames } from "./shared_names.ts";
import { notice, noticeError, print } from "./terminal.ts";
import { tokenize, type Tokens } from "./tokens.ts";

/** Runs a command line and returns its exit status. Only a bug in lockstep itself throws. */
export async function main(argv: readonly string[]): Promise<number> {
  try {
    return await dispatch(argv[0] === "help" ? [...argv.slice(1), "--help"] : argv);
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return 0;
    if (error instanceof Interrupted) {
      notice(error.explain(AS_FLAGS));
      return error.status;
    }
    if (!(error instanceof InputError || error instanceof WorkError)) throw error;
    noticeError(error.explain(AS_FLAGS));
    return error instanceof InputError ? 2 : 1;
  }
}

async function dispatch(argv: readonly string[]): Promise<number> {
  const tokens = tokenize(argv, []);
  const [first = ""] = tokens.words;
  // Only a folder has a use for the plug-ins' stamps.
  const isUnwatched = !tokens.typed.some(({ name }) => ["out", "from"].includes(name));
  const plugins = await loadCarefully(pluginFiles(tokens), { isUnwatched });
  const { catalog } = plugins;
  if (!Object.hasOwn(COMMANDS, first)) return await obey(argv, { plugins });
  try {
    return await obey(argv, { name: first, plugins });
  } catch (error) {
    const isAlsoGame = catalog.games.some(({ name }) => name === first);
    if (isAlsoGame && error instanceof InputError) {
      error.add(`\nHere ${first} is the command. For the game, write: run ${first}`);
    }
    throw error;
  }
}

/** Carries out the command of that name, which is the first word, or else `run`. */
async function obey(
  argv: readonly string[],
  { name, plugins }: { name?: string; plugins: Plugins },
): Promise<number> {
  const { command } = await COMMANDS[name ?? "run"].load();
  const { catalog } = plugins;
  const switches = Object.keys(command.flags).filter((flag) => !command.flags[flag].value);
  const { words: all, typed } = tokenize(argv, switches);
  const named = all.slice(name === undefined ? 0 : 1);
  const implying = typed.find((flag) => named.length === 0 && flag.name === command.implying?.flag);
  const words = implying?.value ? [await command.implying!.gameOf(implying.value, plugins)] : named;
  const given = typed.map(({ name }) => name);
  if (given.includes("version")) {
    print([`lockstep ${VERSION}`]);
    return 0;
  }
  if (name === undefined) refuseMisspeltCommand(words[0], catalog);
  // The value of a rule that is named like a switch passes for a word, and may stand before the game.
  const gameName = words.find((word) => catalog.games.some(({ name }) => name === word));
  const about = command.games(catalog, gameName === undefined ? words : [gameName]);
  if (given.includes("help")) {
    const { printHelp } = await import("./help.ts");
    printHelp(command, { name, words, games: about, pluginFiles: pluginFiles({ words, typed }) });
    return 0;
  }
  const flags = allFlags(command, about);
  const game = about.find(({ name }) => name === gameName);
  // Without a GAME, the flag that implies one cannot have been meant as its rule.
  const others = typed.filter((flag) => flag !== implying);
  if (game !== undefined) refuseSharedNames({ words, typed: others }, { flags, game });
  const games = command.games(catalog, words);
  for (const flag of given) {
    const isKnown = [flags, ...games.map(ruleFlags)].some((known) => Object.hasOwn(known, flag));
    if (!isKnown) refuseMisplacedFlag(flag, { command, catalog });
  }
  return await command.run(new Arguments({ words, typed }, { flags, games }), plugins);
}

function pluginFiles({ typed }: Tokens): string[] {
  return typed.flatMap(({ name, value }) => name === "plugin" && value || []);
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
