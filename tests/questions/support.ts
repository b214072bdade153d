import { defineGame } from "../../mod.ts";

/** A game of no ticks whose one measure `y` is a function of its rules and of chance. */
export function formula(rules, y, { kind = "real", ...more } = {}) {
  return defineGame({
    name: "formula",
    rules: Object.fromEntries(
      Object.entries(rules).map(([key, spec]) => [key, { help: key, ...spec }]),
    ),
    measures: { y: kind },
    setup: ({ rules, random }) => ({ y: y(rules, random) ?? null }),
    apply() {},
    isOver: () => true,
    measure: ({ y }) => ({ y: y ?? undefined }),
    ...more,
  });
}

export function real(min, max) {
  return { kind: "real", min, max, default: min };
}

export function whole(min, max) {
  return { kind: "whole", min, max, default: min };
}

export function isNear(actual, expected, tolerance) {
  return Math.abs(actual - expected) <= tolerance;
}
