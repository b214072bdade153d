import { counted, grouped } from "../../engine/text.ts";
import * as collect from "../browser/collect_view.ts";
import * as continents from "../browser/continents_view.ts";
import { patched, unpack, type View } from "../browser/film.ts";
import * as haunt from "../browser/haunt_view.ts";
import * as player from "../browser/player.ts";
import * as widgets from "../browser/widgets.ts";
import { Markup, markup } from "../markup.ts";

/**
 * The script of a page that uses these views: the source text of the functions and classes of
 * `browser/`, which the runtime has already stripped of their types. So the page needs no build
 * step and no file is read. In return, those modules export every function, hold nothing else at
 * their top level, and import nothing but each other and what is listed here.
 */
export function scriptFor(views: readonly View[]): string {
  const modules = [player, widgets, collect, continents, haunt].map(Object.values);
  const declarations = [counted, grouped, Markup, markup, patched, unpack, ...modules.flat()];
  const names = new Set(views.map(({ name }) => name));
  const call = `await ${player.start.name}(globalThis, { ${[...names].join(", ")} });`;
  return [...declarations, call].join("\n");
}
