import { Worker } from "node:worker_threads";
import { messageOf } from "../engine/errors.ts";
import type { Launch } from "./remote.ts";

/**
 * Starts a worker whose young heap cannot grow. Left alone, V8 adds about 60 MB to a busy worker
 * over some minutes, and only Node's constructor has an option against that. Given no `env`, it would
 * copy the environment, and Deno would prompt for that.
 */
export const launchCapped: Launch = ({ url, name }, { onMessage, onFailure }) =>
  new Worker(new URL(url), { name, env: {}, resourceLimits: { maxYoungGenerationSizeMb: 12 } })
    .on("message", onMessage)
    .on("messageerror", () => onFailure("its answer could not be read"))
    .on("error", (error) => onFailure(messageOf(error)));
