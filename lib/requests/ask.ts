// Asks any question, and keeps its answer.
import { playTasks } from "../batch/play.ts";
import type { Game } from "../engine/game.ts";
import { isIdleParameter } from "../engine/players.ts";
import {
  type Call,
  callOf,
  commandParts,
  hiddenPaths,
  namedGame,
  type Paths,
} from "../options/command_line.ts";
import { type Options, textOption } from "../options/option.ts";
import { FORCE, SEEDS_OPTIONS } from "../options/shared.ts";
import { loadQuestion } from "../questions/all.ts";
import { csvFilesOf } from "../questions/answer.ts";
import type { Answered, Play, Question, QuestionKind, Subject } from "../questions/question.ts";
import { checkRequest } from "./check_request.ts";
import { type GameRef, loadGame } from "./prepare.ts";
import { type GameRequest, type Resolved, resolveRequest } from "./resolve.ts";

/** What any question can be asked with, beside its own options. */
export interface AskRequest extends GameRequest {
  readonly out?: string;
  readonly force?: boolean;
}

/** How the playing is followed, and cut short. */
export interface Following {
  /** Hears how many runs have been played, first with none. A question may need fewer than all. */
  onProgress?(progress: { played: number; total: number }): void;
  /** Ends the playing. The answer is the best so far if there is one, and else its reason is thrown. */
  readonly stop?: AbortSignal;
  /** The user's own paths, for the command that confirms the answer. */
  readonly paths?: Paths;
}

/**
 * A question's answer, as its command gives it.
 *
 * @internal
 */
export interface Answer {
  /** The figures. */
  readonly result: unknown;
  /** The answer in one sentence. */
  readonly sentence: string;
  /** Tables for reading, each with its header first. */
  readonly tables: readonly (readonly (readonly string[])[])[];
  /** What else a reader must know. */
  readonly notes: readonly string[];
  /** The command that confirms it. */
  readonly confirmation?: string;
  /** The text of its CSV files, by name. */
  readonly csv: Readonly<Record<string, string>>;
  /** Whether what was asked for was not found. */
  readonly isMiss: boolean;
  /** Whether it is only the best so far. */
  readonly isUnconfirmed: boolean;
  /** The files that were written. */
  readonly written: readonly string[];
}

/** All the options of a question. */
export function optionsOf(name: string, kind: QuestionKind): Options {
  const out = textOption({
    value: "DIR",
    help: `save ${name}.csv, and ${name}.json for report to chart`,
  });
  return { ...kind.options, ...SEEDS_OPTIONS, out, force: FORCE };
}

/** The game with only the rules that the user may set. */
export function offeredGame(game: Game, { ownRule }: QuestionKind): Game {
  const rules = Object.entries(game.rules).filter(([key]) => key !== ownRule?.(game));
  return { ...game, rules: Object.fromEntries(rules) };
}

/** Answers the question of that name, and with `out` writes the answer there. */
export async function askQuestion(
  name: string,
  { game, request, ...following }: Following & { game: GameRef; request: AskRequest },
): Promise<Answer> {
  const kind = await loadQuestion(name);
  const options = optionsOf(name, kind);
  checkRequest(request, options);
  const { subject, how } = await resolveRequest(await loadGame(game, request.plugins), request);
  const question = kind.ask(subject, { ...request });
  const { out, force = false } = request;
  const folder = out === undefined ? undefined : await import("../batch/answers.ts");
  const tables = Object.keys(kind.files);
  using _lock = folder?.reserveFolder(out!, { question: name, tables, isForced: force });

  const answered = await answerOnPool(question, { subject, how, ...following });
  const told = kind.tell(answered, { subject, request: { ...request } });
  const isUnconfirmed = answered.isUnconfirmed ?? false;
  const sentence = `${isUnconfirmed ? "Stopped early, so unconfirmed. " : ""}${told.sentence}`;
  const csv = csvFilesOf(answered, kind);

  const hidden = hiddenPaths(how.plugins.urls);
  const confirming = told.confirmation && withGivenRules(told.confirmation, subject);
  const confirmationWith = (paths: Paths): string[] | undefined =>
    confirming && commandParts(confirming, { game: namedGame(subject.game), paths });
  const written = await folder?.saveAnswer(out!, {
    csv,
    record: {
      question: name,
      game: subject.game.name,
      rules: subject.given,
      plugins: how.plugins.stamps,
      arithmetic: how.plugins.arithmetic,
      command: commandParts(askingCall(name, { options, request, subject }), {
        game: namedGame(offeredGame(subject.game, kind)),
        paths: hidden,
      }),
      confirmation: confirmationWith(hidden),
      asked: told.asked,
      sentence,
      tables: told.tables,
      notes: told.notes,
      ...answered,
    },
  });
  return {
    result: answered.result,
    sentence,
    tables: told.tables,
    notes: told.notes,
    confirmation: confirmationWith(following.paths ?? hidden)?.join(" "),
    csv,
    isMiss: told.isMiss ?? false,
    isUnconfirmed,
    written: written ?? [],
  };
}

async function answerOnPool(
  question: Question<unknown>,
  { subject, how, onProgress, stop }: Following & Resolved,
): Promise<Answered> {
  const signal = AbortSignal.any([how.signal, stop].filter((signal) => signal !== undefined));
  const { measures, mostRuns: total } = question;
  let played = 0;
  const play: Play = async function* (tasks, measures) {
    const job = { game: subject.game.name, rules: subject.given, measures };
    for await (const part of playTasks(tasks, { ...how, job, signal })) {
      played += part.count;
      onProgress?.({ played: Math.min(played, total), total });
      yield part;
    }
  };
  onProgress?.({ played, total });
  try {
    return { measures, result: await question.answer(play) };
  } catch (error) {
    const result = stop?.aborted && error === stop.reason ? question.soFar?.() : undefined;
    if (result === undefined) throw error;
    return { measures, result, isUnconfirmed: true };
  }
}

/** The call that asks a question again. It leaves out what cannot change the answer. */
function askingCall(
  name: string,
  { options, request, subject }: { options: Options; request: AskRequest; subject: Subject },
): Call {
  const { jobs: _jobs, out: _out, force: _force, threads: _threads, locks: _locks, ...rest } =
    request;
  return callOf(name, { options, request: { ...rest, rules: subject.given } });
}

/** A call that picks the players would be refused with another player's parameter. */
function withGivenRules(call: Call, { game, given }: Subject): Call {
  const picksPlayers = game.playerKind !== undefined && game.playerKind.rule in call.rules;
  const rules = Object.entries({ ...given, ...call.rules }).filter(([key, value]) =>
    value !== undefined && !(picksPlayers && isIdleParameter(key, { game, rules: call.rules }))
  );
  return { ...call, rules: Object.fromEntries(rules) };
}
