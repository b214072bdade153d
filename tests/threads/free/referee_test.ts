import { strict as assert } from "node:assert";
import { Simulation } from "../../../lib/engine/simulation.ts";
import type { Turn } from "../../../lib/threads/free/player.ts";
import { Referee } from "../../../lib/threads/free/referee.ts";
import { matchOf } from "../../support/games.ts";

const match = matchOf("haunt", { team: [{ name: "Ann", device: "emf" }] });

// The van has one door, so Ann's first turn is the same for every seed.
const move = {
  role: "hunter",
  id: 1,
  action: "move",
  place: "Van",
  to_place: "Hallway",
  device: "emf",
  boredom: 1,
  fear: 0,
};
const judge = (referee: Referee, ...events: object[]) =>
  referee.judge({ actor: 1, events } as unknown as Turn);

Deno.test("the referee objects to a changed, missing or extra event, and only once", () => {
  assert.equal(judge(new Referee(match, 1), move), undefined);
  assert.match(judge(new Referee(match, 1))!, /action is none, .* gives "move"/);
  assert.match(judge(new Referee(match, 1), move, move)!, /action is "move", .* gives none/);
  const referee = new Referee(match, 1);
  assert.match(judge(referee, { ...move, fear: 1 })!, /fear is 1, .* gives 0/);
  assert.equal(judge(referee), undefined);
});

Deno.test("the referee notices a case file that the turns do not add up to", () => {
  const measures = new Simulation(match, 1).measure(), referee = new Referee(match, 1);
  assert.equal(referee.judgeEnd(measures), undefined);
  assert.match(referee.judgeEnd({ ...measures, evidence: 1 })!, /"evidence":1.*"evidence":0/);
});
