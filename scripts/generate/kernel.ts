import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

const KERNEL = "lib/games/haunt/kernel";

// A memory of one size, in pages of 64 KiB, makes its bounds cheaper to check.
const FLAGS = "-O3 --enable simd --runtime stub --use abort= --initialMemory 24 --maximumMemory 24";

// A call puts every vector that is in use on the stack, so steps up to this size are not called.
const INLINED_SIZE = 300;

/** Builds the haunt's kernel from its source. */
export async function generateKernel(): Promise<Record<string, Uint8Array>> {
  return { [`${KERNEL}/kernel.wasm`]: await compileKernel(readKernelSources()) };
}

/** The text of each of the kernel's source files, by its path in the kernel's folder. */
export function readKernelSources(): Record<string, string> {
  const folder = new URL(`../../${KERNEL}/`, import.meta.url);
  const names = [...Deno.readDirSync(new URL("assembly", folder))].map(({ name }) => name).sort();
  const paths = ["limits.ts", ...names.map((name) => `assembly/${name}`)];
  return Object.fromEntries(
    paths.map((path) => [path, Deno.readTextFileSync(new URL(path, folder))]),
  );
}

/** Compiles the kernel's source files to WebAssembly. */
export async function compileKernel(sources: Record<string, string>): Promise<Uint8Array> {
  let binary: unknown;
  const args = ["assembly/main.ts", "--outFile", "kernel.wasm", ...FLAGS.split(" ")];
  const { error, stderr } = await asc.main(args, {
    readFile: (path) => sources[path]?.replace(/^(import|export) \{[^;]*;/gm, plainImport) ?? null,
    writeFile: (_path, contents) => void (binary = contents),
    listFiles: () => [],
    transforms: [{ afterCompile: inline } as never],
  });
  if (error !== null) throw new Error(`Cannot compile the kernel:\n${stderr}`, { cause: error });
  return binary as Uint8Array;
}

// The linter asks for `type` in an import, and Deno for `.ts`. AssemblyScript takes neither.
function plainImport(statement: string): string {
  return statement.replaceAll(/\btype /g, "").replace('.ts"', '"');
}

function inline(module: binaryen.Module): void {
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  module.runPasses(["inlining-optimizing"]);
}
