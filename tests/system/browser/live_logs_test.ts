// A live page's log has the bytes that its own command writes, for every game and every example.
import assert from "node:assert/strict";
import { Catalog } from "../../../lib/games/catalog.ts";
import { loadPlugins } from "../../../lib/plugins/load.ts";
import { cli, ROOT } from "../../support/cli.ts";
import { EVERY_MATH } from "../../support/math.ts";
import { example, makePage, testInBrowsers } from "./live/support.ts";

interface Case {
  game: string;
  plugin?: string;
  hash?: string;
}

const BUILT_IN = new Catalog().games.map(({ name }) => name);
const cases: Case[] = BUILT_IN.flatMap((game) => [
  { game },
  { game, hash: "threads=seeded&locks=none" },
]);
for (const { name } of Deno.readDirSync(`${ROOT}docs/examples`)) {
  if (!name.endsWith(".ts")) continue;
  const plugin = example(name.slice(0, -3));
  const { catalog, stamps: [{ defines }] } = await loadPlugins([plugin]);
  for (const [kind, defined] of defines.map((words) => words.split(" "))) {
    if (kind === "game" || kind === "program") {
      cases.push({ game: defined, plugin });
      if (catalog.game(defined).turns) cases.push({ game: defined, plugin, hash: "bots=mcts" });
      continue;
    }
    const { name: game, playerKind } = catalog.games
      .find(({ playerKind }) => playerKind?.known.some(({ name }) => name === defined))!;
    cases.push({ game, plugin, hash: `${playerKind!.rule}=${defined}` });
  }
}
const { catalog: withMath } = await loadPlugins([EVERY_MATH]);
cases.push({ game: withMath.games.at(-1)!.name, plugin: EVERY_MATH });

for (const { game, plugin, hash } of cases) {
  let page: string | undefined;
  let expected: string | undefined;
  const name = [game, plugin?.split("/").at(-1), hash].filter(Boolean).join(", ");
  testInBrowsers(`the log of ${name} has the command line's bytes`, async (open) => {
    const reader = await open(page ??= await makePage(game, { plugin }), { hash });
    const cwd = plugin?.replace(/[^/]+$/, "");
    // Threads that go wrong end with another status, and their log is whole.
    expected ??= (await cli(await reader.command(), { cwd })).stdout;
    assert.match(expected, /,game,,end,/);
    assert.equal(await reader.download("download", `${game}.csv`), expected);
  });
}
