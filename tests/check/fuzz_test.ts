import assert from "node:assert/strict";
import { checkPath } from "../../lib/check/check_path.ts";
import { formatFinding } from "../../lib/check/findings.ts";
import { seedStream, Stream } from "../../lib/engine/stream.ts";
import { tarGzOf, tarOf, zipOf } from "../support/archives.ts";
import { inTempFolder } from "../support/cli.ts";
import { logOf, matchOf } from "../support/games.ts";
import { checkText, classicLogsOf, DEFAULTS, utf16 } from "../support/logs.ts";

const CASES = 1_500;
const SCRAPS = [
  ...'",;\t\n\r\0\x1b{}[]:-.é😀',
  ...'"" -> null -1 1e999 99999999999999999999 __proto__ constructor start game'.split(" "),
  ..."INIT EXIT SWAP MOVE EVIDENCE RETURN_START ghost hunter Van emf free".split(" "),
];

/** A text, damaged in one to four places. */
function damaged(original: string, seed: number): string | Uint8Array {
  const random = new Stream(seedStream(seed, 0, 0));
  const pick = <T>(items: readonly T[]) => items[random.draw(items.length)];
  let text = original;
  for (let round = random.draw(4); round >= 0; round--) {
    // Pieces are letters, words or lines. Half of the damage goes near the top, to the start row.
    const pieces = text.split(pick(["", /\b/, /(?<=\n)/]));
    const at = random.draw(Math.ceil(pieces.length / pick([1, 8])) || 1);
    const put = pick([[], [pick(SCRAPS)], [pick(pieces)], [pieces[at], pick(SCRAPS)]]);
    pieces.splice(at, pick([1, 1, 1, 1, 1, 0, 3, Infinity]), ...put);
    text = pieces.join("");
  }
  if (random.draw(10) > 0 || text === "") return text;
  return pick([utf16(text), new TextEncoder().encode(text)]).with(0, random.draw(256));
}

async function fuzz(originals: readonly string[], name: string) {
  const outcomes = new Set<string>();
  for (let seed = 0; seed < CASES; seed++) {
    const content = damaged(`${originals[seed % originals.length]}\n`, seed);
    const { status, findings, failures } = await checkText(content, { name });
    const said = [
      ...findings.kept.map((kept) => formatFinding(kept, (_, text) => text)),
      ...failures,
    ];
    for (const line of said) {
      assert.match(line, /^[\w.]+:[1-9]\d*: \P{Cc}{10,1000}$/u, `seed ${seed}`);
      assert.doesNotMatch(line, /undefined|NaN|\[object/, `seed ${seed}: ${line}`);
    }
    assert.ok(status === "clean" || said.length > 0, `seed ${seed}`);
    for (const outcome of [status, ...findings.codes]) outcomes.add(outcome);
  }
  return outcomes;
}

Deno.test("a damaged event log gives only findings or clear errors", async () => {
  const brief = { hunters: 1, boredom: 3, ghostBoredom: 3 };
  const team = [{ name: "A\nda", id: 4 }];
  const house = [{ from: "Van", to: "Shed" }];
  const outcomes = await fuzz([
    logOf(matchOf("haunt", { boredom: 2, fear: 2, ghostBoredom: 2, team, house }), 1),
    logOf(matchOf("haunt", brief, { threads: "free", locks: "none" }), 1),
    logOf(matchOf("collect", { size: 3, maxTicks: 4 }, { humans: [2], botPace: 2 }), 1),
    logOf(matchOf("continents", { epochs: 1, continents: 2, roster: { types: "AHA" } }), 1),
  ], "log.csv");
  assert.deepEqual([...outcomes].sort(), [
    "clean",
    "differs",
    "faulty",
    "unfinished",
    "unreadable",
  ]);
});

Deno.test("a damaged classic log gives only findings or clear errors", async () => {
  const match = matchOf("haunt", { hunters: 2 });
  const games = [1, 2, 3].map((seed) => classicLogsOf(match, seed));
  const joined = games.map((files) => Object.values(files).join(""));
  assert.ok((await fuzz([...joined, joined[0] + joined[1]], "all.csv")).size >= 15);
  assert.ok((await fuzz(games.flatMap(Object.values), "log_1.csv")).has("teleport"));
});

Deno.test("a damaged archive gives a verdict, and never waits for ever", () =>
  inTempFolder(async (folder) => {
    const files = { "a.c": "x", ...classicLogsOf(matchOf("haunt", { hunters: 1 }), 1), "b.c": "y" };
    const archives = await Promise.all([zipOf, tarOf, tarGzOf].map((pack) => pack(files)));
    const random = new Stream(seedStream(1, 0, 0));
    const statuses = new Set<string>();
    for (let i = 0; i < CASES / 10; i++) {
      const bytes = archives[i % 3];
      const at = random.draw(bytes.length);
      const damaged = i % 2 === 0 ? bytes.subarray(0, at) : bytes.with(at, random.draw(256));
      Deno.writeFileSync(`${folder}/a.zip`, damaged);
      statuses.add((await checkPath(`${folder}/a.zip`, DEFAULTS)).status);
    }
    assert.ok(statuses.has("clean") && statuses.has("unreadable"));
  }));
