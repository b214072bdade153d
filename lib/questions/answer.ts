import type { Arithmetic } from "../engine/arithmetic.ts";
import type { GivenRules } from "../engine/rule_spec.ts";
import type { PluginStamp } from "../experiments/plugin_stamp.ts";
import type { Answered, QuestionKind, Wording } from "./question.ts";

/** All that is kept of a question and its answer. Commands are in parts, with no path in them. */
export interface AnswerRecord
  extends Answered, Pick<Wording, "asked" | "sentence" | "tables" | "notes"> {
  readonly question: string;
  readonly game: string;
  /** The rules that the user set. */
  readonly rules: GivenRules;
  readonly plugins: readonly PluginStamp[];
  /** That of the plug-ins. With none, they had the engine's own. */
  readonly arithmetic?: Arithmetic;
  /** The command that asks it again. */
  readonly command: readonly string[];
  /** The command that confirms it. */
  readonly confirmation?: readonly string[];
}

/** The text of an answer's CSV files, by name. */
export function csvFilesOf(answered: Answered, { files }: QuestionKind): Record<string, string> {
  const texts = Object.entries(files).map(([name, { table }]) => {
    const rows = table(answered).map((row, i) =>
      answered.isUnconfirmed ? [...row, i === 0 ? "unconfirmed" : 1] : row
    );
    return [name, rows.map((row) => `${row.join(",")}\n`).join("")];
  });
  return Object.fromEntries(texts);
}
