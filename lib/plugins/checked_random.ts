import { refuseCall, refuseExtra, Slip } from "../engine/slips.ts";
import { MAX_DRAW, type Random } from "../engine/stream.ts";
import { grouped, quote } from "../engine/text.ts";

const DRAW = {
  name: "draw",
  usage: "draw(n) takes one number, and gives 0 to n - 1. For a to b, write a + draw(b - a + 1)",
};
const FLOAT = {
  name: "float",
  usage: "float() takes nothing, and gives 0 up to 1. For a up to b, write a + (b - a) * float()",
};
const NORMAL = {
  name: "normal",
  usage: "normal(mean, deviation) takes two finite numbers at most",
};
const PICK = {
  name: "pick",
  usage: "pick(items) takes one list, and gives one item, each with the same chance",
};
const SHUFFLE = { name: "shuffle", usage: "shuffle(items) takes one list, and shuffles all of it" };

/** A stream as a plug-in gets it: the methods check their arguments, and can be unpacked. */
export class CheckedRandom implements Random {
  #stream!: Random;

  /** Draws from this one from now on. An object for each actor would cost several draws. */
  from(stream: Random): this {
    this.#stream = stream;
    return this;
  }

  // The extra arguments have names, as a list of the rest would be made anew for every draw.
  readonly draw = (n: number, second?: unknown, third?: unknown): number => {
    if (second !== undefined) refuseExtra([n, second, third], DRAW);
    if ((n | 0) === n && n >= 1 && n <= MAX_DRAW) return this.#stream.draw(n);
    return refuseDraw(n);
  };

  // `Array.from({ length }, random.float)` gives nothing, and then an index.
  readonly float = (first?: unknown, second?: unknown, third?: unknown): number => {
    if (first !== undefined) refuseExtra([first, second, third], FLOAT);
    return this.#stream.float();
  };

  // As a callback, it would take the index for a deviation.
  readonly normal = (mean = 0, deviation = 1, third?: unknown): number => {
    if (third !== undefined || !Number.isFinite(mean) || !Number.isFinite(deviation)) {
      refuseCall([mean, deviation, third], NORMAL);
    }
    return this.#stream.normal(mean, deviation);
  };

  readonly pick = <T>(items: ArrayLike<T>, second?: unknown, third?: unknown): T => {
    if (second !== undefined) refuseExtra([items, second, third], PICK);
    return this.#stream.pick(items);
  };

  readonly shuffle: Random["shuffle"] = (items, second?: unknown, third?: unknown) => {
    if (second !== undefined) refuseExtra([items, second, third], SHUFFLE);
    return this.#stream.shuffle(items);
  };
}

function refuseDraw(n: unknown): never {
  const hint = Number(n) > MAX_DRAW ? "; for more, use Math.floor(random.float() * n)" : "";
  const range = `a whole number from 1 to ${grouped(MAX_DRAW)}`;
  throw new Slip(`it called draw(${quote(n)}), but n must be ${range}${hint}.`);
}
