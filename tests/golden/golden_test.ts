// These only detect change; `deno task golden` rewrites them. The rules are pinned in tests/games.
import assert from "node:assert/strict";
import { textView } from "../../lib/cli/run/text_view.ts";
import { drive } from "../../lib/drivers/drive.ts";
import { CATALOG, logOf, matchOf } from "../support/games.ts";

async function assertGolden(name: string, actual: string) {
  const url = new URL(name, import.meta.url);
  if (Deno.args.includes("--update")) await Deno.writeTextFile(url, actual);
  assert.equal(actual, await Deno.readTextFile(url));
}

for (const { name } of CATALOG.games) {
  Deno.test(`${name}: the log of seed 42 is unchanged`, async () => {
    await assertGolden(`${name}.csv`, logOf(matchOf(name), 42));
  });

  Deno.test(`${name}: the text view of seed 42 is unchanged`, async () => {
    const match = matchOf(name);
    const lines: string[] = [];
    const view = textView(match, {
      seed: 42,
      paint: (_, text) => text,
      print: (l) => lines.push(...l),
    });
    await drive(match, { seed: 42, threads: "none", ...view });
    await assertGolden(`${name}.txt`, lines.join("\n"));
  });
}
