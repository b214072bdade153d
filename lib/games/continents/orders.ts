import type { ContinentsRules } from "./rules.ts";
import { A, countH, H, type PackedPlayer, typeOf } from "./world.ts";

/** A continent's choice: where each of its players ends the epoch. */
export interface Orders {
  /** In the order in which they die. */
  readonly killed: readonly PackedPlayer[];
  /** In the order in which they die. */
  readonly eaten: readonly PackedPlayer[];
  /** The others, front first. */
  readonly living: readonly PackedPlayer[];
  /** How many of them travel, from the front. */
  readonly travellers: number;
}

const NOBODY: readonly PackedPlayer[] = [];

/** Works out a continent's fight, the dragon's dinner there, and who travels. */
export function giveOrders(
  land: readonly PackedPlayer[],
  { rules, hasDragon }: { rules: ContinentsRules; hasDragon: boolean },
): Orders {
  const living = land.slice();
  const killed = fight(living);
  const eaten = hasDragon ? dinner(living, rules.dragonMeals) : NOBODY;
  return { killed, eaten, living, travellers: Math.min(rules.travellers, living.length) };
}

// It takes two to kill one, and nobody fights twice.
function fight(living: PackedPlayer[]): readonly PackedPlayer[] {
  const h = countH(living);
  const a = living.length - h;
  if (a === h) return NOBODY;
  const deaths = Math.min(Math.min(a, h), Math.max(a, h) >> 1);
  return takeFrontmost(living, a < h ? A : H, deaths);
}

function dinner(living: PackedPlayer[], meals: number): readonly PackedPlayer[] {
  const first = takeFrontmost(living, A, meals);
  return first.length === meals
    ? first
    : first.concat(takeFrontmost(living, H, meals - first.length));
}

function takeFrontmost(
  living: PackedPlayer[],
  type: number,
  most: number,
): readonly PackedPlayer[] {
  if (most === 0) return NOBODY;
  const taken: PackedPlayer[] = [];
  let kept = 0;
  for (let i = 0; i < living.length; i++) {
    const player = living[i];
    if (taken.length < most && typeOf(player) === type) taken.push(player);
    else living[kept++] = player;
  }
  while (living.length > kept) living.pop();
  return taken;
}
