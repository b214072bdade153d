import { InputError } from "../../engine/errors.ts";
import { Match } from "../../engine/match.ts";
import { Simulation } from "../../engine/simulation.ts";
import { grouped, listed } from "../../engine/text.ts";
import { PARTIAL, pathIn } from "../../io/paths.ts";
import { refuseToOverwrite } from "../../io/result_file.ts";
import { lockResult } from "../../io/result_file_lock.ts";
import { commandParts, namedGame, runCall } from "../../options/command_line.ts";
import { FORCE, LOCKS } from "../../options/shared.ts";
import type { Plugins } from "../../plugins/load.ts";
import { drive } from "../../drivers/drive.ts";
import { DEFAULT_STATES, explore, MAX_STATES, MAX_TURNS } from "../../threads/explore.ts";
import { formatSchedule, givenScheduler } from "../../threads/schedule.ts";
import {
  loadProgram,
  loadThreads,
  threadedMatch,
  threadRunOf,
} from "../../threads/threaded_game.ts";
import type { ThreadRun } from "../../threads/thread_run.ts";
import type { TakenStep } from "../../threads/words.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, namedGames } from "../command.ts";
import { interruptible } from "../interrupt.ts";
import { recordEvents, recordToFile } from "../recording.ts";
import { readRules } from "../rule_flags.ts";
import { SEED_FLAG, seedOf } from "../standard_flags.ts";
import { notice, paintFor, print } from "../terminal.ts";
import { coverageLines } from "./coverage.ts";
import { faultLines } from "./fault.ts";
import { ProgressLine } from "./progress.ts";

/** Searches the interleavings of one seed's threads. */
export const command: Command = {
  usage: "explore GAME [RULES] [FLAGS]",
  description:
    "Searches the interleavings of a game's threads for one seed, the shorter first, until it " +
    "finds a race or a deadlock, has tried them all, or meets its limit. Exits 0 only if it has " +
    "tried them all, to the end of the game or within your --turns, and found neither.",
  flags: {
    locks: LOCKS,
    seed: SEED_FLAG,
    turns: {
      value: "N",
      help: "the most turns that each thread takes (default: no limit)",
    },
    "max-states": {
      value: "N",
      help: `the most states that a search may hold (default ${grouped(DEFAULT_STATES)})`,
    },
    format: { value: "text|csv", help: "default: text; csv is one row" },
    out: { value: "DIR", help: "write the log of a run with the fault to DIR/GAME.csv" },
    force: FORCE,
  },
  refusals: {
    threads: "explore takes no --threads: it picks the order of the threads itself.",
  },
  examples: [
    "explore haunt --hunters 2 --locks unordered --seed 1",
    "explore haunt --hunters 2 --seed 1 --turns 5",
    "explore collect --size 3 --locks none --seed 1 --out race",
  ],
  games: namedGames,
  run,
};

async function run(args: Arguments, { catalog, urls }: Plugins): Promise<number> {
  args.limitWords(1);
  const [name] = args.words, out = args.text("out");
  if (name === undefined) {
    const names = catalog.games.filter((game) => game.loadThreads).map((game) => game.name);
    throw new InputError(`explore needs a game: ${listed(names, "or")}.`);
  }
  const game = catalog.game(name), threads = await loadThreads(game);
  const typed = await readRules(game, args);
  const rules = typed.resolve();
  const locks = args.choice("locks", threads.lockKinds) ?? threads.lockKinds[0];
  const match = new Match(game, rules, { threads: "seeded", locks });
  const objection = threads.objectTo?.(rules);
  if (objection !== undefined) throw new InputError(`explore ${objection}.`);
  const maxTurns = args.whole("turns", { min: 1, max: MAX_TURNS });
  const maxStates = args.whole("max-states", { min: 1, max: MAX_STATES }) ?? DEFAULT_STATES;
  const format = args.choice("format", ["text", "csv"]), path = out && pathIn(out, `${name}.csv`);
  using _lock = path ? lockResult(path) : undefined;
  if (path && !args.has("force")) refuseToOverwrite([path, path + PARTIAL]);
  const seed = seedOf(args), program = await loadProgram(match, seed);

  return await interruptible(async (signal) => {
    const progress = new ProgressLine(maxStates, signal);
    const result = await explore(program, { maxTurns, maxStates, onProgress: progress.follow })
      .finally(() => progress.erase());
    const { verdict, states, steps } = result;
    const isFault = "order" in result;
    const schedule = isFault ? formatSchedule(result.order, program) : "";
    const faulty = new Match(game, rules, { ...match.conditions, schedule });
    if (format === "csv") {
      print(["verdict,states,steps,schedule", [verdict, states, steps, schedule].join(",")]);
    } else if (isFault) {
      const shown = await takeSteps(match, { seed, order: result.order });
      const call = runCall(typed.given, { seed, threads: "seeded", locks, schedule });
      const paths = { plugins: args.all("plugin"), rules: typed.paths };
      const again = commandParts(call, { game: namedGame(game), paths });
      const lines = faultLines(result, { ...shown, paint: paintFor(Deno.stdout) });
      print([...lines, "", "To see it again:", `  ${again.join(" ")}`]);
    } else print(coverageLines(result, { match, seed, threads, maxTurns }));
    if (path && isFault) await writeLog(faulty, { path, seed, signal });
    else if (path) notice(`No fault was found, so ${path} was not written.`);
    return verdict === "safe" ? 0 : 1;
  }, { hasPluginHere: urls.length > 0 });
}

/** Plays a match as far as an order of its threads goes. */
async function takeSteps(
  match: Match,
  { seed, order }: { seed: number; order: readonly number[] },
): Promise<{ steps: TakenStep[]; run: ThreadRun }> {
  const steps: TakenStep[] = [], scheduler = givenScheduler(order);
  const threaded = await threadedMatch(match, { scheduler, onStep: (taken) => steps.push(taken) });
  const simulation = new Simulation(threaded, seed), run = threadRunOf(simulation.state)!;
  while (run.status === "running") simulation.step();
  return { steps, run };
}

async function writeLog(
  match: Match,
  { path, seed, signal }: { path: string; seed: number; signal: AbortSignal },
): Promise<void> {
  const threaded = await threadedMatch(match);
  const file = recordToFile(path, (to) => recordEvents(to, { games: [match.game] }));
  await drive(threaded, { seed, signal, threads: "none", ...file.follow(threaded, seed) });
  file.finish();
  notice(`Wrote ${path}`);
}
