// Boids: each bird steers towards its neighbours, matches their heading, and avoids crowding them.
import { defineGame, type Random, Space } from "@lockstep/lockstep";

// A bird is pushed away from any neighbour that is closer than this.
const TOO_NEAR = 1;

interface Bird {
  id: number;
  x: number;
  y: number;
  /** The bird's heading, as a unit vector. */
  vx: number;
  vy: number;
}

function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

function headTowards(bird: Bird, vx: number, vy: number): void {
  const speed = lengthOf(vx, vy);
  bird.vx = vx / speed;
  bird.vy = vy / speed;
}

function newBird(id: number, size: number, random: Random): Bird {
  // Two normal draws give a uniformly random heading.
  const vx = random.normal();
  const vy = random.normal();
  const bird = { id, x: size * random.float(), y: size * random.float(), vx, vy };
  headTowards(bird, vx, vy);
  return bird;
}

function steer(
  bird: Bird,
  sky: Space<Bird>,
  { cohere, match, separate }: { cohere: number; match: number; separate: number },
): void {
  const neighbours = sky.near(bird);
  const weight = 1 / neighbours.length;
  let { vx, vy } = bird;
  for (const other of neighbours) {
    const dx = sky.dx(bird, other);
    const dy = sky.dy(bird, other);
    const isTooNear = dx * dx + dy * dy < TOO_NEAR * TOO_NEAR;
    const pull = isTooNear ? cohere - separate : cohere;
    vx += weight * (pull * dx + match * other.vx);
    vy += weight * (pull * dy + match * other.vy);
  }
  headTowards(bird, vx, vy);
}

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

  setup({ rules, random }) {
    const birds = Array.from({ length: rules.birds }, (_, id) => newBird(id, rules.size, random));
    return { birds };
  },

  apply({ birds }, { rules: { size, sight, cohere, match, separate }, random }) {
    const sky = new Space(birds, { width: size, radius: sight });
    const pulls = { cohere, match, separate };
    for (const bird of random.shuffle(birds)) {
      steer(bird, sky, pulls);
      sky.move(bird, bird.vx, bird.vy);
    }
  },

  isOver: ({ tick }) => tick >= 100,

  // The length of the mean heading: 1 if all birds fly the same way, near 0 if they are scattered.
  measure({ birds }) {
    const meanX = birds.reduce((sum, bird) => sum + bird.vx, 0) / birds.length;
    const meanY = birds.reduce((sum, bird) => sum + bird.vy, 0) / birds.length;
    return { alignment: lengthOf(meanX, meanY) };
  },

  frame({ birds }, { size }) {
    const points = birds.map(({ x, y, vx, vy }) => ({ x, y, heading: Math.atan2(vy, vx) }));
    return { width: size, points };
  },
});
