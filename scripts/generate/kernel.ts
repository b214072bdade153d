import { existsSync } from "node:fs";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

/** The games that have a kernel in AssemblyScript, each with its memory in pages of 64 KiB. */
const PAGES = { continents: 82, collect: 2, haunt: 24 };

type Game = keyof typeof PAGES;

const FLAGS = "--enable simd --runtime stub --use abort=";

// A call puts every vector that is in use on the stack, so steps up to this size are not called.
const INLINED_SIZE = 300;

/** Builds every game's kernel. */
export async function generateKernels(): Promise<Record<string, Uint8Array>> {
  const built: Record<string, Uint8Array> = {};
  for (const game of Object.keys(PAGES) as Game[]) Object.assign(built, await generateKernel(game));
  return built;
}

/** Builds a game's kernel from its source. `isQuick` spares the time that optimizing takes. */
export async function generateKernel(
  game: Game,
  { isQuick = false } = {},
): Promise<Record<string, Uint8Array>> {
  const folder = `lib/games/${game}/kernel`;
  const built: Record<string, Uint8Array> = {};
  const args = [
    `${folder}/assembly/main.ts --outFile ${folder}/kernel.wasm`,
    FLAGS,
    // A memory of one size makes its bounds cheaper to check.
    `--initialMemory ${PAGES[game]} --maximumMemory ${PAGES[game]}`,
    isQuick ? "-O0" : "-O3",
  ];
  const { error, stderr } = await asc.main(args.join(" ").split(" "), {
    readFile: readSource,
    writeFile: (path, contents) => void (built[path] = contents as Uint8Array),
    listFiles: () => [],
    transforms: isQuick ? [] : [{ afterCompile: inline } as never],
  });
  if (error === null) return built;
  throw new Error(`Cannot compile the kernel of ${game}:\n${stderr}`, { cause: error });
}

function readSource(path: string): string | null {
  if (!existsSync(path)) return null;
  return Deno.readTextFileSync(path).replace(/^(import|export) (type )?\{[^;]*;/gm, plainImport);
}

// The linter asks for `type` in an import, and Deno for `.ts`. AssemblyScript takes neither.
function plainImport(statement: string): string {
  return statement.replaceAll(/\btype /g, "").replace('.ts"', '"');
}

// Binaryen's settings outlast a build, so all four are set: a kernel's bytes must not depend on
// which was built before it.
function inline(module: binaryen.Module): void {
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  binaryen.setFlexibleInlineMaxSize(INLINED_SIZE);
  binaryen.setOneCallerInlineMaxSize(INLINED_SIZE);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  module.runPasses(["inlining-optimizing"]);
}
