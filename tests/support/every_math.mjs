// A model that logs a call of every function of Math, and of `**`, at each tick. It is JavaScript,
// so that Node 20 can load it.
import { defineGame } from "@lockstep/lockstep";

const SPECIAL = [0, -0, 1, -1, 0.5, 2, 10, -5, 1e22, 5e-324, 1e-310, 1e308, Infinity, NaN];
const OF_TWO = ["atan2", "hypot", "imul", "max", "min", "pow"];

// All of these happen as the module loads.
const NAMES = Object.getOwnPropertyNames(Math)
  .filter((name) => typeof Math[name] === "function" && name !== "random").sort();
const { sinh } = Math;
const LOADED = [["exp", [1], Math.exp(1)], ["hypot", [2, 3], Math.hypot(2, 3)], [
  "pow",
  [10, -5],
  10 ** -5,
]];

function drawn(random) {
  const unit = random.float() + random.float() / 4294967296;
  const sized = Number(`${unit - 0.5}e${random.draw(630) - 322}`);
  return random.pick([
    unit,
    2 * unit - 1,
    20 * unit - 5,
    1500 * unit - 750,
    sized,
    random.pick(SPECIAL),
  ]);
}

function callsOf(x, y) {
  const box = { value: Math.abs(x) };
  box.value **= y;
  const power = Math.round(y % 1_100) || 0;
  const argumentsOf = (name) =>
    name === "sumPrecise" ? [[x, y, -x]] : OF_TWO.includes(name) ? [x, y] : [x];
  return [
    ...NAMES.map((name) => [name, argumentsOf(name), Math[name](...argumentsOf(name))]),
    ["sinh", [y], sinh(y)],
    ["pow", [x, y], x ** y],
    ["pow", [x, 2], x ** 2],
    ["pow", [2, power], 2 ** power],
    ["pow", [Math.abs(x), y], box.value],
  ];
}

const written = (x) => Object.is(x, -0) ? "-0" : String(x);

function log(calls, emit) {
  for (const [action, args, value] of calls) {
    emit?.({
      role: "math",
      action,
      detail: `(${args.flat().map(written).join(" ")})`,
      value: `(${written(value)})`,
    });
  }
}

export default defineGame({
  name: "every",
  rules: {},
  columns: ["value"],
  measures: { functions: "whole" },
  setup({ emit }) {
    log(LOADED, emit);
    return { functions: NAMES.length };
  },
  apply: (_state, { random, emit }) => log(callsOf(drawn(random), drawn(random)), emit),
  isOver: ({ tick }) => tick === 500,
  measure: ({ functions }) => ({ functions }),
});
