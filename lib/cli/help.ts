import type { Game } from "../engine/game.ts";
import { listed, type Paint, printable, wrapped } from "../engine/text.ts";
import type { Flags } from "../options/option.ts";
import { ruleFlags } from "../options/rule_flags.ts";
import { allFlags, type Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { examplesOf } from "./examples.ts";
import { paintFor, print } from "./terminal.ts";

const WIDTH = 80;
const NAME_WIDTH = 14;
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
  const summary = name === undefined ? games[0].summary : "";
  const about = summary === "" ? [] : [...paragraph(printable(`${games[0].name}: ${summary}`)), ""];
  print([...about, ...commandHelp({ ...command, examples }, { games, paint })]);
}

function overview(games: readonly Game[], paint: Paint): string[] {
  return [
    ...paragraph(
      "lockstep simulates games, agent-based models and threaded programs. The same seed gives " +
        "the same result on any machine and any number of cores.",
    ),
    "",
    `${paint("bold", "Usage:")} lockstep [COMMAND] [GAME] [RULES] [FLAGS]`,
    "",
    paint("bold", "Examples"),
    "  lockstep --seed 42",
    "  lockstep batch haunt --vary hunters=1..8 --measure solved",
    "  lockstep new ants",
    "",
    paint("bold", "Commands"),
    ...Object.entries(COMMANDS).flatMap(([name, { summary }]) => entry(name, summary, NAME_WIDTH)),
    "",
    ...gameList(games, paint),
    "",
    ...paragraph(
      "A rule is a parameter of a game, such as --hunters 6. A measure is an output of a run, " +
        "such as solved. Add --plugin FILE to load a game of your own.",
    ),
    "",
    paint("bold", "More help"),
    ...entry("lockstep COMMAND --help", "a command's flags, with examples", TERM_WIDTH + 1),
    ...entry("lockstep GAME --help", "a game's rules, with their defaults", TERM_WIDTH + 1),
    ...entry("lockstep --version", "the version", TERM_WIDTH + 1),
  ];
}

/** The help of one command: its purpose, examples, details, flags and the rules that it takes. */
export function commandHelp(
  command: Command,
  { games, paint }: { games: readonly Game[]; paint: Paint },
): string[] {
  const own = allFlags(command, games);
  const sections = [
    paragraph(command.description),
    [`${paint("bold", "Usage:")} lockstep ${command.usage}`],
    [paint("bold", "Examples"), ...command.examples.map((line) => `  lockstep ${printable(line)}`)],
    ...command.details.map(paragraph),
    [paint("bold", "Flags"), ...flagList(own)],
    ...gameSections(games, { own, paint }),
    [`${paint("bold", "Manual:")} ${listed(command.manual.map((page) => `docs/${page}`))}`],
  ];
  return sections.flatMap((lines) => ["", ...lines]).slice(1);
}

/** One game's rules. The rules of several would bury the rest, so those games are only listed. */
function gameSections(
  games: readonly Game[],
  { own, paint }: { own: Flags; paint: Paint },
): string[][] {
  if (games.length > 1) {
    return [gameList(games, paint), ["Add a GAME to this command line to list its rules."]];
  }
  return games.map((game) => [
    paint("bold", `Rules of ${game.name}`),
    ...ruleList(ruleFlags(game), own),
  ]);
}

function gameList(games: readonly Game[], paint: Paint): string[] {
  return [
    paint("bold", "Games"),
    ...games.flatMap(({ name, summary }) => entry(name, printable(summary), NAME_WIDTH)),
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
    return entry(term, printable(help), TERM_WIDTH);
  });
}

function paragraph(text: string): string[] {
  return wrapped(text.split(" "), WIDTH);
}

/** A term with its text beside it. Each line of the text after the first is an item of a list. */
function entry(term: string, text: string, indent: number): string[] {
  const [lead, ...items] = text.split("\n").map((line) => line.split(/(?<!\bdefault) /));
  const lines = [
    ...wrapped(lead, WIDTH - indent),
    ...items.flatMap((item) =>
      wrapped(item, WIDTH - indent - 2).map((line, i) => (i === 0 ? "- " : "  ") + line)
    ),
  ];
  const body = lines.map((line) => " ".repeat(indent) + line);
  if (term.length + 4 > indent) return [`  ${term}`, ...body];
  return [`  ${term}`.padEnd(indent) + lines[0], ...body.slice(1)];
}
