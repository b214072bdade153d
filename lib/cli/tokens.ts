import { parseArgs } from "node:util";

/** A flag as it was typed. */
export interface TypedFlag {
  readonly name: string;
  /** With its dashes. */
  readonly raw: string;
  /** It is absent if none was typed, and empty for `--origin ""` or `--origin=`. */
  readonly value?: string;
}

/** A command line, split. */
export interface Tokens {
  readonly words: readonly string[];
  readonly typed: readonly TypedFlag[];
}

/** Splits a command line. Every flag but the `switches` takes a value, unless a flag follows it. */
export function tokenize(argv: readonly string[], switches: readonly string[]): Tokens {
  const valued = new Set(argv.filter((arg) => /^--[^=]+$/.test(arg)));
  for (const name of [...switches, "help", "version"]) valued.delete(`--${name}`);
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const isBare = (i: number): boolean => i < end && valued.has(argv[i]) && /^--/.test(argv[i + 1]);
  const { tokens } = parseArgs({
    // With an `=`, a flag does not take the next one for its value.
    args: argv.map((arg, i) => isBare(i) ? `${arg}=` : arg),
    strict: false,
    tokens: true,
    options: {
      ...Object.fromEntries([...valued].map((arg) => [arg.slice(2), { type: "string" }])),
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "V" },
    },
  });
  return {
    words: tokens.flatMap((token) => token.kind === "positional" ? token.value : []),
    typed: tokens.filter((token) => token.kind === "option")
      .map(({ name, rawName, value, index }) => ({
        name,
        raw: rawName,
        value: isBare(index) ? undefined : value,
      })),
  };
}
