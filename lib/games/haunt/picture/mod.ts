import type { EventData } from "../../../engine/data.ts";
import type { Badge, Picture, Sentence, Tone } from "../../../engine/picture.ts";
import { shown } from "../../../engine/text.ts";
import { EVIDENCE, type Evidence, GHOST_TYPES, kindsIn, suspects } from "../plain/evidence.ts";
import { describeEvent, nameOf } from "../plain/words.ts";
import { verdict } from "../text_view.ts";
import { type Hunter, isSolved, OUTSIDE, type Scene, type World } from "../plain/world.ts";
import { planFloor } from "./floor_plan.ts";
import type { HauntFrame, HauntSetting } from "./view.ts";

export { view } from "./view.ts";

const TRAIL_SHOWN = 40;
const LONGEST_ROOM = 200;
const LONGEST_LABEL = 24;
/** The mark of a cut, with the parts of words on both sides of it. */
const CUT_WORDS = / \S*…\S* /;
const NAMES_BY_MASK = Array.from(
  { length: 1 << EVIDENCE.length },
  (_, mask) => kindsIn(mask).map((kind) => EVIDENCE[kind]),
);
const EXITS: Readonly<Record<string, string>> = {
  evidence: "with the evidence",
  bored: "out of boredom",
  afraid: "in fear",
};

/** The house, the hunters and the case file. */
export function createPicture(
  scene: Scene,
  options: { badges?: readonly Badge[] } = {},
): Picture<World, HauntSetting, HauntFrame> {
  const { rules, house, team } = scene;
  const { badges = team.map((_, seat) => ({ number: seat + 1, colour: seat })) } = options;
  let caseFile = 0;
  let solvedTick: number | undefined;

  const tell = (event: EventData): Sentence[] => {
    const text = describeEvent(event, scene);
    if (event.action !== "collect") return [[toneOf(event), text, event.action === "leave"]];
    const before = caseFile;
    caseFile |= 1 << EVIDENCE.indexOf(event.detail as Evidence);
    if (caseFile === before) return [["note", `${text} It is already in the case file.`]];
    const named = GHOST_TYPES.find(({ mask }) => mask === caseFile);
    const find: Sentence = ["gain", text, true];
    return named ? [find, ["gain", `That solves the case: ${named.name}.`, true]] : [find];
  };

  return {
    view: "haunt",
    unit: "tick",
    ticksPerSecond: 2,
    tell: (events) => events.flatMap(tell),
    frame(world) {
      if (isSolved(world)) solvedTick ??= world.tick;
      const named = suspects(world.caseFile).map(({ name }) => name);
      return {
        hunters: world.hunters.map((hunter) => ({
          room: hunter.room,
          device: EVIDENCE[hunter.device],
          fear: hunter.fear,
          boredom: hunter.boredom,
          status: statusOf(hunter),
          trail: hunter.trail.slice(-TRAIL_SHOWN),
        })),
        ghostRoom: world.ghost.room,
        clues: house.rooms.map((_, room) => NAMES_BY_MASK[world.clues[room]]),
        caseFile: NAMES_BY_MASK[world.caseFile],
        suspects: named,
        verdict: isSolved(world) ? `Solved: ${named[0]}` : "Unsolved",
      };
    },
    setting: () => ({
      ...planFloor(house),
      rooms: house.rooms.map((name) => shown(name, LONGEST_ROOM)),
      labels: labelsOf(house.rooms),
      doors: house.doors.flatMap((rooms, from) =>
        rooms.filter((to) => to > from).map((to) => [from, to] as const)
      ),
      team: team.map(({ id, name }, seat) =>
        id === badges[seat].number ? shown(nameOf(id, scene)) : `${shown(name)} (id ${id})`
      ),
      badges,
      evidence: EVIDENCE,
      ghostTypes: GHOST_TYPES.map(({ name, mask }) => ({
        name,
        evidence: NAMES_BY_MASK[mask].join(", "),
      })),
      limits: { fear: rules.fear, boredom: rules.boredom },
    }),
    outcome: (world) => verdict(world, solvedTick),
  };
}

// A name that is cut gets its room's number, as two may differ only in what was cut.
function labelsOf(rooms: readonly string[]): string[] {
  return rooms.map((name, room) => {
    if (name.length <= LONGEST_LABEL) return shown(name);
    return `${room}. ${shown(name, LONGEST_LABEL - 2).replace(CUT_WORDS, " … ")}`;
  });
}

function statusOf({ room, exit, returning }: Hunter): string {
  if (exit !== null) return `left ${EXITS[exit]}`;
  if (room === OUTSIDE) return "waiting outside";
  return returning ? "returning" : "exploring";
}

function toneOf({ role, action, detail }: EventData): Tone {
  if (action === "leave" && role === "hunter") return detail === "evidence" ? "gain" : "loss";
  return ["move", "wait", "idle"].includes(action) ? "plain" : "note";
}
