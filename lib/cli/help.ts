import type { Game } from "../engine/game.ts";
import { type Paint, printable, wrapped } from "../engine/text.ts";
import type { Flags } from "./arguments.ts";
import type { Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { ruleFlags } from "./rule_flags.ts";
import { ownFlags } from "./shared_names.ts";

const WIDTH = 80, TERM_WIDTH = 26;

/** The help of `lockstep --help`. */
export function overview(games: readonly Game[], paint: Paint): string[] {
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

/** The help of one command, with the rules of the games that it is about. `examples`, if there are any, replace its own. */
export function commandHelp(
  command: Command,
  { games, paint, examples = [] }: {
    games: readonly Game[];
    paint: Paint;
    examples?: readonly string[];
  },
): string[] {
  return [
    `${paint("bold", "Usage:")} lockstep ${command.usage}`,
    "",
    ...wrapped(command.description.split(" "), WIDTH),
    "",
    paint("bold", "Flags"),
    ...flagList(ownFlags(command, games)),
    ...games.flatMap((game) => [
      "",
      paint("bold", `Rules of ${game.name}`),
      ...flagList(ruleFlags(game)),
    ]),
    "",
    paint("bold", "Examples"),
    ...(examples.length > 0 ? examples : command.examples).map((line) =>
      `  lockstep ${printable(line)}`
    ),
  ];
}

function flagList(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([name, { value, help }]) =>
    entry(value === undefined ? `--${name}` : `--${name} ${value}`, help, TERM_WIDTH)
  );
}

function entry(term: string, text: string, indent: number): string[] {
  const lines = wrapped(printable(text).split(" "), WIDTH - indent);
  const body = lines.map((line) => " ".repeat(indent) + line);
  if (term.length + 4 > indent) return [`  ${term}`, ...body];
  return [`  ${term}`.padEnd(indent) + lines[0], ...body.slice(1)];
}
