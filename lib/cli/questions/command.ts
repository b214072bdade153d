import { type Paint, printable } from "../../engine/text.ts";
import { flagsOf, type Options } from "../../options/option.ts";
import type { Plugins } from "../../plugins/load.ts";
import { loadQuestion } from "../../questions/all.ts";
import {
  type Answer,
  askQuestion,
  type AskRequest,
  offeredGame,
  optionsOf,
} from "../../requests/ask.ts";
import type { Arguments } from "../arguments.ts";
import { alignTable } from "../columns.ts";
import { type Command, namedGames } from "../command.ts";
import { FORMAT_FLAG, formatOf } from "../standard_flags.ts";
import { notice, output, outputCsv, paintFor, paragraph } from "../terminal.ts";
import { noticeNoWorkers, type TypedRequest, withTypedRequest } from "../typed_request.ts";
import { QuestionProgress } from "./progress.ts";

/** The command for the question of that name. */
export async function questionCommand(name: string): Promise<Command> {
  const kind = await loadQuestion(name);
  const options = optionsOf(name, kind);
  return {
    usage: `${name} ${kind.usage}`,
    description: kind.description,
    details: kind.details,
    manual: ["experiments.md"],
    examples: kind.examples,
    flags: { ...flagsOf(options), format: FORMAT_FLAG },
    refusals: {
      seed: `${name} plays many seeds: give the first as --first-seed N.`,
      ...kind.refusals,
    },
    games: (catalog, words) => namedGames(catalog, words).map((game) => offeredGame(game, kind)),
    run: (args, plugins) => run(args, { name, options, plugins }),
  };
}

function run(
  args: Arguments,
  { name, options, plugins }: { name: string; options: Options; plugins: Plugins },
): Promise<number> {
  const format = formatOf(args);
  return withTypedRequest({ name, options, args, plugins }, async (typed, stop) => {
    const answer = await askWatched(name, { ...typed, stop, hasBudget: "budget" in options });
    print(answer, format);
    if (answer.written.length > 0) notice(`Wrote ${answer.written.join(", ")}`);
    if (answer.isUnconfirmed) throw stop.reason;
    return answer.isMiss ? 1 : 0;
  });
}

async function askWatched(
  name: string,
  { hasBudget, ...asked }: TypedRequest<AskRequest> & { stop: AbortSignal; hasBudget: boolean },
): Promise<Answer> {
  using progress = new QuestionProgress({ hasBudget });
  return await askQuestion(name, {
    ...asked,
    onProgress(reading) {
      if (reading.played === 0) noticeNoWorkers(asked.request);
      progress.follow(reading);
    },
  });
}

/** A pipe gets the first CSV file, with the words on standard error. */
function print(answer: Answer, format: "text" | "csv"): void {
  const { sentence, notes, confirmation, csv } = answer;
  const ending = [
    ...notes.flatMap(paragraph),
    ...confirmation === undefined ? [] : ["To confirm it:", `  ${confirmation}`],
  ];
  if (format === "text") return output(textOf(answer, { ending, paint: paintFor(Deno.stdout) }));
  const [table] = Object.values(csv);
  outputCsv(table);
  notice([...paragraph(sentence), ...ending].join("\n"));
}

function textOf(view: Answer, { ending, paint }: { ending: string[]; paint: Paint }): string {
  const tables = view.tables.map((table) => {
    const [header, ...rows] = alignTable(table.map((row) => row.map(printable)));
    return [paint("dim", header), ...rows];
  });
  const sentence = paragraph(view.sentence).map((line) => paint("bold", line));
  const blocks = [sentence, ...tables, ending.map(printable)].filter(({ length }) => length > 0);
  return blocks.map((lines) => `${lines.join("\n")}\n`).join("\n");
}
