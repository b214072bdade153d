// `run haunt --ask`: the team, typed in.
import { EntryError, InputError } from "../../engine/errors.ts";
import type { Dialogue } from "../../engine/game.ts";
import { listed, quote } from "../../engine/text.ts";
import { EVIDENCE } from "./plain/evidence.ts";
import { defaultTeam, GHOST_ID, MAX_HUNTERS, type Member } from "./plain/team.ts";
import { memberOf, teamFrom } from "./files.ts";

const DONE = "done";
const DRAWN = "random";
const NUMBER = /^[+-]?\d+$/;

/** The answers turn out to be what the C programs take: names and ids, with no devices. */
class NamesAndIds extends Error {
  /** How many hunters were named in full before them. */
  readonly hunters: number;
  readonly answers: readonly string[];

  constructor(hunters: number, answers: readonly string[]) {
    super("The answers are names and ids.");
    this.hunters = hunters;
    this.answers = answers;
  }
}

/** Asks for hunters until `done` or the end of the input, which may leave no team. */
export async function askTeam(dialogue: Dialogue): Promise<Member[] | undefined> {
  dialogue.tell(
    `Name the hunters, then type ${DONE}. Enter takes the answer in brackets.\n` +
      `The devices are ${listed(EVIDENCE)}.`,
  );
  const team = await askHunters(dialogue);
  if (team.length === 0) dialogue.tell("Nobody was named, so the default team plays.");
  if (team.length === MAX_HUNTERS) dialogue.tell(`The team is full at ${MAX_HUNTERS} hunters.`);
  return team.length > 0 ? team : undefined;
}

async function askHunters(dialogue: Dialogue): Promise<Member[]> {
  const team: Member[] = [];
  const heard: string[][] = [];
  const watched = watchingForIds(dialogue, heard);
  try {
    while (team.length < MAX_HUNTERS) {
      heard.push([]);
      const hunter = await askHunter(watched, team);
      if (hunter === undefined) break;
      team.push(hunter);
    }
    return team;
  } catch (error) {
    if (!(error instanceof NamesAndIds)) throw error;
    dialogue.tell("  These are names and ids, as the C programs take them, so devices are drawn.");
    const { hunters, answers } = error;
    return await askNamesAndIds(dialogue, { team: team.slice(0, hunters), given: answers });
  }
}

async function askHunter(dialogue: Dialogue, team: readonly Member[]): Promise<Member | undefined> {
  const position = team.length + 1;
  const usualName = defaultTeam(position)[team.length].name;
  const name = await dialogue.ask(`Name of hunter ${position} [${usualName}]: `, (answer) => {
    if (!isDone(answer)) return answer === "" ? usualName : answer;
    if (team.length === 0) throw new InputError("A team needs at least one hunter.");
  });
  if (name === undefined) return undefined;

  const { id } = await dialogue.ask(
    `  id [${firstFreeId(team)}]: `,
    (id) => nextMember(team, { name, id }),
  );
  return await dialogue.ask(`  device [${DRAWN}]: `, (answer) => {
    const device = answer?.toLowerCase() === DRAWN ? undefined : answer;
    return nextMember(team, { name, id: String(id), device });
  });
}

// A name in place of a device may be a slip, and a hunter may be called Radio. So the answers, kept
// in `heard` by hunter, are read the other way only when one is wrong this way and all fit that.
// To read ahead would hang a program that waits for each question.
function watchingForIds(dialogue: Dialogue, heard: readonly string[][]): Dialogue {
  return {
    tell: dialogue.tell,
    ask: (question, accept) =>
      dialogue.ask(question, (answer) => {
        if (answer !== undefined) heard.at(-1)!.push(answer);
        try {
          return accept(answer);
        } catch (error) {
          const first = heard.findIndex((_, at) => areNamesAndIds(heard.slice(at).flat()));
          throw first < 0 ? error : new NamesAndIds(first, heard.slice(first).flat());
        }
      }),
  };
}

function areNamesAndIds(answers: readonly string[]): boolean {
  const hasEnded = isDone(answers.at(-1));
  const pairs = hasEnded ? answers.slice(0, -1) : answers;
  const isName = (text: string): boolean => text !== "" && !NUMBER.test(text) && !isDone(text);
  if (!pairs.every((text, at) => at % 2 === 0 ? isName(text) : NUMBER.test(text))) return false;
  return hasEnded ? pairs.length >= 2 && pairs.length % 2 === 0 : pairs.length >= 4;
}

// Such input is a script's. After a wrong id, to ask again would give its answers to other hunters.
async function askNamesAndIds(
  dialogue: Dialogue,
  { team, given }: { team: Member[]; given: readonly string[] },
): Promise<Member[]> {
  const waiting = [...given];
  const ask = async (question: string): Promise<string | undefined> =>
    waiting.shift() ?? await dialogue.ask(question, (answer) => {
      if (answer === "") throw new InputError(`Give a name and then an id, or ${DONE}.`);
      return answer;
    });
  while (team.length < MAX_HUNTERS) {
    const name = await ask(`Name of hunter ${team.length + 1}: `);
    if (name === undefined || isDone(name)) break;
    const id = await ask("  id: ");
    try {
      team.push(nextMember(team, { name, id }));
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      throw new InputError(`--ask cannot add ${quote(name)} to the team: ${error.problem}`);
    }
  }
  return team;
}

function isDone(answer: string | undefined): boolean {
  return answer?.toLowerCase() === DONE;
}

function nextMember(
  team: readonly Member[],
  { name, id, device }: { name: string; id?: string; device?: string },
): Member {
  const member = memberOf({ name, id: id || String(firstFreeId(team)), device });
  return teamFrom([...team, member])[team.length];
}

/** The next hunter's position, or the first number after it that nobody has for an id. */
function firstFreeId(team: readonly Member[]): number {
  const taken = new Set([GHOST_ID, ...team.map(({ id }) => id)]);
  let id = team.length + 1;
  while (taken.has(id)) id++;
  return id;
}
