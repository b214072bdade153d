import { unsealed } from "./seal.ts";

// The methods of `console` that write to standard output.
const PRINTING =
  "log info debug dir dirxml table count group groupCollapsed groupEnd time timeLog timeEnd";

/**
 * Keeps plug-ins on this thread from ending it, which would pass for success, and from printing
 * among the results. Only for a thread that is lockstep's own: a program that uses the library
 * keeps its console.
 */
export function confinePlugins(): void {
  Deno.exit = globalThis.close = () => {
    throw new Error("a plug-in may not exit");
  };
  const { error } = console;
  const stdout = { write: (text: string) => error("%s", text.slice(0, -1)) };
  let redirected: object | undefined;
  // A plug-in may not read the clock, but `console.time` does so for it and tells it nothing.
  for (const method of PRINTING.split(" ")) {
    Object(console)[method] = (...values: unknown[]): void =>
      unsealed(() => {
        // Loaded only now, as it would slow the start of every worker.
        const { Console } = Object(globalThis.process.getBuiltinModule("node:console"));
        redirected ??= new Console({ stdout, ignoreErrors: false, colorMode: false });
        Object(redirected)[method](...values);
      });
  }
}
