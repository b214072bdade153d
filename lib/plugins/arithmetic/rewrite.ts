// Rewrites a module so that its arithmetic is the same on every engine. It needs no host, so a
// bundler's plug-in can call it as a load hook does.
import {
  type AnyNode,
  type AssignmentExpression,
  type MemberExpression,
  parse,
  type Token,
  tokTypes,
} from "acorn";
import { firstPassing } from "../../engine/bisect.ts";
import { pow } from "../../engine/math/power.ts";
import { applyEdits, type Edit, GLOBAL_NAMES } from "./edits.ts";
import { type RewriteOptions, shadowMath } from "./shadow.ts";
import { sourceMapAfter } from "./source_map.ts";
import { mayHideMath, needsParser } from "./uses.ts";

const CONSTANT_POWER = /^([1-9][\d.]*|0\.\d+) ?\*\* ?(-?(?:[1-9][\d.]*|0\.\d+))$/;

/**
 * JavaScript in which `Math` is the portable one, and `**` and `**=` call the portable `pow`. Every
 * line keeps its number, and an inline source map keeps the columns. The result runs where
 * `defineArithmeticGlobals` has been called. Throws a `SyntaxError` for what it cannot parse.
 */
export function rewriteArithmetic(source: string, options: RewriteOptions): string {
  if (!needsParser(source)) return shadowMath(source, options);
  const { format: sourceType = "module", url } = options;
  const tokens: Token[] = [];
  const program = parse(source, { ecmaVersion: "latest", sourceType, onToken: tokens });
  const edits = editsOf(program, { source, tokens });
  const starts = tokens.map(({ start }) => start);
  const edited = edits.length === 0
    ? source
    : sourceMapAfter(applyEdits(source, edits), { source, edits, starts, url });
  return sourceType === "module" && declaresMath(source) ? edited : shadowMath(edited, options);
}

// The source itself has been parsed, so only a second declaration can make this fail.
function declaresMath(source: string): boolean {
  if (!mayHideMath(source)) return false;
  try {
    parse(`${source}\n;let Math;`, { ecmaVersion: "latest", sourceType: "module" });
    return false;
  } catch {
    return true;
  }
}

/** A module's text, and its tokens in order. */
interface Parsed {
  readonly source: string;
  readonly tokens: readonly Token[];
}

function editsOf(program: AnyNode, parsed: Parsed): Edit[] {
  const edits: Edit[] = [];
  const visit = (node: AnyNode): void => {
    // An engine works out `10 ** 6` once, so a call in its place would slow a loop.
    const constant = constantPower(node, parsed);
    if (constant !== undefined) return void edits.push(replacement(node, ` ${constant} `));
    if (isGlobalMath(node)) edits.push(replacement(node.property, GLOBAL_NAMES.math));
    const opening = openingEdits(node, parsed);
    edits.push(...opening);
    for (const child of Object.values(node).flat()) {
      if (typeof child?.type === "string") visit(child);
    }
    if (opening.length > 0) edits.push(insertion(node.end, ")"));
  };
  visit(program);
  // The sort is stable, so of two calls that open at one place the outer stays first.
  return edits.sort((a, b) => a.start - b.start || a.end - b.end);
}

/** The value of a power of two numbers that are written out, on one line. */
function constantPower(node: AnyNode, { source }: Parsed): number | undefined {
  if (node.type !== "BinaryExpression" || node.operator !== "**") return undefined;
  const [, x, y] = CONSTANT_POWER.exec(source.slice(node.start, node.end)) ?? [];
  return x === undefined ? undefined : pow(Number(x), Number(y));
}

function isGlobalMath(node: AnyNode): node is MemberExpression {
  if (node.type !== "MemberExpression" || node.computed) return false;
  const names = [node.object, node.property].map((part) => part.type === "Identifier" && part.name);
  return names[0] === "globalThis" && names[1] === "Math";
}

/** What turns a power into a call, but for its last parenthesis. */
function openingEdits(node: AnyNode, parsed: Parsed): Edit[] {
  if (node.type === "AssignmentExpression" && node.operator === "**=") {
    return assignmentEdits(node, parsed);
  }
  if (node.type !== "BinaryExpression" || node.operator !== "**") return [];
  if (node.right.type === "Literal" && node.right.value === 2) return [];
  const operator = tokenAfter(node.left, parsed);
  return [insertion(node.start, ` ${GLOBAL_NAMES.power}(`), replacement(operator, ",")];
}

function assignmentEdits({ left }: AssignmentExpression, parsed: Parsed): Edit[] {
  const operator = tokenAfter(left, parsed);
  const textOf = ({ start, end }: AnyNode): string => parsed.source.slice(start, end);
  const readingAgain = (target: string): Edit[] => [
    replacement(operator, `= ${GLOBAL_NAMES.power}(${target},`),
  ];
  if (left.type !== "MemberExpression") return readingAgain(textOf(left));
  const { object, property, computed } = left;
  if (object.type === "Super") {
    if (computed) throw new SyntaxError("super[key] **= cannot be rewritten. Use = and **.");
    return readingAgain(`super.${textOf(property)}`);
  }
  // `a.b[i++] **= y` must work out its owner and its key once: raise(a.b, (i++))(y).
  const access = tokenAfter(object, parsed);
  const call = (opening: string, ...edits: Edit[]): Edit[] => [
    insertion(left.start, ` ${GLOBAL_NAMES.raise}(${opening}`),
    ...edits,
    replacement(operator, "("),
  ];
  if (computed) {
    const bracket = { start: left.end - 1, end: left.end };
    return call("", replacement(access, ",("), replacement(bracket, "))"));
  }
  const { name } = property as { name: string };
  if (property.type === "Identifier") {
    return call("", replacement(access, ","), replacement(property, `"${name}")`));
  }
  // A private field is no key, so an object with a getter and a setter stands for it.
  const box = `(o=>({get v(){return o.#${name}},set v(v){o.#${name}=v}}))(`;
  return call(box, replacement(access, "),"), replacement(property, '"v")'));
}

/** The first token after a node and any parentheses that close around it. */
function tokenAfter({ end }: AnyNode, { tokens }: Parsed): Token {
  let at = firstPassing(tokens, ({ start }) => start >= end);
  while (tokens[at].type === tokTypes.parenR) at++;
  return tokens[at];
}

function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

function replacement({ start, end }: { start: number; end: number }, text: string): Edit {
  return { start, end, text };
}
