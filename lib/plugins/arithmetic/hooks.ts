// What the hooks of `node:module` do to a plug-in's modules, whichever way they are registered.
import type {
  LoadFnOutput,
  LoadHookContext,
  ResolveFnOutput,
  ResolveHookContext,
} from "node:module";
import { messageOf } from "../../engine/errors.ts";
import { isLockstep, namesLockstep } from "../own_modules.ts";
import { isPortableUrl, plainUrl, portableUrl } from "./copies.ts";
import type { RewriteOptions } from "./shadow.ts";

const DATA = /\.(?:json|wasm|node)(?:[?#]|$)/;

/** What only an ES module has, and no CommonJS one. */
export const MODULE_SYNTAX = /^\s*(?:import\s*[\w{*"']|export[\s{*])/m;

/** Leads the imports of a rewritten module to rewritten copies. */
export class ArithmeticHooks {
  /** The plain URLs of all that such modules import. `require` knows a module by no other. */
  readonly reached: Set<string> = new Set();
  /** Those that come from the network. No hook is given their source. */
  readonly remote: Set<string> = new Set();
  readonly #rewrite: (source: string, options: RewriteOptions) => string;

  constructor(rewrite: (source: string, options: RewriteOptions) => string) {
    this.#rewrite = rewrite;
  }

  resolve(
    resolved: ResolveFnOutput,
    { specifier, parentURL = "", ...context }: ResolveHookContext & { specifier: string },
  ): ResolveFnOutput {
    const { url } = resolved;
    const isOfPlugin = isPortableUrl(url) || this.#isRewritten(parentURL, context) ||
      this.remote.has(parentURL);
    if (!isOfPlugin || namesLockstep(specifier) || isLockstep(url)) return resolved;
    if (/^https?:/.test(url)) this.remote.add(url);
    if (!isCode(url, context)) return resolved;
    this.reached.add(plainUrl(url));
    if (isRequire(context) || isPortableUrl(url)) return resolved;
    return { ...resolved, url: portableUrl(url) };
  }

  load(loaded: LoadFnOutput, { url, ...context }: LoadHookContext & { url: string }): LoadFnOutput {
    const { source, format } = loaded;
    if (!this.#isRewritten(url, context) || !isCode(url, context) || !source) return loaded;
    const text = typeof source === "string" ? source : new TextDecoder().decode(source);
    const isCommonJs = format
      ? format.startsWith("commonjs")
      : isRequire(context) && !MODULE_SYNTAX.test(text);
    try {
      const options = { format: isCommonJs ? "commonjs" : "module", url: plainUrl(url) } as const;
      return { ...loaded, source: this.#rewrite(text, options) };
    } catch (error) {
      throw new SyntaxError(`${messageOf(error)}, in ${plainUrl(url)}`);
    }
  }

  #isRewritten(url: string, context: Conditioned): boolean {
    return isPortableUrl(url) || isRequire(context) && this.reached.has(url);
  }
}

type Conditioned = Pick<LoadHookContext, "conditions" | "importAttributes">;

/** Whether a module is asked for by `require`, and not by `import`. */
export function isRequire({ conditions }: Conditioned): boolean {
  return [...conditions ?? []].includes("require");
}

/** Whether a module is something other than JavaScript or TypeScript. */
export function isData(url: string, { importAttributes }: Conditioned): boolean {
  return DATA.test(url) || importAttributes?.type !== undefined;
}

function isCode(url: string, context: Conditioned): boolean {
  return url.startsWith("file:") && !isData(url, context);
}
