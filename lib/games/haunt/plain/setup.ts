import type { Random } from "../../../engine/stream.ts";
import type { EventWriter } from "./events.ts";
import { EVIDENCE, GHOST_NAMES } from "./evidence.ts";
import { VAN } from "./house.ts";
import type { HauntRules } from "./rules.ts";
import { hasSpace, type Hunter, OUTSIDE, type Scene, type World } from "./world.ts";

/** Hides the ghost and brings the team. Every draw is made, even one that a rule overrides. */
export function setUp(random: Random, scene: Scene, events?: EventWriter): World {
  const { rules, house, team } = scene;
  const drawnType = random.draw(GHOST_NAMES.length);
  const type = rules.ghost === undefined ? drawnType : GHOST_NAMES.indexOf(rules.ghost);
  const hunters: Hunter[] = [];
  const world: World = {
    tick: 0,
    ghost: { type, room: 1 + random.draw(house.rooms.length - 1), boredom: 0 },
    hunters,
    occupants: house.rooms.map(() => 0),
    clues: house.rooms.map(() => 0),
    caseFile: 0,
    lastMet: OUTSIDE,
  };
  world.occupants[world.ghost.room]++;
  events?.ghost(world.ghost, "appear", GHOST_NAMES[type]);

  for (let index = 0; index < team.length; index++) {
    const drawnDevice = random.draw(EVIDENCE.length);
    const given = team[index].device;
    hunters.push({
      index,
      room: OUTSIDE,
      device: given === undefined ? drawnDevice : EVIDENCE.indexOf(given),
      boredom: 0,
      fear: 0,
      returning: false,
      trail: [],
      exit: null,
    });
    enterIfSpace(world, hunters[index], { rules, events });
  }
  return world;
}

/** A hunter who is outside enters the van if it has space: at the setup, or as a whole turn. */
export function enterIfSpace(
  world: World,
  hunter: Hunter,
  { rules, events }: { rules: HauntRules; events?: EventWriter },
): void {
  if (!hasSpace(world, VAN, rules)) return;
  world.occupants[VAN]++;
  hunter.room = VAN;
  events?.enter(hunter);
}
