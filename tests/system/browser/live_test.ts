// The five parts of a live page, and what it does with bad input, in Chromium and Firefox.
import assert from "node:assert/strict";
import { cli, cliOutput, ROOT } from "../../support/cli.ts";
import {
  example,
  FOLDER,
  makePage,
  pause,
  type Reader,
  testInBrowsers,
  writePlugin,
} from "./live_support.ts";

const EXAMPLES = { cwd: `${ROOT}docs/examples` };
const haunt = await makePage("haunt");
const collect = await makePage("collect", { rules: { size: 10 } });
const continents = await makePage("continents");
const schelling = await makePage("schelling", { plugin: example("schelling") });
const noughts = await makePage("noughts", { plugin: example("noughts") });
const kuhn = await makePage("kuhn", { plugin: example("kuhn") });
const philosophers = await makePage("philosophers", { plugin: example("philosophers") });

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

function field(rule: string): string {
  return `[data-rule="${rule}"] :is(input, select, textarea)`;
}

testInBrowsers("watch: it steps, goes back, plays and restarts", async (open) => {
  const reader = await open(schelling);
  const rows = await cliOutput(
    "run schelling --plugin schelling.ts --seed 1 --rows ticks",
    EXAMPLES,
  );
  const happyAt = (tick: number) => rows.split("\n")[tick + 1].split(",")[2];
  const start = await reader.page.$eval(".world", ({ innerHTML }) => innerHTML);
  for (const button of ["next", "next", "next", "back"]) await reader.click(button);
  await reader.expect("clock", "tick 2");
  assert.equal(await reader.text("measure-0"), happyAt(2));
  await reader.page.select("[name=speed]", "60");
  await reader.click("play");
  await reader.expect("status", "It ends after 20 ticks.");
  assert.equal(await reader.text("measure-0"), happyAt(20));
  assert.equal(
    (await reader.page.$eval(".curves path", (path) => path.getAttribute("d"))).split("L").length,
    21,
  );
  await reader.click("restart");
  await reader.expect("clock", "tick 0");
  assert.equal(await reader.page.$eval(".world", ({ innerHTML }) => innerHTML), start);
});

testInBrowsers("watch: a slider shows the same tick under the new rule", async (open) => {
  const reader = await open(schelling, { hash: "tick=4" });
  await reader.page.focus("[data-rule=wanted] [type=range]");
  await reader.page.keyboard.press("ArrowRight");
  await reader.expect(
    "command",
    "lockstep run schelling --wanted 4 --seed 1 --plugin schelling.ts",
  );
  await reader.expect("clock", "tick 4");
  const rows = await cliOutput([...await reader.command(), "--rows", "ticks"], EXAMPLES);
  assert.equal(await reader.text("measure-0"), rows.split("\n")[5].split(",")[2]);
});

testInBrowsers("watch: the keys move through a run, whose events are in words", async (open) => {
  const reader = await open(haunt);
  await reader.page.keyboard.press("ArrowRight");
  await reader.expect("events", /Hunter 1 /);
  await reader.page.keyboard.press("End");
  const [, ticks] = /""ticks"":(\d+)/.exec(await cliOutput("run haunt --seed 1"))!;
  await reader.expect("clock", `tick ${ticks}`);
  await reader.page.keyboard.press("Home");
  await reader.expect("clock", "tick 0");
  await reader.page.keyboard.press("Space");
  await reader.expect("clock", "tick 2");
});

for (const [name, page] of Object.entries({ haunt, schelling, philosophers })) {
  testInBrowsers(`ask: the summary of ${name} is that of batch`, async (open) => {
    const reader = await open(page);
    if (name !== "haunt") await reader.type("[name=runs]", "40");
    await reader.click("ask");
    await reader.expect("progress", /^Played (1,000|40) runs\.$/);
    const out = `${FOLDER}/batch-${name}`;
    await cliOutput([...await reader.command("answers"), "--out", out, "--force"], EXAMPLES);
    const expected = Deno.readTextFileSync(`${out}/summary.csv`);
    assert.equal(await reader.download("summary", "summary.csv"), expected);
  });
}

