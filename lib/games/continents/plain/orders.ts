import type { ContinentsRules } from "./rules.ts";
import { A, countH, H, type PackedPlayer, typeOf, type World } from "./world.ts";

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

// The types that the dragon eats. It turns to the second only when none of the first is left.
const DIET = [A, H];

const NOBODY: readonly PackedPlayer[] = [];

/** Works out a continent's fight, the dragon's dinner there, and who travels. */
export function giveOrders(
  world: World,
  { rules, actor: place }: { rules: ContinentsRules; actor: number },
): Orders {
  const living = world.lands[place].slice();
  const killed = fight(living);
  const eaten = place === world.dragon ? dinner(living, rules.dragonMeals) : NOBODY;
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
  let eaten = NOBODY;
  for (const type of DIET) {
    const taken = takeFrontmost(living, type, meals - eaten.length);
    if (taken.length > 0) eaten = eaten.length === 0 ? taken : eaten.concat(taken);
  }
  return eaten;
}

// Removes the frontmost players of a type from the living, and returns them.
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
