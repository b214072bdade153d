// What a batch costs beside its runs: in many calls of the library, and around a user's model.
import assert from "node:assert/strict";
import { ROOT } from "../support/cli.ts";
import { median, type Options, repeat, type Report } from "./figure.ts";
import { lockstep, time } from "./process.ts";

const CALLS = 30;
const RUNS_A_CALL = 200;

// The work of a tick, and the runs that then take some seconds in all.
const MODELS = [[10_000, 5_000], [500_000, 100]];

/** Thirty calls of the library against one for the same seeds, each in a new process. */
export async function calls({ rounds }: Options): Promise<Report> {
  const play = async (count: number): Promise<{ ms: number; ticks: number }> => {
    const runs = CALLS * RUNS_A_CALL / count;
    const { outputs } = await time([program(`
      import { batch } from ${JSON.stringify(`${ROOT}mod.ts`)};
      const startMs = performance.now();
      let ticks = 0;
      for (let call = 0; call < ${count}; call++) {
        const runs = batch("haunt", { runs: ${runs}, firstSeed: call * ${runs} });
        for await (const { measures } of runs) ticks += measures.ticks;
      }
      console.log(JSON.stringify({ ms: performance.now() - startMs, ticks }));`)]);
    return JSON.parse(outputs[0]);
  };
  const { ratio, many, one } = await repeat(rounds, async () => {
    const many = await play(CALLS);
    const one = await play(1);
    assert.equal(many.ticks, one.ticks);
    return { ratio: many.ms / one.ms, many: many.ms, one: one.ms };
  });
  return [{
    work: `${CALLS} calls of ${RUNS_A_CALL} runs`,
    samples: ratio,
    unit: "times the time of one call for them all",
    detail: `${median(many)} ms and ${median(one)} ms`,
    atMost: 2,
  }];
}

/** A batch of a user's model on one worker, against a loop that calls the model's own methods. */
export async function overhead({ rounds, folder }: Options): Promise<Report> {
  const path = `${folder}/model.ts`;
  const figures: Report = [];
  await Deno.writeTextFile(
    path,
    `export default {
      kind: "game",
      name: "model",
      rules: { work: { kind: "whole", default: 1, min: 1, max: 1e9, help: "steps in a tick" } },
      measures: { level: "real" },
      setup: ({ seed }) => ({ x: seed }),
      apply(state, { rules: { work } }) {
        let { x } = state;
        for (let i = 0; i < work; i++) x = Math.imul(x, 31) + i | 0;
        state.x = x;
      },
      isOver: ({ tick }) => tick === 100,
      measure: ({ x }) => ({ level: x / 2 ** 31 }),
    };`,
  );
  for (const [work, runs] of MODELS) {
    const loop = program(`
      import model from ${JSON.stringify(path)};
      let max = -1;
      for (let seed = 0; seed < ${runs}; seed++) {
        const state = { ...model.setup({ seed }), tick: 0 }, context = { rules: { work: ${work} } };
        for (; !model.isOver(state); state.tick++) model.apply(state, context);
        max = Math.max(max, model.measure(state).level);
      }
      console.log(String(max));`);
    const batch = lockstep(`batch model --plugin ${path} --work ${work} --runs ${runs} --jobs 1`);
    const { ratio, runMs } = await repeat(rounds, async () => {
      const ours = await time([batch]);
      const own = await time([loop]);
      assert.ok(ours.outputs[0].endsWith(`,${own.outputs[0]}`));
      return { ratio: ours.seconds / own.seconds, runMs: 1000 * own.seconds / runs };
    });
    const detail = `${median(runMs)} ms a run`;
    figures.push({ work: `${runs} runs`, samples: ratio, unit: "times the loop's time", detail });
  }
  return figures;
}

function program(code: string): string[] {
  return [Deno.execPath(), "eval", "-q", "-c", `${ROOT}deno.json`, code];
}
