// `run haunt --ask`: the team, typed in.
import { EntryError, InputError } from "../../engine/errors.ts";
import { Match } from "../../engine/match.ts";
import { resolveRules } from "../../engine/rules.ts";
import { listed, printable } from "../../engine/text.ts";
import { EVIDENCE } from "../../games/haunt/evidence.ts";
import {
  checkTeam,
  defaultTeam,
  GHOST_ID,
  MAX_HUNTERS,
  type Member,
  memberOf,
} from "../../games/haunt/team.ts";
import { unlessAborted } from "../../io/unless_aborted.ts";
import { interruptible } from "../interrupt.ts";
import { aside, notice } from "../terminal.ts";
import { TypedLines } from "./typed_lines.ts";

const DONE = "done", DRAWN = "random";

// A person gets it right sooner; `yes | lockstep ...` never does.
const MAX_TRIES = 20;

/** The two ends of a conversation. */
export interface Dialogue {
  /** Asks, and returns the answer without its padding, or `undefined` once the input has ended. */
  ask(question: string): Promise<string | undefined>;
  tell(message: string): void;
}

/** The match with a team that is asked for on standard error and read from standard input. */
export async function withTypedTeam(match: Match): Promise<Match> {
  const team = await interruptible((signal) => askTeam(standardDialogue(signal)));
  if (team.length === 0) return match;
  const { game, rules, conditions } = match;
  return new Match(game, resolveRules(game, { ...rules, hunters: undefined, team }), conditions);
}

/** Asks for hunters until `done` or the end of the input, which may leave the team empty. */
export async function askTeam(dialogue: Dialogue): Promise<Member[]> {
  const team: Member[] = [];
  dialogue.tell(
    `Name the hunters, then type ${DONE}. Enter takes the answer in brackets.\n` +
      `The devices are ${listed(EVIDENCE)}.`,
  );
  while (team.length < MAX_HUNTERS) {
    const hunter = await askHunter(dialogue, team);
    if (hunter === undefined) break;
    team.push(hunter);
  }
  if (team.length === 0) dialogue.tell("Nobody was named, so the default team plays.");
  if (team.length === MAX_HUNTERS) dialogue.tell(`The team is full at ${MAX_HUNTERS} hunters.`);
  return team;
}

async function askHunter(dialogue: Dialogue, team: readonly Member[]): Promise<Member | undefined> {
  const position = team.length + 1, usualName = defaultTeam(position)[team.length].name;
  const name = await insist(dialogue, `Name of hunter ${position} [${usualName}]: `, (answer) => {
    if (answer?.toLowerCase() !== DONE) return answer === "" ? usualName : answer;
    if (team.length === 0) throw new InputError("A team needs at least one hunter.");
  });
  if (name === undefined) return undefined;

  const checked = (id: string, device?: string): Member =>
    checkTeam([...team, memberOf({ name, id, device })])[team.length];
  const usualId = String(firstFreeId(team));
  const { id } = await insist(dialogue, `  id [${usualId}]: `, (id) => checked(id || usualId));
  return await insist(
    dialogue,
    `  device [${DRAWN}]: `,
    (device) => checked(String(id), device?.toLowerCase() === DRAWN ? undefined : device),
  );
}

/** The next hunter's position, or the first number after it that nobody has for an id. */
function firstFreeId(team: readonly Member[]): number {
  const taken = new Set([GHOST_ID, ...team.map(({ id }) => id)]);
  let id = team.length + 1;
  while (taken.has(id)) id++;
  return id;
}

/** Asks until `accept` returns in place of throwing an `InputError`. */
async function insist<T>(
  dialogue: Dialogue,
  question: string,
  accept: (answer: string | undefined) => T,
): Promise<T> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const answer = await dialogue.ask(question);
    try {
      return accept(answer);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const problem = error instanceof EntryError ? error.problem : error.message;
      dialogue.tell(`  ${problem.charAt(0).toUpperCase()}${problem.slice(1)}`);
    }
  }
  throw new InputError(`--ask got ${MAX_TRIES} wrong answers in a row, and gives up.`);
}

function standardDialogue(signal: AbortSignal): Dialogue {
  const lines = new TypedLines(Deno.stdin);
  // A terminal shows the answer and its line end. Anywhere else they would be missing.
  const isEchoed = Deno.stdin.isTerminal() && Deno.stderr.isTerminal();
  return {
    tell: notice,
    async ask(question) {
      aside(question);
      let line: string | undefined;
      try {
        line = await unlessAborted(lines.next(), signal);
      } finally {
        if (line === undefined || !isEchoed) aside(`${printable(line ?? "")}\n`);
      }
      return line?.trim();
    },
  };
}
