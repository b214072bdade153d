// Asks the plain rules for an entry of the kernel's table, so that the fight, the dinner and who
// travels are stated only there. assembly/line.ts and assembly/outcomes.ts explain the numbers.
import { bury } from "../plain/epoch.ts";
import { giveOrders } from "../plain/orders.ts";
import { type ContinentsRules, RULES } from "../plain/rules.ts";
import { type Counts, emptyWorld, type PackedPlayer, playerOf, typeOf } from "../plain/world.ts";

/** Where a continent's players end an epoch, as three lines, and how many have died. */
export interface Outcome {
  readonly staying: number;
  readonly travelling: number;
  /** The dead who go to the back of the global queue. */
  readonly rejoining: number;
  readonly killed: Counts;
  readonly eaten: Counts;
}

/** A number above 0 for the rules that decide an outcome. No other rule can change one. */
export function outcomeKeyOf({ travellers, dragonMeals, respawn }: ContinentsRules): number {
  return 1 + (travellers * (RULES.dragonMeals.max + 1) + dragonMeals) * 2 + Number(respawn);
}

/** Plays an epoch on one continent. */
export function outcomeOf(situation: number, rules: ContinentsRules): Outcome {
  const hasDragon = (situation & 1) === 1;
  const world = emptyWorld(hasDragon ? 0 : 1);
  world.lands.push(playersIn(situation >> 1));
  const orders = giveOrders(world, { rules, actor: 0 });
  bury(world, 0, orders, { rules, emit: undefined });
  return {
    staying: lineOf(orders.living.slice(orders.travellers)),
    travelling: lineOf(orders.living.slice(0, orders.travellers)),
    rejoining: lineOf(world.queue),
    killed: world.killed,
    eaten: world.eaten,
  };
}

function playersIn(line: number): PackedPlayer[] {
  const players: PackedPlayer[] = [];
  for (; line > 1; line >>= 1) players.push(playerOf(players.length + 1, line & 1));
  return players;
}

function lineOf(players: readonly PackedPlayer[]): number {
  return players.reduceRight((line, player) => line << 1 | typeOf(player), 1);
}
