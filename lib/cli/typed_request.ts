// From the words of a command that plays many seeds to what a program would ask.
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { listed } from "../engine/text.ts";
import { canStartWorkers } from "../io/permissions.ts";
import type { Paths } from "../options/command_line.ts";
import type { Options } from "../options/option.ts";
import type { SeedsRequest } from "../options/shared.ts";
import type { Plugins } from "../plugins/load.ts";
import { gameFor } from "../threads/game_for.ts";
import type { Arguments } from "./arguments.ts";
import { interruptible } from "./interrupt.ts";
import { readRules } from "./rule_flags.ts";
import { notice } from "./terminal.ts";

/** A command's request, with the files that it names. */
export interface TypedRequest<Asked> {
  readonly game: string;
  readonly request: Asked & { readonly rules: GivenRules; readonly plugins: Plugins };
  readonly paths: Paths;
  /** An error, with its file and line if it is a fault in the content of a rule's file. */
  place(error: unknown): unknown;
}

/** A command line, and the options that its command has. */
interface Typing<Asked> {
  readonly name: string;
  readonly options: Options<Asked>;
  readonly args: Arguments;
  readonly plugins: Plugins;
}

/** Reads a request from the flags. */
export async function readRequest<Asked>(
  { name, options, args, plugins }: Typing<Asked>,
): Promise<TypedRequest<Asked>> {
  args.limitWords(1);
  const { catalog } = plugins;
  const [game] = args.words;
  if (game === undefined) {
    const names = listed(catalog.games.map((game) => game.name), "or");
    throw new InputError(`${name} needs a game: ${names}.`);
  }
  const typed = await readRules(catalog.game(game), args);
  const asked = args.options(options, await withLocks(catalog.game(game), args));
  const request = { ...asked, rules: typed.given, plugins };
  const paths = { plugins: args.all("plugin"), rules: typed.paths };
  return { game, request, paths, place: typed.place };
}

/** Reads a request from the flags, and does some work with it until Ctrl-C. */
export async function withTypedRequest<Asked, Result>(
  typing: Typing<Asked>,
  work: (typed: TypedRequest<Asked>, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const typed = await readRequest(typing);
  const hasPluginHere = typing.plugins.urls.length > 0 && !canStartWorkers();
  try {
    return await interruptible((signal) => work(typed, signal), { hasPluginHere });
  } catch (error) {
    throw typed.place(error);
  }
}

/** Says that this thread will play, if that is for want of permission. */
export function noticeNoWorkers({ jobs }: SeedsRequest): void {
  if (jobs !== undefined || canStartWorkers()) return;
  notice("Playing on the main thread; deno run -R turns the workers on. The results are the same.");
}

/** The game whose rules the flags may name: `locks` is one only under seeded threads. */
async function withLocks(game: Game, args: Arguments): Promise<Game> {
  const namesLocks = [...args.all("vary"), ...args.all("baseline")]
    .some((text) => /^\s*locks\s*=/.test(text));
  return namesLocks && game.loadThreads ? await gameFor(game, { threads: "seeded" }) : game;
}
