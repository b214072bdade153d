const SILENT = new Proxy(console, { get: () => (): void => {} });

/** Does some work, and drops what it prints: a run that is played again has said it all before. */
export function quietly<T>(work: () => T): T {
  const loud = globalThis.console;
  globalThis.console = SILENT;
  try {
    return work();
  } finally {
    globalThis.console = loud;
  }
}
