/**
 * The lockstep library.
 *
 * @module
 */
export type { Random } from "./lib/engine/stream.ts";