testInBrowsers(
  "ask: a sweep is that of batch, and its extreme run can be watched",
  async (open) => {
    const reader = await open(haunt, { hash: "hunters=7&fear=20" });
    await reader.page.select("[name=swept]", "hunters");
    await reader.type("[name=values]", "1..3");
    await reader.click("ask");
    await reader.expect("progress", "Played 3,000 runs.");
    const out = `${FOLDER}/sweep`;
    await cliOutput(`batch haunt --fear 20 --vary hunters=1..3 --runs 1000 --out ${out} --force`);
    assert.equal(
      await reader.download("summary", "summary.csv"),
      Deno.readTextFileSync(`${out}/summary.csv`),
    );
    const dots = await reader.page.$eval(
      "[data-measure=ticks] .dots",
      (path) => path.getAttribute("d"),
    );
    assert.equal(dots.match(/M/g).length, 3);
    const [header, ...runs] = Deno.readTextFileSync(`${out}/runs.csv`).trim().split("\n")
      .map((line) => line.split(","));
    const longest = Math.max(...runs.map((run) => Number(run[header.indexOf("ticks")])));
    await reader.click("[data-measure=ticks] [data-run]:last-child");
    await reader.click("last");
    await reader.expect("clock", `tick ${longest}`);
  },
);

testInBrowsers("ask: stopping keeps the figures so far, and says so", async (open) => {
  const reader = await open(schelling);
  await reader.type("[name=runs]", "1000000");
  await reader.click("ask");
  await reader.expect("progress", /^Played \d/);
  await reader.click("ask");
  await reader.expect("progress", /^Stopped after [\d,]+ of 1,000,000 runs\.$/);
  assert.deepEqual(await reader.texts("[name=summary]"), []);
});

testInBrowsers("keep: the address follows the play, and shows a friend the same", async (open) => {
  const reader = await open(haunt);
  await reader.type(field("hunters"), "6");
  await reader.type("[name=seed]", "7");
  await reader.click("play");
  await reader.expect("clock", "tick 3");
  assert.ok(Number((await reader.address()).tick) >= 3);
  await reader.click("play");
  const address = await reader.address();
  const seen = await reader.texts(".desk, .clock");
  assert.deepEqual(address, {
    seed: "7",
    hunters: "6",
    tick: (await reader.text("clock")).slice(5),
  });
  const friend = await open(haunt, { hash: `${new URLSearchParams(address)}` });
  await friend.expect("command", "lockstep run haunt --hunters 6 --seed 7");
  await friend.expect("clock", `tick ${address.tick}`);
  assert.deepEqual(await friend.texts(".desk, .clock"), seen);
  const stdin = await friend.download("download", "haunt.csv");
  assert.match(await cliOutput("check -", { stdin }), /clean/);
});

testInBrowsers("play: a click is a move, mcts answers, and the log checks", async (open) => {
  const reader = await open(noughts);
  await reader.click("nav [data-mode=turns]");
  await reader.expect("status", "Player 1, your move.");
  assert.deepEqual(await reader.texts(".moves button"), ["Undo"]);
  await reader.click("[aria-label='Play 4']");
  await reader.expect("clock", "move 2");
  await reader.click(".undo");
  await reader.expect("clock", "move 0");
  // The lowest free square each time, by the keyboard alone, loses to a search.
  await reader.page.focus(".cell");
  const typed: string[] = [];
  for (let move = 2; move < 10 && /your move/.test(await reader.text("status")); move += 2) {
    typed.push((await reader.page.evaluate("document.activeElement.ariaLabel") as string).slice(5));
    await reader.page.keyboard.press("Enter");
    await reader.expect("clock", `move ${move}`);
  }
  await reader.expect("status", "Player 2 (mcts) wins.");
  const out = `${FOLDER}/game`;
  const stdin = typed.join("\n") + "\n";
  await cliOutput([...await reader.command(), "--out", out, "--force"], { ...EXAMPLES, stdin });
  assert.equal(
    await reader.download("download", "noughts.csv"),
    Deno.readTextFileSync(`${out}/noughts.csv`),
  );
  const friend = await open(noughts, { hash: `${new URLSearchParams(await reader.address())}` });
  await friend.expect("status", "Player 2 (mcts) wins.");
});

testInBrowsers("play: hidden cards stay hidden, from a second person too", async (open) => {
  const reader = await open(kuhn, { hash: "bots=human" });
  const cards = async () =>
    (await reader.texts(".tiles span")).filter((text) => /^[JQK?]$/.test(text));
  assert.deepEqual(await cards(), []);
  await reader.click(".hand-over button");
  await reader.expect("offers", /check/);
  const [first, hidden] = await cards();
  assert.equal(hidden, "?");
  await reader.click("download");
  await reader.expect("kept", /comes once the game is over/);
  await reader.click("[data-focus='move check']");
  await reader.expect("stage", /Player 2, press here/);
  assert.deepEqual(await cards(), []);
  await reader.click(".hand-over button");
  await reader.expect("offers", /check/);
  const [covered, second] = await cards();
  assert.equal(covered, "?");
  await reader.click("[data-focus='move check']");
  await reader.expect("status", /wins/);
  assert.deepEqual(await cards(), [first, second]);
});

