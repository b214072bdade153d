import { InputError } from "../engine/errors.ts";
import { listed } from "../engine/text.ts";
import { liveGame, livePage } from "../live/make/live_page.ts";
import { flagsOf, type Options, textOption } from "../options/option.ts";
import { FORCE, LOCKS, SEED } from "../options/shared.ts";
import type { Plugins } from "../plugins/load.ts";
import { checkPageFile, writePage } from "../requests/write_page.ts";
import type { Arguments } from "./arguments.ts";
import { type Command, namedGames } from "./command.ts";
import { readRules } from "./rule_flags.ts";
import { notice, output } from "./terminal.ts";

const OPTIONS: Options<{ out?: string; force?: boolean; seed?: number; locks?: string }> = {
  out: textOption({ value: "FILE.html", help: "the page to write; - is standard output" }),
  force: FORCE,
  seed: { ...SEED, help: "the seed that the page starts with (default 0)" },
  locks: { ...LOCKS, help: `open on the game's threads, and say ${LOCKS.help}` },
};

/** Makes a page that plays a game. */
export const command: Command = {
  usage: "live GAME [RULES] --out FILE.html [FLAGS]",
  description: "Makes one HTML file that plays the game in a browser, from disk or any static " +
    "host, with no network. It has a control for each rule, starting from the RULES that you give. " +
    "Its reader can watch a run, play many seeds, take a seat in a game with turns, or schedule " +
    "threads. Unlike a report, the page holds the code of your plug-ins.",
  flags: flagsOf(OPTIONS as Options),
  examples: [
    "live haunt --hunters 6 --out haunt.html",
    "live schelling --plugin schelling.ts --out schelling.html",
    "live connect4 --plugin connect4.ts --bots human+mcts --out connect4.html",
    "live continents --locks unordered --out deadlock.html",
  ],
  games: (catalog, words) => namedGames(catalog, words).map(liveGame),
  run,
};

async function run(args: Arguments, plugins: Plugins): Promise<number> {
  args.limitWords(1);
  const { catalog } = plugins;
  const [name] = args.words;
  if (name === undefined) {
    const names = listed(catalog.games.map((game) => game.name), "or");
    throw new InputError(`live needs a game: ${names}.`);
  }
  const { out, force, seed = 0, locks } = args.options(OPTIONS);
  if (out === undefined) throw new InputError("live needs --out FILE.html, the page to write.");
  if (out !== "-") checkPageFile({ out, force });
  const typed = await readRules(liveGame(catalog.game(name)), args);
  const page = await livePage(name, { rules: typed.given, seed, locks, plugins })
    .catch((error) => Promise.reject(typed.place(error)));
  if (out === "-") output(page);
  else {
    writePage(page, { out, force });
    notice(`Wrote ${out}`);
  }
  const held = [
    ...args.has("plugin")
      ? [`the code of ${listed(args.all("plugin"))}, with all its imports`]
      : [],
    ...Object.values(typed.paths).map((path) => `the data of ${path}`),
  ];
  if (held.length > 0) {
    notice(`The page holds ${listed(held)}. Whoever has the page can read that.`);
  }
  return 0;
}
