import { existsSync } from "node:fs";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

const KERNEL = "lib/games/haunt/kernel";

// A memory of one size, in pages of 64 KiB, makes its bounds cheaper to check.
const FLAGS = "--enable simd --runtime stub --use abort= --initialMemory 24 --maximumMemory 24";

// A call puts every vector that is in use on the stack, so steps up to this size are not called.
const INLINED_SIZE = 300;

/** Builds the haunt's kernel from its source. `isQuick` spares the time that optimizing takes. */
export async function generateKernel(
  { isQuick = false } = {},
): Promise<Record<string, Uint8Array>> {
  const built: Record<string, Uint8Array> = {};
  const args = ["assembly/main.ts", "--outFile", `${KERNEL}/kernel.wasm`, ...FLAGS.split(" ")];
  const { error, stderr } = await asc.main([...args, isQuick ? "-O0" : "-O3"], {
    readFile: (name) => readSource(`${KERNEL}/${name}`),
    writeFile: (path, contents) => void (built[path] = contents as Uint8Array),
    listFiles: () => [],
    transforms: isQuick ? [] : [{ afterCompile: inline } as never],
  });
  if (error !== null) throw new Error(`Cannot compile the kernel:\n${stderr}`, { cause: error });
  return built;
}

function readSource(path: string): string | null {
  if (!existsSync(path)) return null;
  return Deno.readTextFileSync(path).replace(/^(import|export) \{[^;]*;/gm, plainImport);
}

// The linter asks for `type` in an import, and Deno for `.ts`. AssemblyScript takes neither.
function plainImport(statement: string): string {
  return statement.replaceAll(/\btype /g, "").replace('.ts"', '"');
}

function inline(module: binaryen.Module): void {
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  module.runPasses(["inlining-optimizing"]);
}
