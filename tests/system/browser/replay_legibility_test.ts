import { FRAMED_GAMES, pageOfGame } from "../../report/framed_games.ts";
import { pageOf } from "../../report/support.ts";
import { inTempFolder } from "../../support/cli.ts";
import { logOf, matchOf } from "../../support/games.ts";
import { launch, open } from "./chromium.ts";
import { assertLegible, assertLegibleInFirefox } from "./legibility.ts";

const BEDROOM = "Great-Aunt Philomena's Second-Best Bedroom";
const AWKWARD = {
  house: [`${BEDROOM} (East)`, `${BEDROOM} (West)`, "W".repeat(300), ..."abcdefg", "客厅"]
    .map((to) => ({ from: "Van", to })),
  team: [{ name: "Ann", id: 7 }, { name: "Ann", id: 9007199254740991 }, { name: "W".repeat(500) }],
};
const MANSION = Array.from({ length: 299 }, (_, i) => ({ from: `r${i >> 1}`, to: `r${i + 1}` }));
const ROSTER = { types: "AH".repeat(15), names: Array.from({ length: 30 }, () => BEDROOM) };

const builtIn = (game: string, rules = {}, seed = 1) => () =>
  pageOf(logOf(matchOf(game, rules), seed));

/** Each page, and the tick to look at. */
const PAGES = {
  "haunt": [builtIn("haunt", {}, 4036), 65],
  "haunt-awkward": [builtIn("haunt", AWKWARD), 3],
  "haunt-crowded": [builtIn("haunt", { hunters: 40, capacity: 30 }), 4],
  "haunt-mansion": [builtIn("haunt", { house: MANSION, hunters: 8 }), 9],
  "collect": [builtIn("collect", { players: 8 }), 12],
  "collect-large": [builtIn("collect", { size: 100, players: 4, maxTicks: 400 }), 400],
  "continents": [builtIn("continents", { roster: ROSTER }), 1],
  "continents-ten": [builtIn("continents", { continents: 10, players: 120 }), 1],
  "continents-crowded": [
    builtIn("continents", { continents: 120, players: 900, epochs: 120, respawn: true }),
    0,
  ],
  "events-only": [() => pageOfGame({ ...FRAMED_GAMES.cards, frame: undefined }), 2],
  "measures-only": [() => pageOfGame({ ...FRAMED_GAMES.fire, ticks: 60, frame: undefined }), 40],
  ...Object.fromEntries(
    Object.entries(FRAMED_GAMES).map(([name, game]) => [name, [() => pageOfGame(game), 80]]),
  ),
};

Deno.test("every kind of replay is legible", (t) =>
  inTempFolder(async (folder) => {
    await using browser = await launch();
    const urls: string[] = [];
    for (const [name, [make, tick]] of Object.entries(PAGES)) {
      if (Deno.args.length > 0 && !Deno.args.includes(name)) continue;
      await t.step(name, async () => {
        Deno.writeTextFileSync(`${folder}/${name}.html`, await make());
        const { page } = await open(browser, `${folder}/${name}.html`);
        await page.goto(`${page.url()}#tick=${tick}`);
        urls.push(page.url());
        await page.locator("details").evaluateAll((all) => all.forEach((one) => one.open = true));
        await assertLegible(page, name);
        await page.close();
      });
    }
    await t.step("in Firefox", () => assertLegibleInFirefox(...urls));
  }));
