import type { ChartData } from "./charts/data.ts";
import type { Markup } from "./markup.ts";

/** A run on the page. Its elements with a `data-part` are filled anew for each tick. */
export interface Drawing {
  /** The CSS that it needs. */
  readonly style?: string;
  /** The picture, which stands beside the events. */
  readonly stage?: Markup;
  /** What stands under the picture. On a phone, the events come between the two. */
  readonly below?: Markup;
  /** What stands over the events. */
  readonly aside?: Markup;
  /** The numbers of its charts, by the names that their Save buttons have. */
  readonly charts?: Readonly<Record<string, () => ChartData>>;
  /** The parts' content, by name. An element with a `data-key` glides to its new place. */
  draw(tick: number): Readonly<Record<string, Markup>>;
}

/** What a `view.ts` exports as `view`. It runs in the page, on a picture's data, and knows no rule. */
export type View<Setting = never, Shown = never> = (
  setting: Setting,
  frames: readonly Shown[],
) => Drawing;
