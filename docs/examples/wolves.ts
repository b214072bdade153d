// Wolves eat sheep, sheep eat grass, and the grass grows back.
import { defineGame, gridNeighbours } from "@lockstep/lockstep";

const GRASS_ENERGY = 5, SHEEP_ENERGY = 13;

interface Animal {
  id: number;
  cell: number;
  energy: number;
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

  setup({ rules, random }) {
    const cells = rules.size ** 2;
    const herd = (length: number, firstId: number, meal: number): Animal[] =>
      Array.from({ length }, (_, i) => (
        { id: firstId + i, cell: random.draw(cells), energy: 1 + random.draw(2 * meal) }
      ));
    return {
      sheep: herd(rules.sheep, 0, GRASS_ENERGY),
      wolves: herd(rules.wolves, rules.sheep, SHEEP_ENERGY),
      // The tick from which each cell's grass can be eaten.
      grownAt: new Int32Array(cells).map(() => random.draw(2) && 2 + random.draw(rules.regrowth)),
      nextId: rules.sheep + rules.wolves,
      wolvesDiedAt: null as number | null,
    };
  },

  apply(meadow, { rules, random }) {
    const { tick, grownAt } = meadow, around = gridNeighbours({ width: rules.size });
    // Each animal walks, eats, and then starves or may breed. Returns those that are left.
    const live = (herd: Animal[], least: number, chance: number, eat: (cell: number) => number) => {
      const left: Animal[] = [];
      for (const animal of random.shuffle(herd)) {
        const cell = animal.cell = random.pick(around(animal.cell));
        animal.energy += eat(cell) - 1;
        if (animal.energy < least) continue;
        left.push(animal);
        if (random.float() >= chance) continue;
        left.push({ id: meadow.nextId++, cell, energy: animal.energy /= 2 });
      }
      return left;
    };
    const sheep = live(meadow.sheep, 1, rules.lambing, (cell) => {
      if (grownAt[cell] > tick) return 0;
      grownAt[cell] = tick + rules.regrowth;
      return GRASS_ENERGY;
    });
    const counts = new Int32Array(grownAt.length);
    for (const { cell } of sheep) counts[cell]++;
    meadow.wolves = live(meadow.wolves, 0, rules.whelping, (cell) => {
      return counts[cell]-- > 0 ? SHEEP_ENERGY : 0;
    });
    // Of a cell's sheep, which are in a drawn order, as many live on as the wolves have left.
    meadow.sheep = sheep.filter(({ cell }) => counts[cell]-- > 0);
    if (meadow.wolves.length === 0) meadow.wolvesDiedAt ??= tick;
  },

  isOver: ({ tick }, { steps }) => tick >= steps,
  measure: ({ sheep, wolves, wolvesDiedAt }) => (
    { sheep: sheep.length, wolves: wolves.length, wolves_died_at: wolvesDiedAt }
  ),
  frame({ tick, grownAt, sheep, wolves }, { size }) {
    const place = (kind: string) => ({ cell }: Animal) => (
      { x: cell % size, y: Math.floor(cell / size), kind }
    );
    return {
      cells: Array.from(grownAt, (at) => at <= tick + 1 ? "grass" : ""),
      width: size,
      points: [...sheep.map(place("sheep")), ...wolves.map(place("wolf"))],
      legend: { grass: "green", sheep: "yellow", wolf: "purple" },
    };
  },
});
