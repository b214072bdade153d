import type { Measures } from "../../../engine/data.ts";
import { GHOST_NAMES, kindsIn } from "./evidence.ts";
import { isSolved, type World } from "./world.ts";

/** The measures of the haunt. */
export const MEASURES = {
  ghost: "text",
  solved: "binary",
  evidence: "whole",
  ticks: "whole",
  left_evidence: "whole",
  left_bored: "whole",
  left_afraid: "whole",
} as const;

/** What each measure means. */
export const MEANINGS: Readonly<Record<string, string>> = {
  ghost: "the ghost's type",
  solved: "whether the case file names the ghost",
  evidence: "kinds of evidence in the case file",
  ticks: "ticks until all have left, the ghost's time alone included",
  left_evidence: "hunters who left with the case solved",
  left_bored: "hunters who left bored",
  left_afraid: "hunters who fled in fear",
};

/** The measures as they would be if the game ended here. */
export function measure(world: World): Measures<typeof MEASURES> {
  let evidence = 0;
  let bored = 0;
  let afraid = 0;
  for (const { exit } of world.hunters) {
    if (exit === "evidence") evidence++;
    else if (exit === "bored") bored++;
    else if (exit === "afraid") afraid++;
  }
  return {
    ghost: GHOST_NAMES[world.ghost.type],
    solved: isSolved(world) ? 1 : 0,
    evidence: kindsIn(world.caseFile).length,
    ticks: world.tick,
    left_evidence: evidence,
    left_bored: bored,
    left_afraid: afraid,
  };
}
