// Plays the model that uses all of Math, on this thread and on a worker, and then one whose
// arithmetic is in CommonJS.
import { play, summarize } from "@lockstep/lockstep";
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";

const { exp } = Math;
const plugins = ["every_math.mjs"];
await play("every", { seed: 1, plugins, out: "math_run" });
const batch = { firstSeed: 1, runs: 1, rows: "events", jobs: 1 };
await summarize("every", { ...batch, plugins, out: "math_batch" });
assert.equal(Math.exp, exp);

writeFileSync("base.json", "10");
writeFileSync("inner.cjs", 'module.exports = require("./base.json") ** -5 * Math.hypot(2, 3);');
writeFileSync("outer.cjs", 'exports.x = require("./inner.cjs");');
writeFileSync(
  "common.mjs",
  `import { x } from "./outer.cjs";
  export default { kind: "game", name: "common", rules: {}, measures: { x: "real" },
    setup: () => ({}), apply() {}, isOver: () => true, measure: () => ({ x }) };`,
);
const { measures } = await play("common", { seed: 1, plugins: ["common.mjs"] });
assert.equal(measures.x, 1e-5 * 3.605551275463989);
