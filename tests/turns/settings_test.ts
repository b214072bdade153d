import assert from "node:assert/strict";
import { AS_FLAGS } from "../../lib/engine/names.ts";
import { parseRule, ruleOf } from "../../lib/engine/rules.ts";
import { catalogWith } from "../../lib/plugins/catalog_with.ts";
import { batch, defineBot, defineStrategy, play, toCsv, tournament } from "../../mod.ts";
import { checkText } from "../support/logs.ts";
import { matchOf, moveOf, tiny } from "./support.ts";

const PARAMETERS = {
  giveUp: { kind: "whole", default: 30, min: -5, max: 100, help: "" },
  share: { kind: "real", default: 0.5, min: 0, max: 1, help: "" },
  bold: { kind: "switch", default: false, help: "" },
  style: { kind: "choice", default: "calm", values: ["calm", "wild"], help: "" },
  motto: { kind: "text", default: "", help: "" },
};
const DEFAULTS = { giveUp: 30, share: 0.5, bold: false, style: "calm", motto: "" };

let given;
const game = tiny();
const echo = defineBot({
  name: "echo",
  game,
  parameters: PARAMETERS,
  choose(_turn, _random, parameters) {
    given = { ...parameters };
    return parameters.bold ? "b" : "a";
  },
});

function parametersUnder(rules) {
  moveOf(matchOf([game, echo], rules));
  return given;
}

Deno.test("a setting wins over the parameter's rule, which wins over its default", () => {
  assert.deepEqual(
    parametersUnder({ bots: "echo:giveUp=-2:bold=yes:style=wild:share=0.25" }),
    { ...DEFAULTS, giveUp: -2, bold: true, style: "wild", share: 0.25 },
  );
  const rules = { "echo.giveUp": 7, "echo.share": 1 };
  assert.deepEqual(parametersUnder({ bots: "echo:giveUp=0+echo", ...rules }), {
    ...DEFAULTS,
    giveUp: 0,
    share: 1,
  });
  assert.equal(parametersUnder({ bots: "echo+echo:giveUp=0", ...rules }).giveUp, 7);
});

Deno.test("a typed setting may have the flag's spelling or the key's", () => {
  const rule = ruleOf(catalogWith([game, echo]).game("tiny"), "bots");
  for (const typed of ["echo:give-up=1_0", " Echo:giveUp=10 "]) {
    assert.equal(parametersUnder({ bots: parseRule(typed, rule) }).giveUp, 10);
  }
});

Deno.test("a run records no value of a parameter that every entry sets", () => {
  const rulesOf = (bots) => matchOf(game, { bots }).rules;
  assert.deepEqual(rulesOf("mcts:rollouts=5:depth=9"), { bots: "mcts:rollouts=5:depth=9" });
  assert.equal(rulesOf("mcts:rollouts=5+mcts")["mcts.rollouts"], 1_000);
  assert.deepEqual(rulesOf("random"), { bots: "random" });
});

Deno.test("a wrong setting is refused, with the cause", () => {
  for (
    const [rules, message] of [
      [{ bots: "mcts:rolouts=5" }, /no parameter "rolouts". Did you mean rollouts\?/],
      [{ bots: "mcts:rollouts=0" }, /rollouts in "mcts:rollouts=0" must be a whole number from 1/],
      [{ bots: "mcts:rollouts=1,000" }, /--bots cannot be .* no space or comma/],
      [{ bots: "mcts:100" }, /write each setting as :PARAMETER=VALUE/],
      [{ bots: "mcts:" }, /write each setting as/],
      [{ bots: "mcts:depth=1:depth=2" }, /sets depth twice/],
      [{ bots: "random:a=1" }, /random has no parameters/],
      [{ bots: "mtcs:rollouts=1" }, /cannot be "mtcs". Did you mean mcts\?/],
      [{ bots: "echo:motto=Hi" }, /only be given as the rule echo.motto/],
      [
        { bots: "mcts:depth=5", "mcts.depth": 6 },
        /--mcts.depth would change nothing, as --bots gives/,
      ],
      [{ bots: "human+mcts" }, /cannot be "human".* lockstep play/],
    ]
  ) {
    assert.throws(() => matchOf([game, echo], rules), (error) => {
      assert.match(error.explain(AS_FLAGS), message);
      return error.name === "InputError";
    });
  }
});

Deno.test("a tournament's rows carry the settings, and so does its log, which is played again", async () => {
  const bots = ["echo", "echo:bold=yes"];
  const { standings } = await tournament(game, { bots, runs: 2, plugins: [echo] });
  assert.deepEqual(standings.map(({ bot, share }) => [bot, share]), [[bots[1], 1], [bots[0], 0]]);
  const { events } = await play(game, { seed: 1, rules: { bots: bots[1] }, plugins: [echo] });
  const log = toCsv(events, { plugins: [game, echo] });
  assert.equal((await checkText(log, { catalog: catalogWith([game, echo]) })).status, "clean");
  const lacking = await checkText(log, { catalog: catalogWith([game]) });
  assert.match(JSON.stringify(lacking), /needs the bot \\"echo\\",/);
});

Deno.test("collect's bots and the haunt's strategies take settings too", async () => {
  const { giveUp, bold } = PARAMETERS;
  const camper = defineStrategy({
    name: "camper",
    parameters: { giveUp },
    device: (view, random) => ((other) => other + Number(other >= view.device))(random.draw(6)),
    door: (view, random) => random.draw(view.doors.length),
    turnBack: (_view, random, { giveUp }) => random.draw(100) < giveUp,
  });
  const ticks = async (vary) =>
    (await Array.fromAsync(batch("haunt", { runs: 5, plugins: [camper], vary })))
      .map(({ measures }) => measures.ticks);
  // This strategy is `random`, with a chance of turning back of its own.
  assert.deepEqual(
    await ticks({ strategy: ["camper:giveUp=0", "camper:giveUp=60"] }),
    await ticks({ giveUp: [0, 60] }),
  );

  const choose = (_view, _random, { bold }) => bold ? "up" : "stay";
  const plugins = [defineBot({ name: "walker", parameters: { bold }, choose })];
  const rules = { bots: "walker+walker:bold=yes", maxTicks: 1 };
  const { events } = await play("collect", { seed: 1, rules, plugins });
  const moves = events.filter(({ tick, role }) => tick === 1 && role === "player");
  assert.deepEqual(moves.map(({ id, detail }) => `${id} ${detail}`).sort(), ["1 stay", "2 up"]);
});

Deno.test("the log of a plug-in's own mcts asks for that plug-in, and is not called false", async () => {
  const own = defineBot({ name: "mcts", game, choose: () => "a" });
  const reportOn = async (bots, plugins) => {
    const { events } = await play(game, { seed: 1, rules: { bots }, plugins });
    return await checkText(toCsv(events, { plugins: [game] }), { catalog: catalogWith([game]) });
  };
  assert.match(JSON.stringify(await reportOn("mcts", [own])), /needs its own bot \\"mcts/);
  for (const bots of ["mcts", "mcts:depth=3"]) {
    assert.equal((await reportOn(bots, [])).status, "clean");
  }
});
