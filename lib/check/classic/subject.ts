import type { Scene } from "../../games/haunt/world.ts";
import type { Code } from "../findings.ts";

/** The hunter or ghost whose rows are being checked, and who takes the faults found in them. */
export interface Subject {
  readonly scene: Scene;
  readonly type?: "hunter" | "ghost";
  /** What messages call the entity. */
  readonly who: string;
  /** Whether two entities write its file, so that a row need not follow from the one before. */
  readonly isShared: boolean;
  report(code: Code, line: number, message: string): void;
}
