// The games that play a case.
import { defineBot, defineGame, type Random } from "../../mod.ts";
import type { Case, Luck } from "./cases.ts";

const SHARE = { kind: "real", default: 0.5, min: 0, max: 1, help: "a part of the level" } as const;

/** Of this level's variance, `a` has four fifths and `b` the rest. */
export function levelOf({ a = 0.5, b = 0.5 }: { a?: number; b?: number }): number {
  return (2 * a + b) / 3;
}

function luckOf(random: Random, { level, skip }: { level: number; skip: number }): Luck {
  for (let i = 0; i < skip; i++) random.float();
  return { shared: random.float(), own: (random.float() + 1_234.5 * level) % 1 };
}

/** One value `y`. The rule `skip` changes a run's luck, and no mean. */
export function gameOf(subject: Case) {
  return defineGame({
    name: "known",
    rules: {
      a: SHARE,
      b: SHARE,
      skip: { kind: "whole", default: 0, min: 0, max: 3, help: "draws to pass over" },
    },
    measures: { y: subject.kind },
    setup({ rules, random }) {
      const level = levelOf(rules);
      return { y: subject.value(level, luckOf(random, { level, skip: rules.skip })) ?? null };
    },
    apply() {},
    isOver: () => true,
    measure: ({ y }) => ({ y }),
  });
}

/** The level at which each bot plays. */
export const BOT_LEVELS = { strong: 0.7, weak: 0.3, twin: 0.3 };

/** Each of two seats gets a value at its bot's level: as a score, or as a win if it alone has a 1. */
export function contestOf(subject: Case) {
  const isShare = subject.kind === "binary";
  const bots = Object.keys(BOT_LEVELS);
  const game = defineGame({
    name: "contest",
    rules: {},
    measures: isShare
      ? { win_1: "binary", win_2: "binary" }
      : { score_1: subject.kind, score_2: subject.kind },
    setup: () => ({ values: [] }),
    turns: { toMove: ({ tick }) => tick % 2, legalMoves: () => bots, view: () => null },
    apply({ values }, { move, random }) {
      const level = BOT_LEVELS[move];
      values.push(
        subject.value(level, luckOf(random, { level, skip: bots.indexOf(move) })) ?? null,
      );
    },
    isOver: ({ tick }) => tick === 2,
    measure: ({ values: [first = null, second = null] }) =>
      isShare
        ? { win_1: first > second, win_2: second > first }
        : { score_1: first, score_2: second },
  });
  return { game, plugins: bots.map((name) => defineBot({ name, game, choose: () => name })) };
}
