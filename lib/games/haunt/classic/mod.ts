import type { Classic } from "../../../engine/classic.ts";
import type { HauntRules } from "../plain/rules.ts";
import { ClassicAudit } from "./audit.ts";
import { CODES } from "./codes.ts";
import { classicSink } from "./format.ts";
import { ROW_START } from "./reader.ts";

/** The logs of the ghost hunt's C programs. */
export const classic: Classic = {
  auditedRules: ["boredom", "fear", "ghostBoredom", "capacity", "house"],
  codes: CODES,
  isRow: (text) => ROW_START.test(text),
  sink: classicSink,
  audit: (rules, options) => new ClassicAudit(rules as HauntRules, options),
};
