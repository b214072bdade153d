// Schelling's segregation: whoever has too few neighbours of their own group moves away.
import { defineGame, gridNeighbours } from "@lockstep/lockstep";

export default defineGame({
  name: "schelling",
  rules: {
    size: { kind: "whole", default: 40, min: 2, max: 1_400, help: "side of the grid" },
    density: { kind: "real", default: 0.625, min: 0.25, max: 0.99, help: "share of cells in use" },
    radius: { kind: "whole", default: 1, min: 1, max: 10, help: "how far a neighbour may live" },
    wanted: { kind: "whole", default: 3, min: 0, max: 440, help: "like neighbours to be happy" },
  },
  measures: { happy: "real" },
  setup({ rules: { size, density }, random }) {
    const groups = new Uint8Array(size * size), free = random.shuffle([...groups.keys()]);
    // In binary, a product such as 0.57 * 10 * 10 falls just short of its whole number.
    const agents = free.splice(0, Math.floor(density * size * size + 1e-6))
      .map((cell, id) => ({ id, cell, group: groups[cell] = 1 + id % 2, isHappy: false }));
    return { agents, groups, free };
  },
  apply({ agents, groups, free }, { rules, random }) {
    const around = gridNeighbours({ width: rules.size, radius: rules.radius });
    for (const agent of random.shuffle(agents)) {
      agent.isHappy = around.count(agent.cell, groups, agent.group) >= rules.wanted;
      if (agent.isHappy) continue;
      const from = agent.cell, pick = random.draw(free.length);
      agent.cell = free[pick];
      free[pick] = from;
      [groups[from], groups[agent.cell]] = [0, agent.group];
    }
  },
  isOver: ({ tick }) => tick >= 20,
  measure: ({ agents }) => ({ happy: agents.filter((a) => a.isHappy).length / agents.length }),
  frame: ({ groups }, { size }) => (
    { cells: groups, width: size, legend: { empty: "none", A: "blue", B: "orange" } }
  ),
});
