import type { Section } from "./table.ts";

export const STREAMS: Section = {
  name: "streams",
  tests: [
    "tests/engine/stream_test.ts",
    "tests/games/haunt/turns_test.ts",
    "tests/games/collect/rules_test.ts",
  ],
  faults: {
    "lib/engine/stream.ts": [
      ["a seed is at most 2^53 - 1", "= Number.MAX_SAFE_INTEGER", "= 2 ** 52"],
      ["mix shifts by 13", "x >>> 13", "x >>> 15"],
      ["mix is unsigned", "return x ^ x >>> 16", "return x ^ x >> 16"],
      ["a seed's high word counts", "(seed / 2 ** 32) | 0", "0"],
      ["the high word rounds down", "(seed / 2 ** 32) | 0", "Math.round(seed / 2 ** 32)"],
      ["the game comes before the index", "w2 = game, w3 = index", "w2 = index, w3 = game"],
      ["the words are mixed twice", "round < 2", "round < 3"],
      ["the golden ratio is added", "0x9e3779b9", "0x9e3779b1"],
      [
        "draw(1) takes an output",
        "return (this.#generator",
        "return n === 1 ? 0 : (this.#generator",
      ],
      ["a draw uses all 32 bits", "next() >>> 0)", "next() >>> 8 << 8 >>> 0)"],
      ["a draw scales", "* n / 2 ** 32 | 0", "% n"],
      ["a bound is at most 2^21", "= 2 ** 21", "= 2 ** 20"],
    ],
    "lib/engine/simulation.ts": [
      ["the setup has stream 0", "game.number, 0)", "game.number, 1)"],
      ["actors' streams count from 1", "game.number, actor + 1", "game.number, actor"],
      ["each actor has its own stream", "actor, streams[actor])", "actor, streams[0])"],
    ],
  },
};
