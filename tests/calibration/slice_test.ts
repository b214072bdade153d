// A seeded slice of `deno task calibrate`: the cheap budgets, and the cases that were hardest to meet.
import assert from "node:assert/strict";
import { CASES } from "./cases.ts";
import { scoreOf, shortfallOf } from "./score.ts";

const caseNamed = (name: string) => CASES.find((subject) => subject.name === name)!;

for (
  const [command, name, budget, tries] of [
    ["batch", "a log-normal tail", "least", 150],
    ["batch", "a Pareto tail", "small", 150],
    ["baseline", "often missing", "small", 60],
    ["overlapping", "an even chance", "small", 20],
    ["tune", "a bell curve", "least", 15],
    ["effects", "an even chance", "least", 20],
    ["tournament", "a prize, 1 in 100", "small", 60],
  ] as const
) {
  Deno.test(`${command} is right often enough about ${name}, at the ${budget} budget`, async () => {
    const subject = caseNamed(name);
    const score = await scoreOf(subject, { command, budget, tries });
    assert.equal(shortfallOf(score, { subject, budget }), undefined);
  });
}

Deno.test("a planted fault trips the check: a truth that is off, and a missing answer", async () => {
  const bell = caseNamed("a bell curve");
  const subject = { ...bell, mean: (level: number) => bell.mean(level) + 0.25 };
  const score = await scoreOf(subject, { command: "batch", budget: "small", tries: 100 });
  assert.match(shortfallOf(score, { subject, budget: "small" })!, /intervals miss the truth/);
  const silent = { tries: 200, missed: 0, withheld: 1 };
  assert.match(shortfallOf(silent, { subject, budget: "default" })!, /give no interval/);
});

Deno.test("a rate fails only if it is significantly under its target", () => {
  // SciPy's binom.sf(26, 200, 0.07) is 0.00083, and of 25 it is 0.0018.
  const judged = (wrong: number) =>
    shortfallOf({ tries: 200, missed: 0, withheld: 0, wrong }, {
      subject: CASES[0],
      budget: "least",
    });
  assert.deepEqual([judged(26), judged(27)], [undefined, "27 of 200 verdicts are wrong"]);
});
