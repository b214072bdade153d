// Faulty models, wrong addresses and awkward text.
import assert from "node:assert/strict";
import { cli } from "../../../support/cli.ts";
import { field, FOLDER, makePage, pageOf, testInBrowsers, writePlugin } from "./support.ts";

const BRITTLE = `import { defineGame } from "@lockstep/lockstep";

let kept = 0;

export default defineGame({
  name: "brittle",
  rules: {
    fault: { kind: "choice", values: ["none", "throw", "loop", "drift"], default: "none", help: "<i>" },
    seed: { kind: "whole", default: 1, min: 0, max: 9, help: "named like a setting" },
    note: { kind: "text", default: "plain", help: "any text" },
    loud: { kind: "switch", default: false, help: "a switch" },
    towns: { kind: "table", columns: { name: "text", size: "whole" }, default: [], help: "a table" },
  },
  measures: { total: "real" },
  validateRules({ seed, loud }) {
    if (seed === 9 && loud) throw new Error("9 is too loud.");
  },
  setup: ({ rules }) => ({ total: rules.towns.reduce((sum, { size }) => sum + size, rules.seed) }),
  apply(state, { rules, emit }) {
    state.total += 2 ** 0.5 + (rules.fault === "drift" ? kept++ : 0);
    emit?.({ role: "town", action: "says", detail: rules.note });
    if (state.tick === 3 && rules.fault === "throw") throw new Error(\`broke: \${rules.note}\`);
    while (state.tick === 3 && rules.fault === "loop");
  },
  isOver: ({ tick }) => tick === 5,
  measure: ({ total }) => ({ total }),
});
`;
const brittle = await makePage("brittle", { plugin: writePlugin("brittle.ts", BRITTLE) });

async function messageOf(line: string): Promise<string> {
  const { stderr } = await cli(`${line} --plugin brittle.ts`, { cwd: FOLDER });
  return /error: (.*)/s.exec(stderr)![1].replace(/\s+/g, " ").trim();
}

testInBrowsers("errors are the terminal's, and the page stays usable", async (open) => {
  const reader = await open(brittle, { hash: "fault=throw&tick=5" });
  await reader.expect("error", await messageOf("run brittle --set seed=1 --seed 1 --fault throw"));
  assert.match(await reader.text("error"), /at brittle\.ts:22 /);
  await reader.expect("clock", "tick 2");
  await reader.click("ask");
  await reader.expect(
    "ask-error",
    await messageOf("run brittle --set seed=1 --seed 0 --fault throw"),
  );
  await reader.page.select(field("fault"), "none");
  await reader.expect("error", "");
  await reader.type(field("rule:seed"), "9");
  await reader.click(field("loud"));
  await reader.expect("error", await messageOf("run brittle --set seed=9 --loud yes"));
  await reader.click(field("loud"));
  await reader.expect("command", /--set seed=9 /);
  await reader.page.select(field("fault"), "drift");
  await reader.click("last");
  await reader.expect("error", /depend on how the game is played/);
});

testInBrowsers("Stop ends a model that loops for ever", async (open) => {
  const reader = await open(brittle, { hash: "fault=loop&tick=2" });
  await reader.click("next");
  await reader.click("stop");
  await reader.expect("status", "Stopped.");
  await reader.click("next");
  // A change of the rules needs no Stop.
  await reader.page.select(field("fault"), "none");
  await reader.click("last");
  await reader.expect("status", /ends after 5 ticks/);
});

testInBrowsers("the address is checked as flags are, and its text stays text", async (open) => {
  const text = "<img src=x onerror=alert(1)>";
  const reader = await open(brittle, { hash: `${new URLSearchParams({ fault: text })}` });
  await reader.expect("error", /^--fault cannot be "<img src=x/);
  await reader.page.evaluate(`location.hash = "${new URLSearchParams({ note: text, tick: "1" })}"`);
  await reader.expect("events", `town says ${text}`);
  assert.deepEqual(await reader.texts("img, .rule i"), []);
  await reader.page.evaluate("location.hash = 'lowd=yes'");
  await reader.expect("error", /unknown setting "lowd"\. Did you mean "?loud/);
  await reader.click("restart");
  await reader.expect("error", "");
});

testInBrowsers("a table is pasted as CSV, and its faults have their lines", async (open) => {
  const reader = await open(brittle);
  await reader.click("[data-rule=towns] summary");
  await reader.type(field("towns"), "name,size\nAyr,10\nEly,x");
  await reader.expect("error", /^--towns.*3.*"x"/);
  await reader.type(field("towns"), "name;size\nAyr;10\nEly;30");
  await reader.expect("measure-0", "41");
});

testInBrowsers("the policy keeps the page and its workers off the network", async (open) => {
  const reader = await open(pageOf("haunt"));
  // Any fetch is refused, so one of a blob shows it, and no request can leave the machine.
  const ask = "fetch(URL.createObjectURL(new Blob())).then(() => 'allowed', () => 'refused')";
  assert.equal(await reader.page.evaluate(ask), "refused");
  const inWorker = `new Promise((resolve) => {
    const code = ${JSON.stringify(`${ask}.then(postMessage)`)};
    new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))).onmessage =
      ({ data }) => resolve(data);
  })`;
  assert.equal(await reader.page.evaluate(inWorker), "refused");
  reader.faults.length = 0;
});
