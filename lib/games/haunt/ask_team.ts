// `run haunt --ask`: the team, typed in.
import { InputError } from "../../engine/errors.ts";
import type { Dialogue } from "../../engine/game.ts";
import { listed } from "../../engine/text.ts";
import { EVIDENCE } from "./evidence.ts";
import { checkTeam, defaultTeam, GHOST_ID, MAX_HUNTERS, type Member, memberOf } from "./team.ts";

const DONE = "done", DRAWN = "random";

/** Asks for hunters until `done` or the end of the input, which may leave no team. */
export async function askTeam(dialogue: Dialogue): Promise<Member[] | undefined> {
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
  return team.length > 0 ? team : undefined;
}

async function askHunter(dialogue: Dialogue, team: readonly Member[]): Promise<Member | undefined> {
  const position = team.length + 1, usualName = defaultTeam(position)[team.length].name;
  const name = await dialogue.ask(`Name of hunter ${position} [${usualName}]: `, (answer) => {
    if (answer?.toLowerCase() !== DONE) return answer === "" ? usualName : answer;
    if (team.length === 0) throw new InputError("A team needs at least one hunter.");
  });
  if (name === undefined) return undefined;

  const checked = (id: string, device?: string): Member =>
    checkTeam([...team, memberOf({ name, id, device })])[team.length];
  const usualId = String(firstFreeId(team));
  const { id } = await dialogue.ask(`  id [${usualId}]: `, (id) => checked(id || usualId));
  return await dialogue.ask(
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
