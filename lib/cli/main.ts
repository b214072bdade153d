import { InputError, messageOf, WorkError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { nearest, quote } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import { AbortPoller } from "../io/abort_poller.ts";
import { loadPlugins, type Plugins } from "../plugins/load.ts";
import { VERSION } from "../version.ts";
import { Arguments, type Flags, tokenize, type TypedFlag } from "./arguments.ts";
import { type Command, COMMON_FLAGS } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { Interrupted } from "./interrupt.ts";
import { refuseRuleFlag, ruleFlags } from "./rule_flags.ts";
import { notice, noticeError, paintFor, print } from "./terminal.ts";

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
  const [first] = tokenize(argv, []).words;
  const isNamed = Object.hasOwn(COMMANDS, first);
  const { command } = await COMMANDS[isNamed ? first : "run"].load();
  const switches = Object.keys(command.flags).filter((name) => !command.flags[name].value);
  const { words: allWords, typed } = tokenize(argv, switches);
  const words = allWords.slice(isNamed ? 1 : 0);
  const given = (name: string): TypedFlag[] => typed.filter((flag) => flag.name === name);
  if (given("version").length > 0) {
    print([`lockstep ${VERSION}`]);
    return 0;
  }

  const plugins = await loadCarefully(given("plugin").flatMap(({ value }) => value || []));
  const { catalog } = plugins;
  if (!isNamed) refuseMisspeltCommand(words[0], catalog);
  const games = command.games(catalog, words);
  if (given("help").length > 0) {
    const { commandHelp, overview } = await import("./help.ts");
    const paint = paintFor(Deno.stdout), isOverview = !isNamed && words.length === 0;
    print(isOverview ? overview(games, paint) : commandHelp(command, { games, paint }));
    return 0;
  }
  const flags = flagsOf(command, games);
  for (const { name } of typed) {
    if (!Object.hasOwn(flags, name)) refuseMisplacedFlag(name, { command, catalog });
  }
  return await command.run(new Arguments({ words, typed }, flags), plugins);
}

/** A promise that fails as a module loads reaches no `catch`, and Deno would print its stack. */
async function loadCarefully(files: readonly string[]): Promise<Plugins> {
  const stray = Promise.withResolvers<never>();
  const refuse = (event: PromiseRejectionEvent): void => {
    event.preventDefault();
    const problem = `A promise failed that no plug-in waited for: ${messageOf(event.reason)}`;
    stray.reject(new WorkError(problem));
  };
  addEventListener("unhandledrejection", refuse);
  try {
    const loading = loadPlugins(files).then(async (plugins) => {
      // Deno tells of such a promise only once the event loop has come round.
      if (files.length > 0) await new AbortPoller().pause();
      return plugins;
    });
    return await Promise.race([loading, stray.promise]);
  } finally {
    removeEventListener("unhandledrejection", refuse);
  }
}

function flagsOf(command: Command, games: readonly Game[]): Flags {
  const own = { ...command.flags, ...COMMON_FLAGS };
  for (const game of games) {
    const taken = Object.keys(ruleFlags(game)).find((name) => Object.hasOwn(own, name));
    if (taken === undefined) continue;
    throw new InputError(`The game ${game.name} names a rule --${taken}, a flag already in use.`);
  }
  return Object.assign(own, ...games.map(ruleFlags));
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
