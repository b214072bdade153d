// Finds the faults that a file can be given, from its syntax.
import babel from "@babel/core";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { createHash } from "node:crypto";

/** Other code for a stretch of a file's text. */
export interface Fault {
  readonly path: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
}

const SILENT = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };
// Most strings are help and messages, whose every word no test should have to repeat.
const OPTIONS = { plugins: null, ignorers: [], excludedMutations: ["StringLiteral"] };
const BIT_OPERATORS = { "&": "|", "|": "&", "^": "|", "<<": ">>", ">>": "<<", ">>>": ">>" };

/** The faults of some files, in an order that the seed decides. */
export async function findFaults(paths: string[], seed: string): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const path of paths) {
    const text = Deno.readTextFileSync(path);
    faults.push(...await strykerFaults(path, text), ...furtherFaults(path, text));
  }
  // A hash of its own line places a fault, so a sample stays much the same as the source changes.
  const places = new Map(faults.map((fault) => {
    const key = `${seed} ${linesBefore(fault).at(-1)} ${changeOf(fault)}`;
    return [fault, createHash("sha256").update(key).digest().readUInt32BE()];
  }));
  return faults.sort((a, b) => places.get(a)! - places.get(b)!);
}

/** Where a fault is and what it changes, on one line. */
export function describeFault(fault: Fault): string {
  return `${fault.path}:${linesBefore(fault).length}: ${changeOf(fault)}`;
}

function linesBefore({ text, start }: Fault): string[] {
  return text.slice(0, start).split("\n");
}

function changeOf({ text, start, end, replacement }: Fault): string {
  const short = (code: string) => code.replaceAll(/\s+/g, " ").replace(/(?<=.{80}).{4,}/, "...");
  return `${short(text.slice(start, end))}  ->  ${short(replacement)}`;
}

/** Wrong conditions, comparisons, arithmetic and methods, and emptied blocks, lists and objects. */
async function strykerFaults(path: string, text: string): Promise<Fault[]> {
  const files = [{ name: path, content: text, mutate: true }];
  const { mutants } = await new Instrumenter(SILENT as never).instrument(files, OPTIONS);
  const lineStarts = [...text.matchAll(/^/gm)].map(({ index }) => index);
  return mutants.filter(({ status }) => status !== "Ignored").map((mutant) => {
    const { location: { start, end }, mutatorName, replacement } = mutant;
    return {
      path,
      text,
      start: lineStarts[start.line] + start.column,
      end: lineStarts[end.line] + end.column,
      replacement: mutatorName === "LogicalOperator" ? `(${replacement})` : replacement,
    };
  });
}

/** What Stryker leaves alone: wrong numbers and bit operators, and statements left out. */
function furtherFaults(path: string, text: string): Fault[] {
  const faults: Fault[] = [];
  const add = ({ start, end }, replacement: string) => {
    faults.push({ path, text, start, end, replacement });
  };
  const codeOf = ({ start, end }) => `(${text.slice(start, end)})`;
  const parserOpts = { plugins: ["typescript", "decorators-legacy"] };
  babel.traverse(babel.parseSync(text, { configFile: false, parserOpts }), {
    TSType: (type) => type.skip(),
    NumericLiteral: ({ node }) => add(node, `${node.value + 1}`),
    ExpressionStatement: ({ node }) => add(node, ";"),
    BinaryExpression({ node }) {
      const other = BIT_OPERATORS[node.operator];
      if (other) add(node, `(${codeOf(node.left)} ${other} ${codeOf(node.right)})`);
    },
    // The kernel's operators are calls: `and(a, b)` becomes `a`, and then `b`.
    CallExpression({ node, parent }) {
      if (!path.includes("assembly") || parent.type === "ExpressionStatement") return;
      if (node.arguments.length > 1) node.arguments.forEach((one) => add(node, codeOf(one)));
    },
  });
  return faults;
}
