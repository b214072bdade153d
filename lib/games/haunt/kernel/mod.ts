// The kernel, where the engine can run it. Elsewhere the plain rules play, to the same bytes.
import type { Kernel, KernelModule } from "../../../engine/kernel.ts";
import type { Strategy } from "../plain/strategy.ts";
import type { Scene } from "../plain/world.ts";

// (module (func (result v128) (i8x16.splat (i32.const 0)))), which only an engine with SIMD accepts.
const SIMD_MODULE = Uint8Array.of(
  ...[0x00, 0x61, 0x73, 0x6d, 0x01, 0x00, 0x00, 0x00],
  ...[0x01, 0x05, 0x01, 0x60, 0x00, 0x01, 0x7b],
  ...[0x03, 0x02, 0x01, 0x00],
  ...[0x0a, 0x08, 0x01, 0x06, 0x00, 0x41, 0x00, 0xfd, 0x0f, 0x0b],
);

type Hunt = Scene & { readonly strategy: Strategy };

// Importing the driver compiles kernel.wasm, so the engine is asked first.
const hasSimd = typeof WebAssembly !== "undefined" && WebAssembly.validate(SIMD_MODULE);
const driver: KernelModule<Hunt> | undefined = hasSimd ? await import("./driver.ts") : undefined;

/** The kernel for a scene and a strategy, unless they are beyond its limits or it cannot run. */
export function kernelFor(hunt: Hunt): Kernel | undefined {
  return driver?.kernelFor(hunt);
}
