import assert from "node:assert/strict";
import { deviceNamed } from "../../../lib/games/haunt/plain/team.ts";
import { houseFrom, readTeam, teamFrom } from "../../../lib/games/haunt/files.ts";
import { TextFile } from "../../../lib/input/text_file.ts";

Deno.test("a device goes by its evidence or by its own name", () => {
  const text =
    "name,device\nA,EMF reader\nB,thermal scanner\nC,Spirit  Radio\nD,Orbs\nE,UV light\n";
  const team = teamFrom(readTeam(new TextFile(text, "team.csv")).value);
  assert.deepEqual(team.map(({ device }) => device), ["emf", "temp", "radio", "orbs", "prints"]);
  assert.equal(teamFrom([{ name: "A", device: "EMF reader" }])[0].device, "emf");
});

Deno.test("a name that means no device, or two, is none", () => {
  const names = ["reader", "emfs", "emf radio", "emf->temp", "unknown", ""];
  assert.deepEqual(names.filter(deviceNamed), []);
});

Deno.test("a device's own name beside a hunter's shows that the header is missing", () => {
  assert.throws(() => readTeam(new TextFile("Ada,EMF reader\n", "team.csv")), /several cells/);
});

Deno.test("a team or a house that a program gives must be a list with something in it", () => {
  for (const value of [[], "Ann", { name: "Ann" }, null]) {
    assert.throws(() => teamFrom(value), /A team must be a list of hunters/);
    assert.throws(() => houseFrom(value), /A house must be a list of doors/);
  }
});
