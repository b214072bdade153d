// Schelling's segregation model: an agent with too few neighbours of its own group moves away.
import { defineGame, gridNeighbours, type Random } from "@lockstep/lockstep";

const EMPTY = 0;

interface Agent {
  id: number;
  cell: number;
  /** 1 or 2. */
  group: number;
  isHappy: boolean;
}

interface Town {
  agents: Agent[];
  /** For each cell, the group of the agent who lives there, or EMPTY. */
  groups: Uint8Array;
  emptyCells: number[];
}

function moveToEmptyCell(agent: Agent, { groups, emptyCells }: Town, random: Random): void {
  const pick = random.draw(emptyCells.length);
  const oldCell = agent.cell;
  const newCell = emptyCells[pick];
  emptyCells[pick] = oldCell;
  groups[oldCell] = EMPTY;
  groups[newCell] = agent.group;
  agent.cell = newCell;
}

export default defineGame({
  name: "schelling",
  rules: {
    size: { kind: "whole", default: 40, min: 2, max: 1_400, help: "side of the grid" },
    density: { kind: "real", default: 0.625, min: 0.25, max: 0.99, help: "share of cells in use" },
    radius: { kind: "whole", default: 1, min: 1, max: 10, help: "how far a neighbour may live" },
    wanted: { kind: "whole", default: 3, min: 0, max: 440, help: "like neighbours to be happy" },
  },
  measures: { happy: "real" },

  setup({ rules: { size, density }, random }): Town {
    const groups = new Uint8Array(size * size);
    const cells = random.shuffle([...groups.keys()]);
    // The 1e-6 corrects for rounding: in floating point, 0.57 * 10 * 10 is just below 57.
    const population = Math.floor(density * size * size + 1e-6);
    const agents = cells.slice(0, population).map((cell, id) => {
      const group = id % 2 === 0 ? 1 : 2;
      return { id, cell, group, isHappy: false };
    });
    for (const { cell, group } of agents) groups[cell] = group;
    return { agents, groups, emptyCells: cells.slice(population) };
  },

  apply(town, { rules, random }) {
    const neighbours = gridNeighbours({ width: rules.size, radius: rules.radius });
    for (const agent of random.shuffle(town.agents)) {
      const alike = neighbours.count(agent.cell, town.groups, agent.group);
      agent.isHappy = alike >= rules.wanted;
      if (!agent.isHappy) moveToEmptyCell(agent, town, random);
    }
  },

  isOver: ({ tick }) => tick >= 20,

  measure({ agents }) {
    const happy = agents.filter((agent) => agent.isHappy);
    return { happy: happy.length / agents.length };
  },

  frame({ groups }, { size }) {
    return { cells: groups, width: size, legend: { empty: "none", A: "blue", B: "orange" } };
  },
});
