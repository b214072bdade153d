import type { Emit, EventData } from "../../engine/game.ts";
import type { Random } from "../../engine/stream.ts";
import type { Orders } from "./orders.ts";
import type { ContinentsRules } from "./rules.ts";
import {
  A,
  countH,
  type Counts,
  dequeue,
  enqueue,
  H,
  letterOf,
  numberOf,
  type PackedPlayer,
  playerOf,
  typeOf,
  type World,
} from "./world.ts";

/** What a step needs besides the world. */
interface Table {
  readonly rules: ContinentsRules;
  readonly emit: Emit;
}

/** Places the dragon, queues the players and fills the continents. */
export function setUp(random: Random, table: Table): World {
  const { rules: { continents, players, shareA, roster }, emit } = table;
  const drawnDragon = random.draw(continents);
  const world: World = {
    tick: 0,
    lands: [],
    dragon: roster?.dragon ?? drawnDragon,
    queue: [],
    front: 0,
    queued: [0, 0],
    killed: [0, 0],
    eaten: [0, 0],
  };
  for (let place = 0; place < continents; place++) world.lands.push([]);
  for (let i = 0; i < (roster?.types.length ?? players); i++) {
    const isA = roster === undefined ? random.draw(100) < shareA : roster.types[i] === "A";
    const player = playerOf(i + 1, isA ? A : H);
    enqueue(world, player);
    emit?.(playerEvent(player, "join", { detail: roster?.names?.[i] || undefined }));
  }
  emit?.({ role: "dragon", action: "appear", place: world.dragon });
  refill(world, table);
  takeCensus(world, table);
  return world;
}

/** Carries out every continent's orders. */
export function playEpoch(world: World, orders: readonly Orders[], table: Table): void {
  removeTheDead(world, orders, table);
  travel(world, orders, table);
  flyTheDragon(world, table);
  refill(world, table);
  takeCensus(world, table);
}

function removeTheDead(world: World, orders: readonly Orders[], { rules, emit }: Table): void {
  const bury = (player: PackedPlayer, action: "killed" | "eaten", place: number): void => {
    const deaths: Counts = action === "killed" ? world.killed : world.eaten;
    deaths[typeOf(player)]++;
    if (rules.respawn) enqueue(world, player);
    emit?.(playerEvent(player, action, { place }));
  };
  for (let place = 0; place < orders.length; place++) {
    const { killed, eaten } = orders[place];
    if (killed.length > 0) emit?.(continentEvent(world, place, "fight"));
    for (const player of killed) bury(player, "killed", place);
    for (const player of eaten) bury(player, "eaten", place);
  }
}

function travel(world: World, orders: readonly Orders[], { emit }: Table): void {
  for (let place = 0; place < orders.length; place++) {
    const next = (place + 1) % orders.length;
    const from = orders[place], to = orders[next], land = world.lands[next];
    let length = 0;
    for (let i = to.travellers; i < to.living.length; i++) land[length++] = to.living[i];
    for (let i = 0; i < from.travellers; i++) {
      land[length++] = from.living[i];
      emit?.(playerEvent(from.living[i], "travel", { place, to_place: next }));
    }
    while (land.length > length) land.pop();
  }
}

function flyTheDragon(world: World, { rules, emit }: Table): void {
  const place = world.dragon;
  world.dragon = (place + rules.continents - 1) % rules.continents;
  emit?.({ role: "dragon", action: "fly", place, to_place: world.dragon });
}

function refill(world: World, { rules, emit }: Table): void {
  for (let place = 0; place < world.lands.length; place++) {
    const land = world.lands[place];
    while (land.length < rules.capacity && world.front < world.queue.length) {
      const player = dequeue(world);
      land.push(player);
      emit?.(playerEvent(player, "enter", { to_place: place }));
    }
  }
}

function takeCensus(world: World, { emit }: Table): void {
  if (emit === undefined) return;
  world.lands.forEach((land, place) => {
    emit({ ...continentEvent(world, place, "census"), detail: land.map(numberOf).join(" ") });
  });
}

function playerEvent(
  player: PackedPlayer,
  action: string,
  { detail, place, to_place }: { detail?: string; place?: number; to_place?: number },
): EventData {
  return { role: letterOf(player), id: numberOf(player), action, detail, place, to_place };
}

function continentEvent(world: World, place: number, action: string): EventData {
  const land = world.lands[place], h = countH(land);
  return { role: "continent", id: place, action, place, a: land.length - h, h };
}
