// The one way in: what a command or a program asks of many seeds is checked and resolved here.
import { type PlayOptions, workersFor } from "../batch/play.ts";
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import { quote } from "../engine/text.ts";
import type { SeedsRequest } from "../options/shared.ts";
import type { Ranges } from "../options/sweeps.ts";
import { requireModules } from "../plugins/load.ts";
import type { Subject } from "../questions/question.ts";
import { gameFor } from "../threads/game_for.ts";
import { type Loaded, ownLocksError, type Request } from "./prepare.ts";

/** A request for many seeds. */
export interface GameRequest extends Request, SeedsRequest {}

/** A request's subject, and who plays it. */
export interface Resolved {
  readonly subject: Subject;
  readonly how: PlayOptions;
}

/** Finds the game of a request that has been checked, and decides who plays it. */
export async function resolveRequest(
  { game: plain, plugins }: Loaded,
  request: GameRequest & { readonly vary?: Ranges },
): Promise<Resolved> {
  const { rules = {}, vary = {}, firstSeed = 0, jobs, signal } = request;
  const { game, given } = await withThreadOptions(plain, { ...request, rules });
  if (game === plain && !Object.hasOwn(plain.rules, "locks") && vary.locks !== undefined) {
    throw needsThreads();
  }
  if (jobs !== undefined && jobs > 1) {
    requireModules(plugins, (names) => names.option("jobs", jobs));
  }
  const workers = workersFor(jobs, { isLocal: plugins.hasDefinitions });
  return { subject: { game, given, firstSeed }, how: { plugins, workers, signal } };
}

/** Under seeded threads a game has two more rules, `threads` and `locks`, which the options set. */
async function withThreadOptions(
  plain: Game,
  { rules, threads, locks }: GameRequest & { rules: GivenRules },
): Promise<Pick<Subject, "game" | "given">> {
  if (threads !== undefined && threads !== "seeded") {
    throw new InputError((names) =>
      `With many seeds, ${names.of("threads")} can only be seeded, not ${quote(threads)}. Each ` +
      "worker plays whole runs, and those of free threads cannot be repeated from a seed. For " +
      `one, use ${names.either("play", "run")}.`
    );
  }
  if (plain.program !== undefined) {
    if (locks !== undefined) throw ownLocksError(plain);
    return { game: await gameFor(plain), given: rules };
  }
  const given = { ...rules, ...threads && { threads }, ...locks && { locks } };
  const game = await gameFor(plain, given);
  if (game !== plain) return { game, given };
  if (threads !== undefined) {
    throw new InputError(`${plain.name} has a rule threads, so it cannot play on seeded threads.`);
  }
  if (locks !== undefined) throw needsThreads();
  return { game, given };
}

function needsThreads(): InputError {
  return new InputError((names) =>
    `${names.of("locks")} needs ${names.option("threads", "seeded")}: in lockstep there is ` +
    "nothing to lock."
  );
}
