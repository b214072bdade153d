// Wolves eat sheep, sheep eat grass, and the grass grows back.
import { defineGame, type GridNeighbours, gridNeighbours, type Random } from "@lockstep/lockstep";

// The energy gained from one meal. Every step costs 1.
const GRASS_ENERGY = 5;
const SHEEP_ENERGY = 13;

interface Animal {
  id: number;
  cell: number;
  energy: number;
}

interface Meadow {
  sheep: Animal[];
  wolves: Animal[];
  /** For each cell, the tick from which its grass can be eaten. */
  grownAt: Int32Array;
  nextId: number;
  wolvesDiedAt: number | null;
}

/** How one kind of animal lives. */
interface Habits {
  /** An animal starves when its energy falls below this. */
  leastEnergy: number;
  breedingChance: number;
  /** Eats any food in a cell, and returns the energy gained. */
  eat(cell: number): number;
}

/** What the animals need during one tick. */
interface Step {
  meadow: Meadow;
  neighbours: GridNeighbours;
  random: Random;
}

/** Each animal walks and eats, and then starves or may breed. Returns the survivors and young. */
function live(herd: Animal[], habits: Habits, { meadow, neighbours, random }: Step): Animal[] {
  const living: Animal[] = [];
  for (const animal of random.shuffle(herd)) {
    animal.cell = neighbours.pick(animal.cell, random);
    animal.energy += habits.eat(animal.cell) - 1;
    if (animal.energy < habits.leastEnergy) continue;
    living.push(animal);
    if (random.float() < habits.breedingChance) living.push(breed(animal, meadow));
  }
  return living;
}

/** Returns a newborn, which takes half of its parent's energy. */
function breed(parent: Animal, meadow: Meadow): Animal {
  parent.energy /= 2;
  const young = { id: meadow.nextId, cell: parent.cell, energy: parent.energy };
  meadow.nextId += 1;
  return young;
}

/** How many sheep stand in each cell. */
class Flock {
  readonly #counts: Int32Array;

  constructor({ sheep, grownAt }: Meadow) {
    this.#counts = new Int32Array(grownAt.length);
    for (const { cell } of sheep) this.#counts[cell] += 1;
  }

  /** Removes a sheep from a cell's count, and returns whether there was one. */
  take(cell: number): boolean {
    if (this.#counts[cell] === 0) return false;
    this.#counts[cell] -= 1;
    return true;
  }
}

export default defineGame({
  name: "wolves",
  summary: "wolves eat sheep, and sheep eat grass",
  rules: {
    size: { kind: "whole", default: 25, min: 2, max: 1_400, help: "side of the meadow" },
    sheep: { kind: "whole", default: 60, min: 0, max: 1_000_000, help: "sheep at the start" },
    wolves: { kind: "whole", default: 40, min: 0, max: 1_000_000, help: "wolves at the start" },
    regrowth: { kind: "whole", default: 20, min: 1, max: 1_000, help: "steps for grass to grow" },
    lambing: { kind: "real", default: 0.2, min: 0, max: 1, help: "a sheep's chance to breed" },
    whelping: { kind: "real", default: 0.1, min: 0, max: 1, help: "a wolf's chance to breed" },
    steps: { kind: "whole", default: 100, min: 0, max: 100_000, help: "steps to play" },
  },
  measures: { sheep: "whole", wolves: "whole", wolves_died_at: "whole" },

  setup({ rules, random }): Meadow {
    const cells = rules.size * rules.size;
    const newAnimal = (id: number, meal: number): Animal => {
      return { id, cell: random.draw(cells), energy: 1 + random.draw(2 * meal) };
    };
    const sheep = Array.from({ length: rules.sheep }, (_, i) => newAnimal(i, GRASS_ENERGY));
    const wolves = Array.from(
      { length: rules.wolves },
      (_, i) => newAnimal(sheep.length + i, SHEEP_ENERGY),
    );
    const grownAt = new Int32Array(cells).map(() => {
      const isGrown = random.draw(2) === 0;
      return isGrown ? 0 : 2 + random.draw(rules.regrowth);
    });
    return { sheep, wolves, grownAt, nextId: sheep.length + wolves.length, wolvesDiedAt: null };
  },

  apply(meadow, { rules, random }) {
    const { tick, grownAt } = meadow;
    const { regrowth } = rules;
    const step = { meadow, neighbours: gridNeighbours({ width: rules.size }), random };

    const graze = (cell: number): number => {
      if (grownAt[cell] > tick) return 0;
      grownAt[cell] = tick + regrowth;
      return GRASS_ENERGY;
    };
    const sheepHabits = { leastEnergy: 1, breedingChance: rules.lambing, eat: graze };
    meadow.sheep = live(meadow.sheep, sheepHabits, step);

    const flock = new Flock(meadow);
    const hunt = (cell: number): number => flock.take(cell) ? SHEEP_ENERGY : 0;
    const wolfHabits = { leastEnergy: 0, breedingChance: rules.whelping, eat: hunt };
    meadow.wolves = live(meadow.wolves, wolfHabits, step);

    // Keep as many sheep in each cell as the wolves left. The herd is already shuffled.
    meadow.sheep = meadow.sheep.filter(({ cell }) => flock.take(cell));
    if (meadow.wolves.length === 0) meadow.wolvesDiedAt ??= tick;
  },

  isOver: ({ tick }, { steps }) => tick >= steps,

  measure({ sheep, wolves, wolvesDiedAt }) {
    return { sheep: sheep.length, wolves: wolves.length, wolves_died_at: wolvesDiedAt };
  },

  frame({ tick, grownAt, sheep, wolves }, { size }) {
    const pointOf = ({ cell }: Animal, kind: string) => {
      return { x: cell % size, y: Math.floor(cell / size), kind };
    };
    return {
      cells: Array.from(grownAt, (at) => at <= tick + 1 ? "grass" : ""),
      width: size,
      points: [
        ...sheep.map((animal) => pointOf(animal, "sheep")),
        ...wolves.map((animal) => pointOf(animal, "wolf")),
      ],
      legend: { grass: "green", sheep: "yellow", wolf: "purple" },
    };
  },
});
