// The script of a live page. The page calls `start`, and each of its workers calls `serve`.
export { start } from "./page/start.ts";
export { serve } from "./worker/serve.ts";

/** Where this module is, for the bundler. */
export const SCRIPT_URL: string = import.meta.url;