testInBrowsers("play: collect takes the keys of two people, and its log checks", async (open) => {
  const reader = await open(collect, { hash: "humans=2" });
  for (const key of ["ArrowRight", "KeyW", "ArrowDown"] as const) {
    await reader.page.keyboard.press(key);
    await pause(300);
  }
  await reader.page.waitForSelector(".spot[title='row 1, column 1']");
  await reader.page.waitForSelector(".spot[title='row 8, column 9']");
  await reader.click("play");
  const stdin = await reader.download("download", "collect.csv");
  assert.match(stdin, /player,2,move,up/);
  const { stdout } = await cli("check -", { stdin });
  assert.match(stdout, /unfinished|before the game's end|stops/);
  assert.doesNotMatch(stdout, /differs/);
});

async function pick(reader: Reader, threads: number[]): Promise<void> {
  for (const thread of threads) {
    const step = Number((await reader.text("clock")).slice(5));
    await reader.click(`[data-focus="thread ${thread}"]`);
    await reader.expect("clock", `step ${step + 1}`);
  }
}

testInBrowsers(
  "scheduler: the reader's picks deadlock a program, and can be undone",
  async (open) => {
    const reader = await open(philosophers);
    assert.deepEqual(
      await reader.texts(".next-steps button"),
      [0, 1, 2].map((i) => `lock forks[${i}]`),
    );
    await pick(reader, [0, 0]);
    await reader.click(".undo");
    await reader.expect("clock", "step 1");
    await pick(reader, [2, 1]);
    assert.equal((await reader.address()).schedule, "0x1.2x1.1x1");
    assert.deepEqual(await reader.texts(".source .stepped code"), ["forks[first].acquire();"]);
    const { stdout, stderr } = await cli(await reader.command(), EXAMPLES);
    assert.match(
      await reader.text("status"),
      /^Deadlock after 3 steps\..* at philosophers\.ts:\d+\.$/,
    );
    assert.ok(stderr.replace(/\s+/g, " ").includes(await reader.text("status")));
    assert.equal(await reader.download("download", "philosophers.csv"), stdout);
  },
);

testInBrowsers("scheduler: Show me steps through the fault that explore finds", async (open) => {
  const reader = await open(continents);
  await reader.click("nav [data-mode=threads]");
  await reader.expect("offers", /Who goes next/);
  await reader.page.select(field("locks"), "unordered");
  await reader.expect("command", /unordered/);
  await reader.page.select("[name=speed]", "60");
  await reader.click("search");
  await reader.expect("status", /^Deadlock/);
  const found = await cli([...await reader.command("found"), "--format", "csv"]);
  const [, , steps, schedule] = found.stdout.split("\n")[1].split(",");
  assert.equal(await reader.text("clock"), `step ${steps}`);
  assert.equal((await reader.address()).schedule, schedule);
  await reader.page.select(field("locks"), "ordered");
  await reader.expect("found", "");
});

testInBrowsers("errors are the terminal's, and the page stays usable", async (open) => {
  const reader = await open(brittle, { hash: "fault=throw&tick=5" });
  await reader.expect("error", await messageOf("run brittle --seed 1 --fault throw"));
  assert.match(await reader.text("error"), /at brittle\.ts:22 /);
  await reader.expect("clock", "tick 2");
  await reader.click("ask");
  await reader.expect("ask-error", await messageOf("run brittle --seed 0 --fault throw"));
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
  await reader.expect("status", "It ends after 5 ticks.");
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
  const reader = await open(haunt);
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

const VIEWS = [
  [haunt, "tick=5", ".house"],
  [continents, "tick=1", ".ring"],
  [collect, "humans=1", ".board, .pad"],
  [schelling, "tick=5", ".space, [data-rule=size] [type=range]"],
  [noughts, "bots=human%2Bmcts", ".tiles, .moves"],
  [philosophers, "", ".next-steps, .source"],
];

testInBrowsers("the picture and the main controls are in view together", async (open) => {
  for (const [width, height] of [[390, 760], [1280, 720], [1920, 1080]]) {
    for (const [page, hash, picture] of VIEWS) {
      const reader = await open(page, { hash, width, height });
      await reader.expect("command", /lockstep/);
      const bottoms = await reader.page.$$eval(
        `${picture}, [name=play], [name=speed]`,
        (found) => found.map((element) => element.getBoundingClientRect().bottom),
      );
      const where = `${picture} at ${width} x ${height}: ${bottoms}`;
      assert.equal(bottoms.length, picture.split(",").length + 2, where);
      assert.ok(bottoms.every((bottom) => bottom > 0 && bottom <= height), where);
      const overflow = "document.documentElement.scrollWidth - innerWidth";
      assert.ok(await reader.page.evaluate(overflow) as number <= 0, where);
    }
  }
});
