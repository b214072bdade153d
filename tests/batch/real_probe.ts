// A game whose measures are fractions of every size, and are sometimes missing.
export default {
  kind: "game",
  name: "probe",
  rules: {
    rate: { kind: "real", default: 0.5, min: -1, max: 1, help: "the share that has `some`" },
  },
  measures: { wide: "real", tiny: "real", some: "whole", never: "real" },
  setup: ({ random, seed }) => ({ seed, wide: random.normal() * 10 ** (random.draw(40) - 20) }),
  apply() {},
  isOver: () => true,
  measure: ({ seed, wide }, { rate }) => ({
    wide: wide * rate,
    tiny: (1 + seed % 2) * 1e-9,
    some: seed % 10 < 10 * rate ? seed * Math.round(10 * rate) : null,
  }),
};
