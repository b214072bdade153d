// Each bird steers towards its neighbours, flies as they do, and keeps clear of the nearest.
import { defineGame, Space } from "@lockstep/lockstep";

export default defineGame({
  name: "flocking",
  rules: {
    birds: { kind: "whole", default: 200, min: 1, max: 1_000_000, help: "birds in the sky" },
    size: { kind: "real", default: 100, min: 1, max: 100_000, help: "side of the sky" },
    sight: { kind: "real", default: 5, min: 0, max: 100, help: "how far a bird sees" },
    cohere: { kind: "real", default: 0.03, min: 0, max: 1, help: "pull to the neighbours" },
    match: { kind: "real", default: 0.05, min: 0, max: 1, help: "pull to their heading" },
    separate: { kind: "real", default: 0.015, min: 0, max: 1, help: "push from those within 1" },
  },
  measures: { alignment: "real" },
  setup: ({ rules: { birds, size }, random }) => ({
    birds: Array.from({ length: birds }, (_, id) => {
      const vx = random.normal(), vy = random.normal(), speed = Math.sqrt(vx * vx + vy * vy);
      const x = size * random.float(), y = size * random.float();
      return { id, x, y, vx: vx / speed, vy: vy / speed };
    }),
  }),
  apply({ birds }, { rules: { size, sight, cohere, match, separate }, random }) {
    const sky = new Space(birds, { width: size, radius: sight });
    for (const bird of random.shuffle(birds)) {
      const others = sky.near(bird), share = 1 / others.length;
      let { vx, vy } = bird;
      for (const other of others) {
        const dx = sky.dx(bird, other), dy = sky.dy(bird, other);
        const pull = dx * dx + dy * dy < 1 ? cohere - separate : cohere;
        vx += share * (pull * dx + match * other.vx);
        vy += share * (pull * dy + match * other.vy);
      }
      const speed = Math.sqrt(vx * vx + vy * vy);
      sky.move(bird, bird.vx = vx / speed, bird.vy = vy / speed);
    }
  },
  isOver: ({ tick }) => tick >= 100,
  measure({ birds }) {
    const mean = (key: "vx" | "vy") => birds.reduce((sum, b) => sum + b[key], 0) / birds.length;
    const vx = mean("vx"), vy = mean("vy");
    return { alignment: Math.sqrt(vx * vx + vy * vy) };
  },
  frame: ({ birds }, { size }) => ({
    width: size,
    points: birds.map(({ x, y, vx, vy }) => ({ x, y, heading: Math.atan2(vy, vx) })),
  }),
});
