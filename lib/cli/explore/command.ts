import { InputError } from "../../engine/errors.ts";
import { AS_FLAGS } from "../../engine/names.ts";
import { listed, printable, wrapped } from "../../engine/text.ts";
import { pathIn } from "../../io/paths.ts";
import { commandParts, namedGame, runCall } from "../../options/command_line.ts";
import { EXPLORE_OPTIONS } from "../../options/explore.ts";
import { flagsOf, type Options } from "../../options/option.ts";
import type { Plugins } from "../../plugins/load.ts";
import { exploreGame, type Exploring } from "../../requests/explore/explore.ts";
import type { ExploredFault, Finding } from "../../requests/explore/finding.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, namedGames } from "../command.ts";
import { interruptible } from "../interrupt.ts";
import { readRules } from "../rule_flags.ts";
import { noticePicked, pickSeed } from "../standard_flags.ts";
import { notice, paintFor, print } from "../terminal.ts";
import { faultTable } from "./fault.ts";
import { ProgressLine } from "./progress.ts";

const LINE_WIDTH = 80;

/** Searches the interleavings of a program, or of one seed's threads. */
export const command: Command = {
  usage: "explore GAME [RULES] [FLAGS]",
  description: "Searches the interleavings of threads for a data race, a deadlock or a failed " +
    "assertion, and prints a schedule that reproduces it.",
  details: [
    "GAME is a threaded program of your own, or a built-in game. For a built-in game, the " +
    "search covers one seed.",
    "The search ends when it finds a fault, has covered every interleaving, or reaches " +
    "--max-states. The exit code is 0 only if it covered every interleaving (within " +
    "--turns, if you give that) and found no fault.",
  ],
  manual: ["programs.md", "concurrency.md"],
  flags: {
    ...flagsOf(EXPLORE_OPTIONS as Options),
    format: { value: "text|csv", help: "output format (default text); csv is one row" },
  },
  refusals: {
    threads: "explore takes no --threads: it picks the order of the threads itself.",
  },
  examples: [
    "explore haunt --hunters 2 --locks unordered --seed 1",
    "explore haunt --hunters 2 --seed 1 --turns 5",
    "explore collect --size 3 --locks none --seed 1 --out race",
    "explore philosophers --plugin philosophers.ts --starvation",
  ],
  games: namedGames,
  run,
};

async function run(args: Arguments, plugins: Plugins): Promise<number> {
  args.limitWords(1);
  const { catalog, urls } = plugins;
  const [name] = args.words;
  if (name === undefined) {
    const names = catalog.games.filter((game) => game.loadThreads ?? game.program).map((game) =>
      game.name
    );
    throw new InputError(`explore needs a game: ${listed(names, "or")}.`);
  }
  const game = catalog.game(name);
  const typed = await readRules(game, args);
  const format = args.choice("format", ["text", "csv"]);
  const isPicked = !args.has("seed") && game.program === undefined;
  const { seed = isPicked ? pickSeed() : 0, ...asked } = args.options(EXPLORE_OPTIONS);
  const request = { ...asked, seed, rules: typed.given, plugins };
  const finding = await interruptible(
    (signal) => exploreWatched(name, { request: { ...request, signal }, isPicked }),
    { hasPluginHere: urls.length > 0 },
  ).catch((error) => Promise.reject(typed.place(error)));

  const { verdict, states, steps, locks, fault, written } = finding;
  if (format === "csv") {
    print(["verdict,states,steps,schedule", [verdict, states, steps, fault?.schedule].join(",")]);
  } else if (fault !== undefined) {
    const threads = game.program === undefined ? "seeded" : undefined;
    const call = runCall(typed.given, {
      seed,
      threads,
      locks,
      schedule: fault.schedule || undefined,
    });
    const paths = { plugins: args.all("plugin"), rules: typed.paths };
    const again = commandParts(call, { game: namedGame(game), paths });
    print([...faultLines(finding, fault), "", "To see it again:", `  ${again.join(" ")}`]);
  } else print([finding.sentence, ...finding.notes].flatMap(paragraph));
  if (written.length > 0) notice(`Wrote ${written.join(", ")}`);
  else if (asked.out !== undefined) {
    notice(`No fault was found, so ${pathIn(asked.out, `${name}.csv`)} was not written.`);
  }
  return verdict === "safe" ? 0 : 1;
}

async function exploreWatched(
  game: string,
  { request, isPicked }: Pick<Exploring, "request"> & { isPicked: boolean },
): Promise<Finding> {
  using progress = new ProgressLine();
  return await exploreGame(game, {
    request,
    names: AS_FLAGS,
    onProgress(reading) {
      if (reading.states === 0 && isPicked) noticePicked(request.seed!);
      progress.follow(reading);
    },
  });
}

function faultLines({ sentence, notes }: Finding, fault: ExploredFault): string[] {
  const paint = paintFor(Deno.stdout);
  const [opening, ...rest] = paragraph([sentence, ...notes].join(" "));
  return [
    paint("bold", sentence) + opening.slice(sentence.length),
    ...rest,
    "",
    ...fault.steps.length + fault.waits.length === 0 ? [] : [...faultTable(fault, paint), ""],
    ...fault.harm.flatMap(paragraph),
  ];
}

function paragraph(text: string): string[] {
  return wrapped(printable(text).split(" "), LINE_WIDTH);
}
