// The example models as plain loops: objects for agents and the same streams, but no engine and no
// helpers. They are the benchmark's floor, and the tests' second opinion.
//
//   deno run plain_models.ts MODEL RUNS RULES_AS_JSON   prints the mean of the first measure
import { seedStream, Stream } from "../../lib/engine/stream.ts";

const streamsOf = (seed: number) => [0, -1].map((index) => new Stream(seedStream(seed, 0, index)));

/** Actors that each draw once a tick. */
export function dice(seed: number, { actors = 100 }) {
  const streams = [];
  for (let actor = 0; actor < actors; actor++) {
    streams.push(new Stream(seedStream(seed, 0, actor + 1)));
  }
  let total = 0;
  for (let tick = 0; tick < 100; tick++) for (const stream of streams) total += stream.draw(6);
  return { total };
}

export function schelling(seed: number, { size = 40, density = 0.625, radius = 1, wanted = 3 }) {
  const [setup, random] = streamsOf(seed);
  const grid = new Array(size * size).fill(null);
  const agents = [];
  const cells = setup.shuffle(grid.map((_, cell) => cell));
  const count = Math.floor(density * size * size + 1e-6);
  const free = cells.slice(count);
  for (let id = 0; id < count; id++) {
    agents.push(grid[cells[id]] = { id, cell: cells[id], group: id % 2, isHappy: false });
  }
  for (let step = 0; step < 20; step++) {
    for (const agent of random.shuffle(agents)) {
      const x0 = agent.cell % size;
      const y0 = (agent.cell - x0) / size;
      let alike = -1;
      for (let y = Math.max(0, y0 - radius); y <= Math.min(size - 1, y0 + radius); y++) {
        for (let x = Math.max(0, x0 - radius); x <= Math.min(size - 1, x0 + radius); x++) {
          if (grid[y * size + x]?.group === agent.group) alike++;
        }
      }
      if ((agent.isHappy = alike >= wanted)) continue;
      const pick = random.draw(free.length);
      const to = free[pick];
      grid[free[pick] = agent.cell] = null;
      grid[agent.cell = to] = agent;
    }
  }
  return { happy: agents.filter(({ isHappy }) => isHappy).length / count };
}

export function wolves(seed: number, rules) {
  const { size = 25, sheep: flock = 60, wolves: pack = 40 } = rules;
  const { regrowth = 20, lambing = 0.2, whelping = 0.1, steps = 100 } = rules;
  const [setup, random] = streamsOf(seed);
  let id = 0;
  const herd = (length: number, meal: number) =>
    Array.from(
      { length },
      () => ({ id: id++, cell: setup.draw(size * size), energy: 1 + setup.draw(2 * meal) }),
    );
  let sheep = herd(flock, 5);
  let wolves = herd(pack, 13);
  const countdown = Array.from(
    { length: size * size },
    () => setup.draw(2) === 0 ? 0 : 1 + setup.draw(regrowth),
  );
  const choices = new Int32Array(8);
  const walk = (animal): void => {
    const x0 = animal.cell % size;
    const y0 = (animal.cell - x0) / size;
    let count = 0;
    for (let y = Math.max(0, y0 - 1); y <= Math.min(size - 1, y0 + 1); y++) {
      for (let x = Math.max(0, x0 - 1); x <= Math.min(size - 1, x0 + 1); x++) {
        if (x !== x0 || y !== y0) choices[count++] = y * size + x;
      }
    }
    animal.cell = choices[random.draw(count)];
    animal.energy--;
  };
  const breed = (animal, chance: number, into): void => {
    into.push(animal);
    if (random.float() < chance) {
      into.push({ id: id++, cell: animal.cell, energy: animal.energy /= 2 });
    }
  };
  for (let step = 0; step < steps; step++) {
    const grazed = [];
    const hunted = [];
    const byCell = new Array(size * size);
    for (const one of random.shuffle(sheep)) {
      walk(one);
      if (countdown[one.cell] === 0) {
        countdown[one.cell] = regrowth;
        one.energy += 5;
      }
      if (one.energy >= 1) breed(one, lambing, grazed);
    }
    for (const one of grazed) (byCell[one.cell] ??= []).push(one);
    for (const wolf of random.shuffle(wolves)) {
      walk(wolf);
      const prey = byCell[wolf.cell]?.pop();
      if (prey !== undefined) {
        prey.energy = -1;
        wolf.energy += 13;
      }
      if (wolf.energy >= 0) breed(wolf, whelping, hunted);
    }
    sheep = grazed.filter(({ energy }) => energy >= 0);
    wolves = hunted;
    for (let cell = 0; cell < countdown.length; cell++) if (countdown[cell] > 0) countdown[cell]--;
  }
  return { sheep: sheep.length, wolves: wolves.length };
}

