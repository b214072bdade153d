import { InputError } from "../engine/errors.ts";
import { quote, suggestion } from "../engine/text.ts";
import type { QuestionKind } from "./question.ts";

/** A question's line in the overview of commands, and its folder, which is loaded when it is asked. */
type Listed = readonly [summary: string, load: () => Promise<{ kind: unknown }>];

/** The questions, a line for each. That gives one its command, its record, its page and `ask`. */
export const QUESTIONS: Readonly<Record<string, Listed>> = {
  tune: ["search for the rules that meet a target", () => import("./tune/mod.ts")],
  effects: [
    "rank rules by their effect on a measure (sensitivity analysis)",
    () => import("./effects/mod.ts"),
  ],
  find: ["find seeds whose runs meet your conditions", () => import("./find/mod.ts")],
  tournament: [
    "play bots against each other, and rank them",
    () => import("./tournament/mod.ts"),
  ],
};

/** The question of that name, or an error that lists the known ones. */
export async function loadQuestion(name: string): Promise<QuestionKind> {
  if (!Object.hasOwn(QUESTIONS, name)) {
    const hint = suggestion(String(name), Object.keys(QUESTIONS));
    throw new InputError(`There is no question ${quote(name)}. ${hint}`);
  }
  const [, load] = QUESTIONS[name];
  return (await load()).kind as QuestionKind;
}
