// Makes a live page: one file with lockstep's script, the user's plug-ins and the first settings.
import { basename } from "node:path";
import type { Game } from "../../engine/game.ts";
import { formatRule } from "../../engine/names.ts";
import type { GivenRules } from "../../engine/rule_spec.ts";
import { resolveRules, takesFile } from "../../engine/rules.ts";
import { withPeople } from "../../engine/turns/people.ts";
import { hasSecrets } from "../../page/turns/shown.ts";
import type { Plugins } from "../../plugins/load.ts";
import { packed } from "../../report/packed.ts";
import { page } from "../../report/page.ts";
import { REPLAY_STYLE } from "../../report/replay/style.ts";
import type { LiveData } from "../data.ts";
import { settingOf, type Settings } from "../settings.ts";
import { filledFor, readSetup } from "../worker/setup.ts";
import { body } from "./body.ts";
import { bundlePlugins } from "./bundle_plugins.ts";
import { bundleScript } from "./bundle_script.ts";
import { controlsOf, offersOf } from "./controls.ts";
import { LIVE_STYLE } from "./style.ts";

/** What a page starts with. */
export interface LiveRequest {
  readonly rules: GivenRules;
  /** The paths of the rules that are files, by key. */
  readonly paths?: Readonly<Record<string, string>>;
  readonly seed?: number;
  /** With these, it opens on the game's threads. */
  readonly locks?: string;
  readonly plugins: Plugins;
}

// The only script that the page's policy names. The rest is packed, and loaded from a blob.
const LOADER = `
const { dataset } = document.querySelector("[data-script]");
const unpack = (text) => new Response(
  new Response(Uint8Array.fromBase64(text)).body.pipeThrough(new DecompressionStream("gzip")),
).text();
try {
  const [script, json] = await Promise.all([dataset.script, dataset.game].map(unpack));
  const { start } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  start(globalThis, { script, data: JSON.parse(json) });
} catch (error) {
  document.querySelector("[data-part=error]").textContent =
    "This page cannot start, and may need a newer browser: " + error.message;
}`;

/** The game with the rules that its page takes: with turns, `human` is one of the bots. */
export function liveGame(game: Game): Game {
  return game.turns === undefined ? game : withPeople(game);
}

/** The HTML of a page that plays a game. All that is wrong with the request is refused first. */
export async function livePage(name: string, request: LiveRequest): Promise<string> {
  const { rules, paths = {}, seed, locks, plugins } = request;
  const plain = plugins.catalog.game(name);
  const game = liveGame(plain);
  const checked = resolveRules(game, rules);
  const given = Object.keys(rules).map((key) => [key, checked[key]] as const);
  const files = Object.fromEntries(
    given.filter(([key]) => takesFile(game.rules[key]))
      .map(([key, content]) => [key, { content, name: paths[key] && basename(paths[key]) }]),
  );
  const settings: Settings = {
    ...Object.fromEntries(given.map(([key, value]) => [settingOf(key), formatRule(value)])),
    ...locks !== undefined && { threads: "seeded", locks },
    ...seed !== undefined && { seed: String(seed) },
  };
  const subject = { game: plain, files };
  const setup = await readSetup(settings, subject);
  const data: LiveData = {
    game: name,
    settings,
    hasSecrets: game.turns !== undefined && hasSecrets(setup.match),
    files,
    controls: await controlsOf(game),
    filled: filledFor(setup),
    plugins: await bundlePlugins(plugins, { hasSource: game.program !== undefined }),
  };
  const parts = {
    controls: data.controls,
    plugins: data.plugins?.names ?? [],
    offers: await offersOf(subject, { settings, setup }),
    script: await packed(await bundleScript()),
    data: await packed(JSON.stringify(data)),
  };
  return await page(body(game, parts), {
    title: `${name}: lockstep live`,
    style: REPLAY_STYLE + LIVE_STYLE,
    script: LOADER,
    isLive: true,
  });
}
