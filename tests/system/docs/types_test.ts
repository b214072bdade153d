// The library's types accept what the manual shows, and reject a wrong rule or measure.
import assert from "node:assert/strict";
import { inTempFolder, ROOT } from "../../support/cli.ts";

const COMMONS_URL = new URL("../../../docs/examples/commons.ts", import.meta.url);

Deno.test("rules and measures are typed for each game", () =>
  inTempFolder(async (folder) => {
    await Deno.writeTextFile(
      `${folder}/types.ts`,
      `import { batch, play } from "@lockstep/lockstep";
      import commons from "${COMMONS_URL}";
      const hunt = await play("haunt", { seed: 1, rules: { ghost: "oni", team: [{ name: "a" }] } });
      const race = await play("collect", { seed: 1, rules: { bots: "a+b" } });
      const lake = await play(commons, { seed: 1, rules: { netSize: 1 } });
      [hunt.measures.ghost, race.measures.win_3, lake.measures.caught] satisfies [string, number, number];
      // @ts-expect-error
      play("haunt", { seed: 1, rules: { epochs: 1 } });
      // @ts-expect-error
      play("haunt", { seed: 1, rules: { ghost: "casper" } });
      // @ts-expect-error
      batch("continents", { vary: { respawn: ["yes"] } });
      // @ts-expect-error
      play(commons, { seed: 1, rules: { nets: 1 } });
      // @ts-expect-error
      lake.measures.solved;`,
    );
    const args = ["check", "-q", "-c", `${ROOT}deno.json`, `${folder}/types.ts`];
    const { success, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
    assert.ok(success, new TextDecoder().decode(stderr));
  }));
