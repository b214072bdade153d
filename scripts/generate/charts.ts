// Bundles the script of a page of charts.
import { bundle } from "./bundle.ts";

/** The generated files, by path. */
export async function generateCharts(): Promise<Record<string, string>> {
  const entry = "lib/report/charts/browser/start.ts";
  return { "generated/charts_script.txt": await bundle(entry, ["--minify", "--platform=browser"]) };
}
