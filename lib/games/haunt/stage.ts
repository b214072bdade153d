import type { Emit } from "../../engine/game.ts";
import { Diary } from "./diary.ts";
import type { Scene, World } from "./world.ts";

/** What a turn needs besides the world: the limits, the doors, and a diary if anyone listens. */
export interface Stage {
  readonly boredom: number;
  readonly fear: number;
  readonly ghostBoredom: number;
  readonly capacity: number;
  readonly doors: readonly (readonly number[])[];
  readonly diary: Diary | undefined;
}

/** The stage for a scene's turns. */
export function stageOf(scene: Scene, emit: Emit): Stage {
  const { rules: { boredom, fear, ghostBoredom, capacity }, house: { doors } } = scene;
  return { boredom, fear, ghostBoredom, capacity, doors, diary: emit && new Diary(scene, emit) };
}

/** Whether a room can take one more. */
export function hasSpace(world: World, room: number, stage: Stage): boolean {
  return world.occupants[room] < stage.capacity;
}
