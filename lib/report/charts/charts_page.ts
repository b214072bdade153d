import SCRIPT from "../../../generated/charts_script.txt" with { type: "text" };
import type { Markup } from "../../drawing/markup.ts";
import { page } from "../page.ts";
import { CHART_STYLE, PRINT_STYLE } from "./style.ts";

/** A page of charts. It is whole without its script, which only saves charts. */
export function chartsPage(
  body: Markup,
  { title, style }: { title: string; style: string },
): Promise<string> {
  return page(body, { title, style: CHART_STYLE + style + PRINT_STYLE, script: SCRIPT });
}
