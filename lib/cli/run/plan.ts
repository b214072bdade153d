// From the words of `run` to its request, with the refusals that only a command line needs.
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { flagOf } from "../../engine/names.ts";
import type { FileRule } from "../../engine/rule_spec.ts";
import type { Catalog } from "../../games/catalog.ts";
import { ruleFlags } from "../../options/rule_flags.ts";
import { RUN_OPTIONS } from "../../options/run.ts";
import type { Plugins } from "../../plugins/load.ts";
import { onlyFor, planRun, type RunPlan } from "../../requests/run/plan.ts";
import type { Arguments } from "../arguments.ts";
import { readRules, refuseRuleFlag } from "../rule_flags.ts";
import { formatOf } from "../standard_flags.ts";

/** Reads the flags of `run`, and refuses those that do not go together. */
export async function readPlan(args: Arguments, plugins: Plugins): Promise<RunPlan> {
  args.limitWords(1);
  const { catalog } = plugins;
  const [name] = args.words;
  if (name === undefined) refuseRulesWithoutGame(args, catalog.games);
  const games = name === undefined ? catalog.defaults : [catalog.game(name)];
  const asked = args.options(RUN_OPTIONS);
  const { rows, out, classic } = asked;
  const format = formatOf(args);
  if (rows === "ticks" && name === undefined && (out === undefined || format === "csv")) {
    throw new InputError("--rows ticks needs a GAME or --out, as each game has its own measures.");
  }
  if (classic && out === undefined && games.some((game) => game.loadClassic)) {
    throw new InputError("--classic writes a file for each actor, so it needs --out DIR.");
  }
  if (args.has("ask")) checkAsk(args, { games, catalog });

  const typed = await readRules(games[0], args);
  try {
    return await planRun(games.map((game) => game.name), { ...asked, rules: typed.given, plugins });
  } catch (error) {
    throw typed.place(error);
  }
}

function checkAsk(
  args: Arguments,
  { games, catalog }: { games: readonly Game[]; catalog: Catalog },
): void {
  const [{ askedRule, rules }] = games;
  if (games.length > 1 || askedRule === undefined) {
    throw onlyFor("ask", catalog.games.filter((game) => game.askedRule));
  }
  const { key } = askedRule;
  const { replaces } = rules[key] as FileRule;
  const replaced = [key, ...replaces].map(flagOf).find((flag) => args.rule(flag));
  if (replaced !== undefined) {
    throw new InputError(`--ask replaces --${replaced}: give only one of them.`);
  }
  const piped = Object.keys(rules).map(flagOf).find((flag) => args.rule(flag)?.text === "-");
  if (piped !== undefined) {
    throw new InputError(`--ask reads standard input, so --${piped} cannot come from there too.`);
  }
}

function refuseRulesWithoutGame(args: Arguments, games: readonly Game[]): void {
  const flag = games.flatMap((game) => Object.keys(ruleFlags(game))).find((name) =>
    args.rule(name)
  );
  if (flag === undefined) return;
  refuseRuleFlag(flag, { games, advice: (game) => `. Name the game: run ${game} --${flag} ...` });
}
