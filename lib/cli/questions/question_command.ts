import { JOBS_RANGE, workersFor } from "../../batch/play.ts";
import { InputError } from "../../engine/errors.ts";
import type { MeasureKinds } from "../../engine/data.ts";
import type { Game } from "../../engine/game.ts";
import { listed, type Paint, printable, wrapped } from "../../engine/text.ts";
import type { Plugins } from "../../plugins/load.ts";
import type { Answer, Answered, Wording } from "../../questions/answer.ts";
import { csvFilesOf } from "../../questions/csv_files.ts";
import type { Question, Subject } from "../../questions/question.ts";
import type { Arguments, Flags } from "../arguments.ts";
import { alignRow, fitColumns } from "../columns.ts";
import { type Command, namedGames } from "../command.ts";
import { interruptible } from "../interrupt.ts";
import { readRules, ruleFlags } from "../rule_flags.ts";
import { FORCE_FLAG, FORMAT_FLAG, formatOf, SEED_RANGE } from "../standard_flags.ts";
import { notice, noticeNoWorkers, output, paintFor, terminalSize } from "../terminal.ts";
import { gameOfFlags, SEEDED_FLAGS } from "../thread_flags.ts";
import { type Call, commandParts } from "./command_parts.ts";
import { watchQuestion } from "./watch.ts";

const TEXT_WIDTH = 100;

/** How a result reads. */
export interface AnswerText extends Wording {
  /** The command that confirms the answer. */
  readonly confirmation?: Call;
  /** Whether what was asked for is not to be had, which is exit status 1. */
  readonly isMiss?: boolean;
}

/** What a view may draw on beside the result. */
export interface Asked {
  readonly subject: Subject;
  readonly args: Arguments;
  readonly measures: MeasureKinds;
  /** Whether the playing was cut short, so that the result is only the best so far. */
  readonly isUnconfirmed: boolean;
}

/** All that one question's command has of its own. */
export interface QuestionSpec<Result> extends Omit<Command, "run" | "games"> {
  readonly name: Answer["question"];
  /** The key of a rule that the question sets itself, and which is then no flag. */
  ownRule?(game: Game): string | undefined;
  ask(subject: Subject, args: Arguments): Question<Result>;
  view(result: Result, asked: Asked): AnswerText;
}

const FIRST_SEED_FLAGS: Flags = {
  "first-seed": { value: "N", help: "the first seed (default 0)" },
};

/** The command for a question: its common flags, progress, Ctrl-C, text or CSV, and `--out`. */
export function questionCommand<Result extends Answered["result"]>(
  spec: QuestionSpec<Result>,
): Command {
  const { name } = spec;
  return {
    ...spec,
    flags: {
      ...spec.flags,
      ...FIRST_SEED_FLAGS,
      ...SEEDED_FLAGS,
      format: FORMAT_FLAG,
      jobs: { value: "N", help: "workers (default: one a core); never changes the results" },
      out: { value: "DIR", help: `write ${name}.csv, and ${name}.json for report to draw` },
      force: FORCE_FLAG,
    },
    refusals: {
      seed: `${name} plays many seeds: give the first as --first-seed N.`,
      ...spec.refusals,
    },
    games: (catalog, words) => namedGames(catalog, words).map((game) => offered(game, spec)),
    run: (args, plugins) => run(spec, { args, plugins }),
  };
}

