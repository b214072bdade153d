import type { EventData } from "../../../engine/game.ts";
import type { Picture, Tone } from "../../../engine/picture.ts";
import { counted } from "../../../engine/text.ts";
import { shown } from "../../../page/words.ts";
import { EVIDENCE, GHOST_TYPES, kindsIn, suspects } from "../evidence.ts";
import { describeEvent } from "../words.ts";
import { type Hunter, isSolved, OUTSIDE, type Scene, type World } from "../world.ts";
import { planFloor } from "./floor_plan.ts";
import type { HauntFrame, HauntSetting } from "./view.ts";

const TRAIL_SHOWN = 40;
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
export function createPicture(scene: Scene): Picture<World, HauntSetting, HauntFrame> {
  const { rules, house, team } = scene;
  return {
    view: "haunt",
    unit: "tick",
    ticksPerSecond: 2,
    tell: (events) => events.map((event) => [toneOf(event), describeEvent(event, scene)]),
    frame(world) {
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
      rooms: house.rooms.map((name) => shown(name)),
      doors: house.doors.flatMap((rooms, from) =>
        rooms.filter((to) => to > from).map((to) => [from, to] as const)
      ),
      team: team.map(({ name }) => shown(name)),
      evidence: EVIDENCE,
      ghostTypes: GHOST_TYPES.map(({ name, mask }) => ({
        name,
        evidence: NAMES_BY_MASK[mask].join(", "),
      })),
      limits: { fear: rules.fear, boredom: rules.boredom },
    }),
    outcome: (world) =>
      `${isSolved(world) ? "Solved" : "Unsolved"} after ${counted(world.tick, "tick")}. ` +
      `The ghost was: ${GHOST_TYPES[world.ghost.type].name}.`,
  };
}

function statusOf({ room, exit, returning }: Hunter): string {
  if (exit !== null) return `left ${EXITS[exit]}`;
  if (room === OUTSIDE) return "waiting outside";
  return returning ? "returning" : "exploring";
}

function toneOf({ role, action, detail }: EventData): Tone {
  if (action === "leave" && role === "hunter") return detail === "evidence" ? "gain" : "loss";
  if (action === "collect") return "gain";
  return ["move", "wait", "idle"].includes(action) ? "plain" : "note";
}
