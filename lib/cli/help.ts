import type { Game } from "../engine/game.ts";
import { type Paint, printable, wrapped } from "../engine/text.ts";
import type { Flags } from "../options/option.ts";
import { ruleFlags } from "../options/rule_flags.ts";
import { allFlags, type Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { examplesOf } from "./examples.ts";
import { paintFor, print } from "./terminal.ts";

const WIDTH = 80;
const TERM_WIDTH = 26;

/** What `--help` was typed with. */
interface HelpRequest {
  /** The command's name, if it was typed. */
  readonly name?: string;
  readonly words: readonly string[];
  /** The games whose rules are to be listed. */
  readonly games: readonly Game[];
  readonly pluginFiles: readonly string[];
}

/** Prints the overview or a command's help. A game that is named brings its own examples. */
export function printHelp(command: Command, request: HelpRequest): void {
  const { name, words, games, pluginFiles } = request;
  const paint = paintFor(Deno.stdout);
  if (name === undefined && words.length === 0) return print(overview(games, paint));
  const ofGame = games.filter((game) => game.name === words[0])
    .flatMap((game) => examplesOf(game, pluginFiles))
    .filter((line) => name === undefined || line.startsWith(`${name} `));
  const examples = ofGame.length > 0 ? ofGame : command.examples;
  print(commandHelp({ ...command, examples }, { games, paint }));
}

function overview(games: readonly Game[], paint: Paint): string[] {
  return [
    "lockstep plays concurrency games on Web Workers: the same bytes for the same seed.",
    "",
    `${paint("bold", "Usage:")} lockstep [COMMAND] [GAME] [RULES] [FLAGS]`,
    "",
    paint("bold", "Commands"),
    ...Object.entries(COMMANDS).flatMap(([name, { summary }]) => entry(name, summary, 14)),
    "",
    paint("bold", "Games"),
    ...games.flatMap(({ name, summary }) => entry(name, summary, 14)),
    "",
    paint("bold", "Examples"),
    "  lockstep --seed 42",
    "  lockstep batch haunt --vary hunters=1..8 --measure solved",
    "",
    "lockstep COMMAND --help lists a command's flags, lockstep GAME --help a game's",
    "rules, and lockstep --version the version. --plugin FILE adds your own code.",
  ];
}

/** The help of one command, with the rules of the games that it is about. */
export function commandHelp(
  command: Command,
  { games, paint }: { games: readonly Game[]; paint: Paint },
): string[] {
  const own = allFlags(command, games);
  return [
    `${paint("bold", "Usage:")} lockstep ${command.usage}`,
    "",
    ...wrapped(command.description.split(" "), WIDTH),
    "",
    paint("bold", "Flags"),
    ...flagList(own),
    ...games.flatMap((game) => [
      "",
      paint("bold", `Rules of ${game.name}`),
      ...ruleList(ruleFlags(game), own),
    ]),
    "",
    paint("bold", "Examples"),
    ...command.examples.map((line) => `  lockstep ${printable(line)}`),
  ];
}

function flagList(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([name, { value, help }]) =>
    entry(value === undefined ? `--${name}` : `--${name} ${value}`, help, TERM_WIDTH)
  );
}

/** A rule that is named like one of the command's own flags is shown as it must be typed. */
function ruleList(rules: Flags, own: Flags): string[] {
  return Object.entries(rules).flatMap(([name, { value, help }]) => {
    const term = Object.hasOwn(own, name) ? `--set ${name}=${value}` : `--${name} ${value}`;
    return entry(term, help, TERM_WIDTH);
  });
}

function entry(term: string, text: string, indent: number): string[] {
  const lines = wrapped(printable(text).split(" "), WIDTH - indent);
  const body = lines.map((line) => " ".repeat(indent) + line);
  if (term.length + 4 > indent) return [`  ${term}`, ...body];
  return [`  ${term}`.padEnd(indent) + lines[0], ...body.slice(1)];
}
