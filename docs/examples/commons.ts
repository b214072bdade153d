// The tragedy of the commons, with simultaneous moves: boats fish a lake whose fish then breed.
import { defineGame } from "@lockstep/lockstep";

const LAKE_CAPACITY = 100;

export default defineGame({
  name: "commons",
  number: 4,
  summary: "boats fish a lake that may not recover",
  rules: {
    boats: { kind: "whole", default: 4, min: 1, max: 100, help: "boats on the lake" },
    netSize: { kind: "whole", default: 8, min: 0, max: 100, help: "most fish in one haul" },
    seasons: { kind: "whole", default: 50, min: 1, max: 1_000, help: "seasons to play" },
  },
  columns: ["fish"],
  measures: { collapsed: "binary", seasons: "whole", caught: "whole" },

  actors: (rules) => rules.boats,
  setup: ({ random }) => ({ fish: 80 + random.draw(21), caught: 0 }),
  choose: (_lake, { rules, random }) => random.draw(rules.netSize + 1),

  apply(lake, { choices, emit }) {
    for (let boat = 0; boat < choices.length; boat++) {
      const haul = Math.min(choices[boat], lake.fish);
      lake.fish -= haul;
      lake.caught += haul;
      emit?.({ role: "boat", id: boat + 1, action: "haul", detail: haul, fish: lake.fish });
    }
    const born = Math.floor(lake.fish / 4);
    lake.fish = Math.min(LAKE_CAPACITY, lake.fish + born);
    emit?.({ role: "lake", action: "breed", fish: lake.fish });
  },

  isOver: (lake, rules) => lake.fish === 0 || lake.tick >= rules.seasons,
  measure: ({ fish, tick, caught }) => ({ collapsed: fish === 0, seasons: tick, caught }),
});
