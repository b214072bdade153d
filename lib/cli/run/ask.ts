// `run --ask`: a file rule's content, typed in.
import { EntryError, InputError } from "../../engine/errors.ts";
import type { Dialogue } from "../../engine/game.ts";
import { Match } from "../../engine/match.ts";
import type { FileRule } from "../../engine/rule_spec.ts";
import { resolveRules } from "../../engine/rules.ts";
import { printable } from "../../engine/text.ts";
import { unlessAborted } from "../../io/unless_aborted.ts";
import { interruptible } from "../interrupt.ts";
import { aside, notice } from "../terminal.ts";
import { TypedLines } from "./typed_lines.ts";

// A person gets it right sooner; `yes | lockstep ...` never does.
const MAX_TRIES = 20;

/** Asks, and returns the answer without its padding, or `undefined` once the input has ended. */
type Prompt = (question: string) => Promise<string | undefined>;

/** The match with the rule that its game asks for on standard error, read from standard input. */
export async function withAskedRule(match: Match): Promise<Match> {
  const { game, rules, conditions } = match;
  const { key, ask } = game.askedRule!;
  const value = await interruptible((signal) => ask(dialogueOf(standardPrompt(signal), notice)));
  if (value === undefined) return match;
  const replaced = (game.rules[key] as FileRule).replaces.map((other) => [other, undefined]);
  const given = { ...rules, ...Object.fromEntries(replaced), [key]: value };
  return new Match(game, resolveRules(game, given), conditions);
}

/** A dialogue that tells what is wrong with an answer, and asks again. */
export function dialogueOf(prompt: Prompt, tell: Dialogue["tell"]): Dialogue {
  return {
    tell,
    async ask(question, accept) {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const answer = await prompt(question);
        try {
          return accept(answer);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          const problem = error instanceof EntryError ? error.problem : error.message;
          tell(`  ${problem.charAt(0).toUpperCase()}${problem.slice(1)}`);
        }
      }
      throw new InputError(`--ask got ${MAX_TRIES} wrong answers in a row, and gives up.`);
    },
  };
}

function standardPrompt(signal: AbortSignal): Prompt {
  const lines = new TypedLines(Deno.stdin);
  // A terminal shows the answer and its line end. Anywhere else they would be missing.
  const isEchoed = Deno.stdin.isTerminal() && Deno.stderr.isTerminal();
  return async (question) => {
    aside(question);
    let line: string | undefined;
    try {
      line = await unlessAborted(lines.next(), signal);
    } finally {
      if (line === undefined || !isEchoed) aside(`${printable(line ?? "")}\n`);
    }
    return line?.trim();
  };
}
