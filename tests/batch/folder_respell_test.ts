import assert from "node:assert/strict";
import { respell } from "../../lib/batch/folder/respell.ts";
import { inTempFolder } from "../support/cli.ts";
import { experimentOf } from "./support.ts";

/** The rows that a batch would have written for a `runs.csv` that was saved again. */
function rowsOf(saved: string): Promise<string> {
  return inTempFolder(async (folder) => {
    const measures = { who: "text", steps: "whole", speed: "real" } as const;
    const experiment = { ...await experimentOf("haunt --runs 2"), measures };
    const path = `${folder}/runs.csv`;
    Deno.writeTextFileSync(path, saved);
    const bytes = respell({ experiment, name: "runs", path, played: 2, length: saved.length });
    return new TextDecoder().decode(bytes).replace("seed,who,steps,speed\n", "");
  });
}

Deno.test("a mark before three digits groups a whole measure, and not a real one", async () => {
  assert.equal(
    await rowsOf("seed;who;steps;speed\n1.000;Ann;1.125;1.125\n1,001;Bo;-2,500;-2,500\n"),
    "1000,Ann,1125,1.125\n1001,Bo,-2500,-2.5\n",
  );
});

Deno.test("a text keeps its spaces, unless the header shows that all cells were padded", async () => {
  assert.equal(await rowsOf("seed;who;steps;speed\n0; Ann ;1;2\n"), "0, Ann ,1,2\n");
  assert.equal(await rowsOf("seed; who; steps; speed\n0; Ann ; 1; 2\n"), "0,Ann,1,2\n");
});
