// Rules for any game, drawn from its declaration, edges first.
import * as fc from "fast-check";
import { MAX_SEED } from "../../lib/engine/stream.ts";
import { EVIDENCE } from "../../lib/games/haunt/plain/evidence.ts";

export const anySeed = fc.oneof(
  fc.constantFrom(0, 2 ** 31, 2 ** 32 - 1, 2 ** 32, MAX_SEED),
  fc.nat(),
  fc.integer({ min: 0, max: MAX_SEED }),
);

const NAMES = ["Ann", 'Doe, "JJ"', "Zoë", "李", "=1+1", "-1", "a;b", "two\nlines", "\x1b[2J", "'x"];
const name = fc.constantFrom(...NAMES);

const list = (item, most: number) =>
  fc.oneof(fc.integer({ min: 1, max: Math.min(most, 12) }), fc.constantFrom(1, most))
    .chain((length) => fc.array(item, { minLength: length, maxLength: length }));

const FILES = {
  roster: (most: number) =>
    fc.tuple(list(fc.tuple(fc.constantFrom("A", "H"), name), Math.min(most, 2000)), fc.boolean())
      .map(([players, hasDragon]) => ({
        types: players.map(([type]) => type).join(""),
        names: players.map(([, name]) => name),
        ...hasDragon && { dragon: 0 },
      })),
  team: (most: number) =>
    list(fc.tuple(name, fc.constantFrom(undefined, ...EVIDENCE)), Math.min(most, 256)).map((team) =>
      team.map(([name, device], i) => ({ name, id: 1000 - 3 * i, ...device && { device } }))
    ),
  // Each room opens onto one or two earlier ones, so the house is connected and may have loops.
  house: (most: number) =>
    fc.tuple(list(fc.tuple(fc.nat(), fc.nat()), Math.min(most, 999)), name).map(([rooms, stem]) =>
      rooms.flatMap(([a, b], i) =>
        [a % (i + 1), i - b % Math.min(i + 1, 2)].slice(a % 3 === 0 ? 0 : 1)
          .map((from) => ({ from: `${stem} ${from}`, to: `${stem} ${i + 1}` }))
      )
    ),
};

function anyValue(key: string, spec, most: number) {
  if (spec.kind === "switch") return fc.boolean();
  if (spec.kind === "text" || spec.kind === "table") return fc.constant(spec.default);
  if (spec.kind === "file") return FILES[key](most);
  if (spec.kind === "choice") {
    const names = fc.array(fc.constantFrom(...spec.values), { minLength: 1, maxLength: 3 });
    return names.map((names) => spec.joined ? names.join("+") : names[0]);
  }
  const { min } = spec;
  const max = spec.max <= 100 ? spec.max : Math.min(spec.max, most);
  if (spec.kind === "real") {
    return fc.integer({ min: 0, max: 1000 }).map((step) =>
      Math.min(max, min + (max - min) * step / 1000)
    );
  }
  return fc.oneof(
    fc.constantFrom(min, min + 1, max - 1, max),
    fc.integer({ min, max: Math.min(max, min + 20) }),
    fc.integer({ min, max }),
  );
}

/** Some of a game's rules. No count is above `most`, though a percentage may be. */
export function anyRules(game, most = Infinity) {
  const entries = Object.entries(game.rules).map(([key, spec]) => [key, anyValue(key, spec, most)]);
  const sometimes = entries.map((
    [key, value],
  ) => [key, fc.option(value, { freq: 2, nil: undefined })]);
  return fc.record(Object.fromEntries(sometimes)).map((drawn) => {
    const replaced = Object.keys(drawn).flatMap((key) =>
      drawn[key] && game.rules[key].replaces || []
    );
    const kept = Object.entries(drawn).filter(([key, v]) =>
      v !== undefined && !replaced.includes(key)
    );
    return Object.fromEntries(kept);
  });
}
