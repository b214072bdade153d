import type { Emit, EventData, Measures } from "../../../engine/data.ts";
import type { Random } from "../../../engine/stream.ts";
import type { Orders } from "./orders.ts";
import type { ContinentsRules, MEASURES } from "./rules.ts";
import {
  A,
  countH,
  dequeue,
  emptyWorld,
  enqueue,
  H,
  letterOf,
  numberOf,
  type PackedPlayer,
  playerOf,
  typeOf,
  type World,
} from "./world.ts";

/** What a part of an epoch needs besides the world. */
export interface EpochContext {
  readonly rules: ContinentsRules;
  readonly emit: Emit;
}

/** Places the dragon, queues the players and fills the continents. */
export function setUp(random: Random, context: EpochContext): World {
  const { rules: { continents, players, shareA, roster, dragon }, emit } = context;
  const drawnDragon = random.draw(continents);
  const world = emptyWorld(dragon ?? drawnDragon);
  for (let place = 0; place < continents; place++) world.lands.push([]);
  for (let i = 0; i < (roster?.types.length ?? players); i++) {
    const isA = roster === undefined ? random.draw(100) < shareA : roster.types[i] === "A";
    const player = playerOf(i + 1, isA ? A : H);
    enqueue(world, player);
    emit?.(playerEvent(player, "join", { detail: roster?.names?.[i] || undefined }));
  }
  emit?.({ role: "dragon", action: "appear", place: world.dragon });
  refillAll(world, context);
  return world;
}

/** Carries out every continent's orders. */
export function playEpoch(world: World, orders: readonly Orders[], context: EpochContext): void {
  for (let place = 0; place < orders.length; place++) bury(world, place, orders[place], context);
  travel(world, orders, context);
  flyTheDragon(world, context);
  refillAll(world, context);
}

/** Whether the game has ended. Every epoch is played, even with nobody alive. */
export function isOver(world: World, rules: ContinentsRules): boolean {
  return world.tick >= rules.epochs;
}

/** The measures as they would be if the game ended here. */
export function measure({ lands, killed, eaten, queued }: World): Measures<typeof MEASURES> {
  let alive = 0;
  let aliveH = 0;
  for (const land of lands) {
    alive += land.length;
    aliveH += countH(land);
  }
  return {
    killed_a: killed[A],
    killed_h: killed[H],
    eaten_a: eaten[A],
    eaten_h: eaten[H],
    alive_a: alive - aliveH,
    alive_h: aliveH,
    queued_a: queued[A],
    queued_h: queued[H],
  };
}

/** Counts a continent's dead, who may rejoin the queue. */
export function bury(
  world: World,
  place: number,
  { killed, eaten }: Orders,
  context: EpochContext,
): void {
  if (killed.length > 0) context.emit?.(continentEvent(world, place, "fight"));
  for (let i = 0; i < killed.length + eaten.length; i++) {
    const isKilled = i < killed.length;
    const player = isKilled ? killed[i] : eaten[i - killed.length];
    (isKilled ? world.killed : world.eaten)[typeOf(player)]++;
    if (context.rules.respawn) enqueue(world, player);
    context.emit?.(playerEvent(player, isKilled ? "killed" : "eaten", { place }));
  }
}

function travel(world: World, orders: readonly Orders[], { rules, emit }: EpochContext): void {
  for (let place = 0; place < orders.length; place++) {
    const next = nextOf(place, rules);
    const from = orders[place];
    const to = orders[next];
    const land = world.lands[next];
    let length = 0;
    for (let i = to.travellers; i < to.living.length; i++) land[length++] = to.living[i];
    for (let i = 0; i < from.travellers; i++) {
      land[length++] = from.living[i];
      emit?.(playerEvent(from.living[i], "travel", { place, to_place: next }));
    }
    while (land.length > length) land.pop();
  }
}

/** The continent that another's travellers go to. */
export function nextOf(place: number, { continents }: ContinentsRules): number {
  return (place + 1) % continents;
}

/** Moves the dragon on, against the travellers. */
export function flyTheDragon(world: World, { rules, emit }: EpochContext): void {
  const place = world.dragon;
  world.dragon = (place + rules.continents - 1) % rules.continents;
  emit?.({ role: "dragon", action: "fly", place, to_place: world.dragon });
}

function refillAll(world: World, context: EpochContext): void {
  const { lands } = world;
  const { emit } = context;
  for (let place = 0; place < lands.length; place++) refill(world, place, context);
  if (emit !== undefined) lands.forEach((_, place) => emit(census(world, place)));
}

/** Fills a continent from the global queue. */
export function refill(world: World, place: number, { rules, emit }: EpochContext): void {
  const land = world.lands[place];
  while (land.length < rules.capacity && world.front < world.queue.length) {
    const player = dequeue(world);
    land.push(player);
    emit?.(playerEvent(player, "enter", { to_place: place }));
  }
}

/** The row that lists a continent's players. */
export function census(world: World, place: number): EventData {
  const detail = world.lands[place].map(numberOf).join(" ");
  return { ...continentEvent(world, place, "census"), detail };
}

/** A row of a player's. */
export function playerEvent(
  player: PackedPlayer,
  action: string,
  { detail, place, to_place }: { detail?: string; place?: number; to_place?: number },
): EventData {
  return { role: letterOf(player), id: numberOf(player), action, detail, place, to_place };
}

function continentEvent(world: World, place: number, action: string): EventData {
  const land = world.lands[place];
  const h = countH(land);
  return { role: "continent", id: place, action, place, a: land.length - h, h };
}
