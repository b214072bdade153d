// The kernel, where the engine can run it. Elsewhere the plain rules play, to the same bytes.
import type { Kernel, KernelModule } from "../../../engine/kernel.ts";
import { hasSimd } from "../../../engine/simd.ts";
import type { Strategy } from "../plain/strategy.ts";
import type { Scene } from "../plain/world.ts";

type Hunt = Scene & { readonly strategy: Strategy };

// Importing the driver compiles kernel.wasm, so the engine is asked first.
const driver: KernelModule<Hunt> | undefined = hasSimd() ? await import("./driver.ts") : undefined;

/** The kernel for a scene and a strategy, unless they are beyond its limits or it cannot run. */
export function kernelFor(hunt: Hunt): Kernel | undefined {
  return driver?.kernelFor(hunt);
}
