// Finds the faults that a file can be given, from its syntax.
import babel from "@babel/core";
import { Instrumenter } from "@stryker-mutator/instrumenter";

/** Other text for a stretch of a file. */
export interface Fault {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
}

const SILENT = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };
// Most strings are help and messages, whose every word no test should have to repeat.
const OPTIONS = { plugins: null, ignorers: [], excludedMutations: ["StringLiteral"] };
const BIT_OPERATORS = { "&": "|", "|": "&", "^": "|", "<<": ">>", ">>": "<<", ">>>": ">>" };

export async function faultsIn(path: string): Promise<Fault[]> {
  const text = Deno.readTextFileSync(path);
  return [...await strykerFaults(path, text), ...furtherFaults(path, text)];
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
      start: lineStarts[start.line] + start.column,
      end: lineStarts[end.line] + end.column,
      replacement: mutatorName === "LogicalOperator" ? `(${replacement})` : replacement,
    };
  });
}

/** What Stryker leaves alone, and the streams and the kernel are made of. */
function furtherFaults(path: string, text: string): Fault[] {
  const faults: Fault[] = [];
  const add = ({ start, end }, replacement) => void faults.push({ path, start, end, replacement });
  const textOf = ({ start, end }) => `(${text.slice(start, end)})`;
  const parserOpts = { plugins: ["typescript", "decorators-legacy"] };
  babel.traverse(babel.parseSync(text, { configFile: false, parserOpts }), {
    TSType: (type) => type.skip(),
    NumericLiteral: ({ node }) => add(node, `${node.value + 1}`),
    ExpressionStatement: ({ node }) => add(node, ";"),
    BinaryExpression({ node }) {
      const other = BIT_OPERATORS[node.operator];
      if (other) add(node, `(${textOf(node.left)} ${other} ${textOf(node.right)})`);
    },
    // The kernel's operators are calls: `and(a, b)` becomes `a`, and then `b`.
    CallExpression({ node, parent }) {
      if (!path.includes("assembly") || parent.type === "ExpressionStatement") return;
      if (node.arguments.length > 1) node.arguments.forEach((one) => add(node, textOf(one)));
    },
  });
  return faults;
}
