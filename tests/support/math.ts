// Arguments for the functions of Math, drawn with arithmetic that is the same everywhere.
import { Pair, powerOfTwo } from "../../lib/engine/math/pair.ts";
import { seedStream, Stream } from "../../lib/engine/stream.ts";
import { cliOutput, ROOT } from "./cli.ts";

export const SPECIAL_VALUES = [0, 1, 2, 3, 0.5, 10, Infinity, Number.MIN_VALUE, Number.MAX_VALUE]
  .flatMap((x) => [x, -x]).concat(NaN);

/** Where a function overflows, underflows, cancels, or changes its method. */
const EDGES = [
  ...[1, 1 / 32, 1 / 64, 20, 30, 40, 60, Math.PI, Math.PI / 2, Math.PI / 4, Math.LN2, Math.SQRT2],
  ...[708.3964185322641, 709.782712893384, 710.4758600739439, 745.1332191019411],
  ...[-1022, -600, -200, -60, -54, -53, -30, -28, -27, -26, 18, 50, 200, 600].map(powerOfTwo),
];

/** Lists of arguments for a function: everyday ones, those of every size, and those near edges. */
export function argumentsFor(name, { count, seed = 1 }) {
  const random = new Stream(seedStream(seed, 0, 0));
  const unit = () => random.float() + random.float() / 2 ** 32;
  const sized = (least, most) =>
    random.pick([1, -1]) * (1 + unit()) * powerOfTwo(least + random.draw(most - least + 1));
  const kinds = [
    () => 2 * unit() - 1,
    () => 20 * unit() - 5,
    () => 1_500 * unit() - 750,
    () => sized(-60, 60),
    () => sized(-1074, 1022),
    () => 1 + sized(-53, -2),
    () => random.pick([1, -1]) * random.pick(EDGES) * (1 + sized(-55, -4)),
    () => random.draw(1_000_000) * Math.PI / 2,
    () => (random.draw(400) - 100) / random.pick([1, 2, 10]),
  ];
  const one = () => random.pick(kinds)();
  const similar = (length) => {
    const power = random.draw(2_090) - 1_070;
    return Array.from({ length }, () => sized(power - 3, power + 3));
  };
  // The exponent is chosen so that the result is somewhere in the range of doubles.
  const inRange = (
    power,
  ) => [Math.abs(sized(power, power)), (2_200 * unit() - 1_100) / (power + 0.5)];
  const nearOne = (step) => [1 + step, (1_500 * unit() - 750) / step];
  const lists = {
    atan2: [() => [one(), one()], () => similar(2), () => [sized(-1074, -1000), sized(0, 60)]],
    hypot: [() => [one(), one()], () => similar(1 + random.draw(5))],
    pow: [
      () => [one(), one()],
      () => [10 * unit(), 20 * unit() - 10],
      () => [random.draw(200) - 50, random.draw(80) - 20],
      () => inRange(random.draw(2_096) - 1_074),
      () => nearOne(sized(-52, -4)),
    ],
  }[name] ?? [() => [one()]];
  return Array.from({ length: count }, () => random.pick(lists)());
}

/** Does some work with another way to round estimates. One that gives NaN forces the slow way. */
export function withRounding(replacement, work) {
  const { rounded } = Pair.prototype;
  Pair.prototype.rounded = replacement;
  try {
    return work();
  } finally {
    Pair.prototype.rounded = rounded;
  }
}

/** A model that uses every function of Math. */
export const EVERY_MATH = `${ROOT}tests/support/every_math.mjs`;

/** The log that the command line writes for its seed 1. */
export function everyMathLog() {
  return cliOutput(["run", "every", "--plugin", EVERY_MATH, "--seed", "1"]);
}
