// The kernel, where the engine can run it. Elsewhere the plain rules play, to the same bytes.
import type { Kernel, KernelModule } from "../../../engine/kernel.ts";
import { hasSimd } from "../../../engine/simd.ts";
import type { Seating } from "../seating.ts";

// Importing the driver compiles kernel.wasm, so the engine is asked first.
const driver: KernelModule<Seating> | undefined = hasSimd()
  ? await import("./driver.ts")
  : undefined;

/** The kernel for some rules and bots, unless they are beyond its limits or it cannot run. */
export function kernelFor(seating: Seating): Kernel | undefined {
  return driver?.kernelFor(seating);
}