async function run<Result extends Answered["result"]>(
  spec: QuestionSpec<Result>,
  { args, plugins }: { args: Arguments; plugins: Plugins },
): Promise<number> {
  const subject = await subjectOf(spec, { args, plugins }), question = spec.ask(subject, args);
  const format = formatOf(args), workers = workersFor(args.whole("jobs", JOBS_RANGE));
  const out = args.text("out");
  const folder = out === undefined ? undefined : await import("../../questions/folder.ts");
  if (workers === 0 && !args.has("jobs")) noticeNoWorkers();

  return await interruptible(async (signal) => {
    using _lock = folder?.reserveFolder(out!, { question: spec.name, isForced: args.has("force") });
    const { result, stop } = await watchQuestion(question, { subject, plugins, workers, signal });
    const { measures } = question;
    const own = spec.view(result, { subject, args, measures, isUnconfirmed: stop !== undefined });
    const view = stop
      ? { ...own, sentence: `Stopped early, so unconfirmed. ${own.sentence}` }
      : own;
    const { sentence, tables, notes, confirmation } = view, { game, given: rules } = subject;
    const typed = Object.keys({ ...spec.flags, ...FIRST_SEED_FLAGS }).flatMap((flag) =>
      args.all(flag).map((value) => [flag, value] as const)
    );
    const partsOf = (call: Call, hasPaths = false): string[] =>
      commandParts(call, { game: offered(game, spec), given: rules, args, hasPaths });
    const answer = {
      ...{ question: spec.name, game: game.name, rules, plugins: plugins.stamps },
      command: partsOf({ command: spec.name, flags: typed }),
      confirmation: confirmation && partsOf(confirmation),
      ...{ sentence, tables, notes, measures, result },
      isUnconfirmed: stop && true,
    } as Answer;
    const paths = folder?.saveAnswer(out!, answer);

    const ending = [
      ...notes.flatMap(paragraph),
      ...confirmation ? ["To confirm it:", `  ${partsOf(confirmation, true).join(" ")}`] : [],
    ];
    if (format === "csv") {
      const csv = csvFilesOf(answer)[spec.name];
      output(Deno.stdout.isTerminal() ? csv.replace(/.+/g, printable) : csv);
      notice([...paragraph(sentence), ...ending].join("\n"));
    } else output(textOf(view, { ending, paint: paintFor(Deno.stdout) }));
    if (paths !== undefined) notice(`Wrote ${paths.join(", ")}`);
    if (stop !== undefined) throw stop;
    return view.isMiss ? 1 : 0;
  }, { hasPluginHere: plugins.urls.length > 0 && workers === 0 });
}

async function subjectOf(
  spec: QuestionSpec<unknown>,
  { args, plugins: { catalog } }: { args: Arguments; plugins: Plugins },
): Promise<Subject> {
  args.limitWords(1);
  if (args.words.length === 0) {
    const names = listed(catalog.games.map((game) => game.name), "or");
    throw new InputError(`${spec.name} needs a game: ${names}.`);
  }
  const game = await gameOfFlags(catalog.game(args.words[0]), args);
  const firstSeed = args.whole("first-seed", SEED_RANGE);
  const flags = ruleFlags(offered(game, spec));
  const rule = (flag: string): string | undefined => flag in flags ? args.rule(flag) : undefined;
  return { game, firstSeed, ...await readRules(game, { rule }) };
}

/** The game with only the rules that the user may set. */
function offered(game: Game, { ownRule }: QuestionSpec<unknown>): Game {
  const rules = Object.entries(game.rules).filter(([key]) => key !== ownRule?.(game));
  return { ...game, rules: Object.fromEntries(rules) };
}

function textOf(view: AnswerText, { ending, paint }: { ending: string[]; paint: Paint }): string {
  const tables = view.tables.map((table) => {
    const cells = table.map((row) => row.map(printable)), columns = fitColumns(cells);
    const [header, ...rows] = cells.map((row) => alignRow(row, columns));
    return [paint("dim", header), ...rows];
  });
  const sentence = paragraph(view.sentence).map((line) => paint("bold", line));
  const blocks = [sentence, ...tables, ending.map(printable)].filter(({ length }) => length > 0);
  return blocks.map((lines) => `${lines.join("\n")}\n`).join("\n");
}

function paragraph(text: string): string[] {
  const width = Deno.stdout.isTerminal() ? terminalSize().columns : TEXT_WIDTH;
  return wrapped(printable(text).split(" "), Math.min(width, TEXT_WIDTH));
}
