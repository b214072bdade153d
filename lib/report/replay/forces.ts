import { importLate } from "../../io/import_late.ts";
import type { Forces } from "../../page/frames/network.ts";

/** Loads the package that lays out networks. */
export function loadForces(): Promise<Forces> {
  return importLate("d3-force");
}
