import { InputError, messageOf } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { counted, printable, quote, shellWord } from "../../engine/text.ts";
import { Catalog } from "../../games/catalog.ts";
import { disk } from "../../io/disk.ts";
import { exists, pathIn } from "../../io/paths.ts";
import { requireWrite } from "../../io/permissions.ts";
import { refuseToOverwrite, writeResults } from "../../io/result_file.ts";
import { causeOf } from "../../io/system_error.ts";
import { commandParts, type FlagUse } from "../../options/command_line.ts";
import { checkName } from "../../plugins/check_definition.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { print } from "../terminal.ts";
import { typeSettings } from "./installation.ts";
import { copyOf, kindDefined } from "./rewrite.ts";
import { MAIN_FILE, readSource } from "./sources.ts";

const STARTER = "starter";

// An example may be named as the manual links to it.
const EXAMPLE_FILE = /^(?:docs\/examples\/)?(\w+)\.ts$/;

/** Writes a plug-in for the user to edit. */
export const command: Command = {
  usage: "new NAME [--from SOURCE] [--out DIR] [FLAGS]",
  description: "Creates a model for you to edit: a small commented one, or a copy of a built-in " +
    "game or of an example from the manual.",
  details: [
    "new writes the plug-in DIR/mod.ts, and a deno.json that gives your editor the types. " +
    "Load the model into any command with --plugin DIR/mod.ts. A copy of a built-in game " +
    "gives the same results as the original until you edit it.",
  ],
  manual: ["tutorial.md", "variants.md"],
  flags: {
    from: {
      value: "SOURCE",
      help: "the built-in game or the example in docs/examples to copy, by name",
    },
    out: { value: "DIR", help: "the folder to write (default NAME)" },
    force: { help: "overwrite existing modules" },
  },
  examples: [
    "new ants",
    "new picky --from continents",
    "new towns --from schelling --out models/towns",
  ],
  games: () => [],
  run: (args) => Promise.resolve(run(args)),
};

function run(args: Arguments): number {
  args.limitWords(1);
  const [name] = args.words;
  if (name === undefined) throw new InputError("new needs a name, as in: lockstep new ants");
  const from = (args.text("from") ?? STARTER).toLowerCase().replace(EXAMPLE_FILE, "$1");
  const source = readSource(from);
  const kind = kindDefined(source[MAIN_FILE], from);
  // A strategy or a bot is played in a built-in game.
  const host = new Catalog().games.find(({ playerKind }) => playerKind?.noun === kind);
  refuseName(name, host);

  const folder = args.text("out") ?? name;
  const modules = Object.entries(copyOf(source, { from, to: name }))
    .map(([file, text]) => [pathIn(folder, file), text]);
  requireWrite(folder);
  if (!args.has("force")) refuseToOverwrite(modules.map(([path]) => path));
  // A project's own settings are never replaced.
  const kept = ["deno.json", "deno.jsonc"].map((file) => pathIn(folder, file)).find(exists);
  const settings = typeSettings(folder);
  const config = `${JSON.stringify({ ...settings, fmt: { lineWidth: 100 } }, null, 2)}\n`;
  const files = kept ? modules : [...modules, [pathIn(folder, "deno.json"), config]];
  makeFolder(folder);
  writeResults(Object.fromEntries(files));

  const plugin = pathIn(folder, MAIN_FILE);
  const others = files.length > 1 ? `, and ${counted(files.length - 1, "file")} beside it` : "";
  print([
    `Wrote ${printable(plugin)}${others}.`,
    ...kept
      ? [
        `Kept ${printable(kept)}. If your editor finds no types, add these settings to it:`,
        `  ${JSON.stringify(settings)}`,
      ]
      : [],
    "Try it, and then edit it:",
    ...nextCommands(name, { kind, host, plugin }).map((line) => `  ${line}`),
  ]);
  return 0;
}

function refuseName(name: string, host: Game | undefined): void {
  try {
    checkName(name);
  } catch (error) {
    throw new InputError(`The name cannot be ${quote(name)}. ${messageOf(error)}`);
  }
  const { known, reserved = [] } = host?.playerKind ?? { known: new Catalog().games };
  const taken = [...known.map((other) => other.name), ...reserved];
  if (!taken.includes(name)) return;
  const advice = host ? "" : ` For a copy of it, write: lockstep new my_${name} --from ${name}`;
  throw new InputError(`The name ${name} is already in use by lockstep itself.${advice}`);
}

function makeFolder(folder: string): void {
  try {
    disk.makeFolder(folder);
  } catch (error) {
    throw new InputError(`Cannot make the folder ${quote(folder)}: ${causeOf(error)}.`);
  }
}

function nextCommands(
  name: string,
  { kind, host, plugin }: { kind: string; host?: Game; plugin: string },
): string[] {
  const rules = host ? { [host.playerKind!.rule]: name } : {};
  const game = { name: host?.name ?? name, defaults: {} };
  const line = (command: string, flags: FlagUse[]): string =>
    commandParts({ command, rules, flags, ownFlags: [] }, { game, paths: { plugins: [plugin] } })
      .join(" ");
  if (kind === "program") return [line("explore", [])];
  const log = `${name}-log`;
  return [
    line("batch", [["runs", "100"]]),
    line("run", [["seed", "1"], ["out", log]]),
    `lockstep report ${log} --out ${name}-replay.html --plugin ${shellWord(plugin)}`,
  ];
}
