import type { Random } from "../../../engine/stream.ts";
import { GHOST_TYPES } from "./evidence.ts";
import { type House, VAN } from "./house.ts";
import { LiveHunterView, type TeamKnowledge } from "./hunter_view.ts";
import type { HunterView, Strategy } from "./strategy.ts";
import { GHOST, hasCompany, type Hunter, OUTSIDE, type Scene, type World } from "./world.ts";

/** What the ghost means to do. */
export interface GhostChoice {
  readonly action: "idle" | "haunt" | "move";
  /** The kind of evidence to leave, or the room to enter. */
  readonly target: number;
}

/** A hunter's answers. One to a question that did not apply changes nothing. */
export interface HunterChoice {
  readonly device: number;
  readonly door: number;
  readonly turnsBack: boolean;
}

/** An actor's choice. */
export type Choice = GhostChoice | HunterChoice;

const GHOST_ACTIONS = ["idle", "haunt", "move"] as const;

/** A scene, and how its team hunts. */
export interface Hunt extends Scene {
  readonly strategy: Strategy;
  readonly knowledge: TeamKnowledge;
}

/** An actor's choice for the next tick. */
export function choose(
  world: World,
  { rules: hunt, actor, random }: { rules: Hunt; actor: number; random: Random },
): Choice {
  if (actor === GHOST) return ghostChooses(world, hunt.house, random);
  const hunter = world.hunters[actor - 1];
  const view = new LiveHunterView(world, hunter, hunt.knowledge);
  return hunterChooses(hunter, { view, strategy: hunt.strategy, random });
}

/** The ghost's choice. It does not move while it has company. */
export function ghostChooses(world: World, { doors }: House, random: Random): GhostChoice {
  const { type, room } = world.ghost;
  const action = GHOST_ACTIONS[random.draw(hasCompany(world) ? 2 : 3)];
  if (action === "idle") return { action, target: 0 };
  const targets = action === "haunt" ? GHOST_TYPES[type].kinds : doors[room];
  return { action, target: targets[random.draw(targets.length)] };
}

/** A hunter's choice: a strategy's answers to those of the three questions that apply. */
export function hunterChooses(
  hunter: Hunter,
  { view, strategy, random }: { view: HunterView; strategy: Strategy; random: Random },
): HunterChoice {
  const inVan = hunter.room === VAN;
  if (hunter.room === OUTSIDE || (hunter.returning && !inVan)) {
    return { device: hunter.device, door: 0, turnsBack: false };
  }
  const hasJustArrived = inVan && (hunter.returning || hunter.trail.length > 0);
  return {
    device: hasJustArrived ? strategy.device(view, random) : hunter.device,
    door: strategy.door(view, random),
    turnsBack: !inVan && strategy.turnBack(view, random),
  };
}
