// Has SPIN verify one of the Promela models in this folder. Needs spin and cc.
import assert from "node:assert/strict";
import { inTempFolder, resultOf } from "../../support/cli.ts";

async function run(cwd: string, ...[program, ...args]: string[]): Promise<string> {
  const { code, stdout, stderr } = resultOf(
    await new Deno.Command(program, { args, cwd }).output(),
  );
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

/** With `isLive`, it checks the model's `ltl` claim under weak fairness, and not its safety. */
export function verify(
  name: string,
  { defines, isLive = false, optimise = "-O1" }: {
    defines: Record<string, unknown>;
    isLive?: boolean;
    optimise?: string;
  },
) {
  return inTempFolder(async (cwd) => {
    const lines = Object.entries({ ...defines, ...isLive && { LIVE: 1 } })
      .map(([name, value]) => `#define ${name} ${value}\n`);
    const model = Deno.readTextFileSync(new URL(`${name}.pml`, import.meta.url));
    Deno.writeTextFileSync(`${cwd}/model.pml`, lines.join("") + model);
    // Without -o2, SPIN drops the variables that only the printing reads.
    await run(cwd, "spin", "-o2", "-a", "model.pml");
    await run(cwd, "cc", "-w", optimise, isLive ? "-DNFAIR=4" : "-DSAFETY", "-o", "pan", "pan.c");
    const output = await run(cwd, `${cwd}/pan`, "-n", "-m1000000", ...isLive ? ["-a", "-f"] : []);
    assert.doesNotMatch(output, /out of memory|invalid array index/);
    assert.doesNotMatch(output, /depth too small.*errors: 0/s);
    const verdict = /^pan:1: assertion violated/m.test(output)
      ? "failed"
      : /^pan:1: invalid end state/m.test(output)
      ? "deadlock"
      : /^pan:1: acceptance cycle/m.test(output)
      ? "starved"
      : /errors: 0/.test(output) && "safe";
    return { verdict, output, states: Number(/(\d+) states, stored/.exec(output)?.[1]) };
  });
}
