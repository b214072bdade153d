import type { EventData } from "../../engine/game.ts";
import type { Match } from "../../engine/match.ts";
import { counted } from "../../engine/text.ts";
import { EVIDENCE, GHOST_TYPES, kindsIn, suspects } from "../../games/haunt/evidence.ts";
import type { HauntRules } from "../../games/haunt/rules.ts";
import { type Hunter, isSolved, OUTSIDE, sceneOf, type World } from "../../games/haunt/world.ts";
import type { Line } from "../browser/film.ts";
import { type HauntFrame, type HauntSetting, hauntView } from "../browser/haunt_view.ts";
import { shown } from "../words.ts";
import type { Camera } from "./camera.ts";
import { planFloor } from "./floor_plan.ts";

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

/** Films the haunt. */
export function hauntCamera(match: Match): Camera<World, HauntSetting, HauntFrame> {
  const { rules, house, team } = sceneOf(match.rules as HauntRules);
  const names = new Map(team.map(({ id, name }) => [id, shown(name)]));
  return {
    view: hauntView,
    unit: "tick",
    ticksPerSecond: match.conditions.threads === "free" ? 8 : 2,
    tell: (events) =>
      events.map((event) =>
        event.role === "ghost" ? tellGhost(event) : tellHunter(event, names.get(event.id)!)
      ),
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
      team: [...names.values()],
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

function tellGhost({ action, detail, place = "", to_place = "" }: EventData): Line {
  const here = shown(place);
  switch (action) {
    case "appear":
      return ["note", `The ghost stirs in ${here}.`];
    case "haunt":
      return ["note", `The ghost leaves ${detail} in ${here}.`];
    case "move":
      return ["plain", `The ghost drifts from ${here} to ${shown(to_place)}.`];
    case "leave":
      return ["note", `The ghost tires of ${here} and fades away.`];
    default:
      return ["plain", `The ghost idles in ${here}.`];
  }
}

function tellHunter(event: EventData, name: string): Line {
  const { action, detail, device, place = "", to_place = "" } = event, here = shown(place);
  switch (action) {
    case "enter":
      return ["note", `${name} arrives, carrying ${device}.`];
    case "arrive":
      return ["note", `${name} is back in ${here}.`];
    case "swap":
      return ["note", `${name} swaps ${String(detail).replace("->", " for ")}.`];
    case "leave":
      return [detail === "evidence" ? "gain" : "loss", `${name} leaves ${EXITS[String(detail)]}.`];
    case "collect":
      return ["gain", `${name} finds ${detail} in ${here}.`];
    case "return":
      return ["note", `${name} turns back.`];
    case "wait":
      return ["plain", `${name} waits in ${here}, as ${shown(to_place)} is full.`];
    default:
      return ["plain", `${name} walks from ${here} to ${shown(to_place)}.`];
  }
}
