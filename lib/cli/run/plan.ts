import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { Match } from "../../engine/match.ts";
import { flagOf } from "../../engine/names.ts";
import type { FileRule } from "../../engine/rule_spec.ts";
import { listed } from "../../engine/text.ts";
import type { Catalog } from "../../games/catalog.ts";
import { requireWorkers } from "../../io/permissions.ts";
import { ruleFlags } from "../../options/rule_flags.ts";
import { SEED_RANGE } from "../../options/shared.ts";
import type { Arguments } from "../arguments.ts";
import { readRules, refuseRuleFlag } from "../rule_flags.ts";
import { formatOf, startOf } from "../standard_flags.ts";

/** What `run` was asked to do, checked. */
export interface RunPlan {
  readonly matches: readonly Match[];
  readonly format: "text" | "csv";
  readonly rows: "events" | "ticks";
  /** Without one, the driver picks. */
  readonly threads?: "lockstep" | "none" | "seeded" | "free";
  readonly startMs: number;
  readonly out?: string;
  readonly isClassic: boolean;
  readonly isForced: boolean;
}

/** Reads the flags of `run`, and refuses those that do not go together. */
export async function planRun(args: Arguments, catalog: Catalog): Promise<RunPlan> {
  args.limitWords(1);
  const seed = args.whole("seed", SEED_RANGE);
  const [name] = args.words, out = args.text("out");
  if (name === undefined) refuseRulesWithoutGame(args, catalog.games);
  const games = name === undefined ? catalog.defaults : [catalog.game(name)];

  const rows = args.choice("rows", ["events", "ticks"]) ?? "events";
  const format = formatOf(args);
  if (rows === "ticks" && name === undefined && (out === undefined || format === "csv")) {
    throw new InputError("--rows ticks needs a GAME or --out, as each game has its own measures.");
  }
  const startMs = args.text("start")?.toLowerCase() === "now" ? Date.now() : startOf(args);

  const isClassic = args.has("classic");
  if (isClassic && !games.some((game) => game.loadClassic)) {
    throw onlyFor("--classic", catalog.games.filter((game) => game.loadClassic));
  }
  if (isClassic && out === undefined) {
    throw new InputError("--classic writes a file for each actor, so it needs --out DIR.");
  }
  if (args.has("ask")) checkAsk(args, { games, catalog });
  const threads = planThreads(args);

  const matches: Match[] = [];
  for (const game of games) {
    const rules = (await readRules(game, args)).resolve();
    if (threads !== "free" && threads !== "seeded") {
      matches.push(new Match(game, rules));
      continue;
    }
    const { checkThreads, loadThreads } = await import("../../threads/threaded_game.ts");
    const { lockKinds } = await loadThreads(game), schedule = args.text("schedule");
    const locks = args.choice("locks", lockKinds) ?? lockKinds[0];
    matches.push(new Match(game, rules, { threads, locks, schedule }));
    await checkThreads(matches.at(-1)!, seed ?? 0);
  }
  return { matches, format, rows, threads, startMs, out, isClassic, isForced: args.has("force") };
}

function planThreads(args: Arguments): RunPlan["threads"] {
  const asked = args.choice("threads", ["lockstep", "none", "seeded", "free"]);
  if (args.has("locks") && asked !== "free" && asked !== "seeded") {
    throw new InputError(
      "--locks needs --threads free or seeded: in lockstep there is nothing to lock.",
    );
  }
  if (args.has("schedule") && !(asked === "seeded" && args.has("seed") && args.words.length > 0)) {
    throw new InputError(
      "--schedule needs --threads seeded, and the GAME and --seed that it is for.",
    );
  }
  if (asked === "free") requireWorkers("--threads free");
  return asked;
}

function checkAsk(
  args: Arguments,
  { games, catalog }: { games: readonly Game[]; catalog: Catalog },
): void {
  const [{ askedRule, rules }] = games;
  if (games.length > 1 || askedRule === undefined) {
    throw onlyFor("--ask", catalog.games.filter((game) => game.askedRule));
  }
  const { key } = askedRule, { replaces } = rules[key] as FileRule;
  const replaced = [key, ...replaces].map(flagOf).find((flag) => args.rule(flag));
  if (replaced !== undefined) {
    throw new InputError(`--ask replaces --${replaced}: give only one of them.`);
  }
  const piped = Object.keys(rules).map(flagOf).find((flag) => args.rule(flag)?.text === "-");
  if (piped !== undefined) {
    throw new InputError(`--ask reads standard input, so --${piped} cannot come from there too.`);
  }
}

function onlyFor(flag: string, games: readonly Game[]): InputError {
  const names = games.map(({ name }) => name);
  return new InputError(`${flag} is for the ${listed(names)} only: run ${names[0]} ${flag} ...`);
}

function refuseRulesWithoutGame(args: Arguments, games: readonly Game[]): void {
  const flag = games.flatMap((game) => Object.keys(ruleFlags(game))).find((name) =>
    args.rule(name)
  );
  if (flag === undefined) return;
  refuseRuleFlag(flag, { games, advice: (game) => `. Name the game: run ${game} --${flag} ...` });
}
