import type { Random } from "../../engine/stream.ts";
import { EVIDENCE, GHOST_NAMES } from "./evidence.ts";
import { enterIfSpace } from "./hunter.ts";
import type { Stage } from "./stage.ts";
import { admit, type Hunter, OUTSIDE, type Scene, type World } from "./world.ts";

/** Hides the ghost and brings the team. Every draw is made, even one that a rule overrides. */
export function setUp(random: Random, scene: Scene, stage: Stage): World {
  const { rules, house, team } = scene;
  const drawnType = random.draw(GHOST_NAMES.length);
  const type = rules.ghost === undefined ? drawnType : GHOST_NAMES.indexOf(rules.ghost);
  const hunters: Hunter[] = [];
  const world: World = {
    tick: 0,
    ghost: { type, room: OUTSIDE, boredom: 0 },
    hunters,
    occupants: house.rooms.map(() => 0),
    clues: house.rooms.map(() => 0),
    caseFile: 0,
    lastMet: OUTSIDE,
  };
  admit(world, world.ghost, 1 + random.draw(house.rooms.length - 1));
  stage.diary?.ghost(world.ghost, "appear", GHOST_NAMES[type]);

  for (let index = 0; index < team.length; index++) {
    const drawnDevice = random.draw(EVIDENCE.length), given = team[index].device;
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
    enterIfSpace(world, hunters[index], stage);
  }
  return world;
}