export function flocking(
  seed: number,
  { birds: length = 200, size = 100, sight = 5, steps = 100 },
) {
  const [setup, random] = streamsOf(seed);
  const side = Math.floor(size / sight);
  const birds = Array.from({ length }, (_, id) => {
    const vx = setup.normal();
    const vy = setup.normal();
    const speed = Math.sqrt(vx * vx + vy * vy);
    return { id, x: size * setup.float(), y: size * setup.float(), vx: vx / speed, vy: vy / speed };
  });
  const tiles = Array.from({ length: side * side }, () => []);
  const index = (value: number) => Math.floor(value / size * side) % side;
  const tileOf = ({ x, y }) => tiles[index(y) * side + index(x)];
  const shortest = (gap: number) =>
    gap > size / 2 ? gap - size : gap < -size / 2 ? gap + size : gap;
  for (const bird of birds) tileOf(bird).push(bird);
  for (let step = 0; step < steps; step++) {
    for (const bird of random.shuffle(birds)) {
      const row = index(bird.y) + side;
      const column = index(bird.x) + side;
      let count = 0;
      let cohereX = 0;
      let cohereY = 0;
      let separateX = 0;
      let separateY = 0;
      let matchX = 0;
      let matchY = 0;
      for (let near = 0; near < 9; near++) {
        const tile =
          tiles[(row + (near / 3 | 0) - 1) % side * side + (column + near % 3 - 1) % side];
        for (const other of tile) {
          const dx = shortest(other.x - bird.x);
          const dy = shortest(other.y - bird.y);
          const squared = dx * dx + dy * dy;
          if (other === bird || squared > sight * sight) continue;
          count++, cohereX += dx, cohereY += dy, matchX += other.vx, matchY += other.vy;
          if (squared < 1) separateX -= dx, separateY -= dy;
        }
      }
      count = Math.max(count, 1);
      const vx = (bird.vx + (0.03 * cohereX + 0.015 * separateX + 0.05 * matchX) / count) / 2;
      const vy = (bird.vy + (0.03 * cohereY + 0.015 * separateY + 0.05 * matchY) / count) / 2;
      const speed = Math.sqrt(vx * vx + vy * vy);
      const from = tileOf(bird);
      bird.x = (bird.x + (bird.vx = vx / speed) + size) % size;
      bird.y = (bird.y + (bird.vy = vy / speed) + size) % size;
      const to = tileOf(bird);
      if (to !== from) to.push(...from.splice(from.indexOf(bird), 1));
    }
  }
  const sum = (key: string) => birds.reduce((sum, bird) => sum + bird[key], 0);
  return { alignment: Math.hypot(sum("vx"), sum("vy")) / length };
}

if (import.meta.main) {
  const [name, runs, json] = Deno.args;
  const model = { dice, schelling, wolves, flocking }[name];
  const rules = JSON.parse(json);
  let sum = 0;
  for (let seed = 0; seed < Number(runs); seed++) sum += Object.values(model(seed, rules))[0];
  console.log(sum / Number(runs));
}
